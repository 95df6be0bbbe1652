// A report's blocks as elements. Every string goes in as text, never as markup.
function element(tag, children, className = "") {
  const made = Object.assign(document.createElement(tag), className && { className });
  made.append(...children);
  return made;
}

const span = ([text, style]) => (style === "code" ? element("code", [text]) : element("span", [text], `sc-${style}`));

/** In running text, messages quote names between backticks. */
const quoting = ([text, style]) =>
  style ? [span([text, style])] : text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? element("code", [part]) : part));

const VERDICTS = { good: "proved", bad: "refuted", doubt: "undecided" };
const badge = ([text, style]) =>
  style in VERDICTS && /^\w+$/.test(text)
    ? element("span", [text], `sc-verdict sc-${VERDICTS[style]}`)
    : span([text, style]);

const line = (tag, text, className) => element(tag, text.flatMap(quoting), className);
const row = ([name, ...cells]) =>
  element("tr", [line("th", name), ...cells.map((cell) => element("td", cell.map(badge)))]);

function table({ header, rows, footer }) {
  const head = element("thead", [element("tr", header.map((cell) => line("th", cell)))]);
  const grid = element("table", [head, element("tbody", rows.map(row))], "sc-table sc-matrix");
  return [element("div", [grid], "table-wrapper"), line("p", footer, "sc-faint")];
}

function listing({ caption, lines }) {
  const text = Object.assign(element("pre", lines.flatMap((each) => [...each.map(span), "\n"])), { tabIndex: 0 });
  return element("div", [line("p", caption), ...(lines.length ? [text] : [])], "sc-reason");
}

const BLOCKS = {
  heading: ({ text }) => line("p", text, "sc-label"),
  paragraph: ({ text }) => line("p", text),
  bullets: ({ items }) => (items.length ? element("ul", items.map((item) => line("li", item))) : []),
  folded: ({ title, blocks }) => element("details", [line("summary", title), ...render(blocks)]),
  table,
  listing,
};

export const render = (blocks) => blocks.flatMap((block) => BLOCKS[block.kind](block));
