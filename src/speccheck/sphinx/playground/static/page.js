// The playground's page: its fields, its address, and the worker that answers.
import { Editor } from "./editor.js";
import { BadLink, FIELDS, pack, unpack } from "./link.js";
import { render } from "./report.js";

const byId = (id) => document.getElementById(id);
const form = byId("playground-form");
const limits = { characters: Number(form.dataset.linkCharacters), bytes: Number(form.dataset.linkBytes) };
const editor = (id, language, label, hint) => new Editor(byId(id), { language, label, hint, onChange, onRun: run });
const editors = {
  wording: editor("wording", "yaml", "Wording", "wording: mine\nreplace:\n  select.fast_math.checks: [a, b]"),
  property: editor(
    "property",
    "yaml",
    "Property",
    'property: mine\ninputs: {x: i8}\nsource: "%r = mul i8 %x, 2"\ntarget: "%r = shl i8 %x, 1"',
  ),
  pair: editor("pair", "ir", "Pair", "define i8 @src(i8 %x) { ... }\n\ndefine i8 @tgt(i8 %x) { ... }"),
};
const fields = { ...editors, only: byId("only") };

let worker = null;
/** The state that the worker is answering, or last answered. */
let asked = "";
let running = false;
let started = 0;
let saving = 0;

const state = () => ({ check: form.check.value, ...Object.fromEntries(FIELDS.map((id) => [id, fields[id].value])) });

function say(text, { done, total } = {}) {
  const progress = byId("progress");
  byId("status").textContent = text;
  progress.hidden = !running;
  if (total) Object.assign(progress, { max: total, value: done });
  else progress.removeAttribute("value");
}

function setRunning(now) {
  const focused = document.activeElement === byId(now ? "run" : "stop");
  running = byId("run").disabled = now;
  byId("stop").disabled = !now;
  // A disabled button would lose the keyboard's place.
  if (focused) byId(now ? "stop" : "run").focus();
  markStale();
}

const markStale = () => byId("report").classList.toggle("sc-stale", running || asked !== JSON.stringify(state()));

/** Put the state into the address. If it does not fit, the address must not go on showing an older one. */
async function save() {
  clearTimeout(saving);
  try {
    history.replaceState(null, "", `#${await pack(state(), limits)}`);
    return true;
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    history.replaceState(null, "", location.pathname);
    say(`This is too large for a link: ${error.message}.`);
    return false;
  }
}

function onChange() {
  for (const part of form.querySelectorAll("[data-for]")) part.hidden = part.dataset.for !== form.check.value;
  markStale();
  clearTimeout(saving);
  saving = setTimeout(save, 300);
}

function stop(why) {
  worker?.terminate();
  worker = null;
  asked = "";
  setRunning(false);
  say(why);
}

const megabytes = (bytes) => (bytes / 1e6).toFixed(0);
const MESSAGES = {
  loading: (at) => say(`Loading Python and Z3: ${megabytes(at.done)} of ${megabytes(at.total)} MB`, at),
  starting: () => say("Starting the checker"),
  progress: (at) => say(`Checking: ${at.done} of ${at.total}`, at),
  failed: ({ message }) => stop(`The checker could not run: ${message}`),
  report({ blocks, errors }) {
    byId("report").replaceChildren(...render(blocks));
    setRunning(false);
    // After an edit, the lines would be the wrong ones.
    if (asked === JSON.stringify(state())) {
      for (const [id, each] of Object.entries(editors)) each.mark(errors.filter((error) => error.editor === id));
    }
    say(errors.length ? "The input has an error." : `Done in ${((performance.now() - started) / 1000).toFixed(1)} s.`);
  },
};

function run() {
  if (running) return;
  if (!worker) {
    const own = (worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
    own.onmessage = ({ data }) => own === worker && MESSAGES[data.kind](data);
    own.onerror = (event) => stop(`The checker could not run: ${event.message ?? "its script did not load"}`);
  }
  asked = JSON.stringify(state());
  started = performance.now();
  setRunning(true);
  say("Starting the checker");
  worker.postMessage(asked);
}

async function openAddress() {
  // The theme's own links, such as "Back to top" and "Skip to content", are no state.
  const given = location.hash.slice(1);
  const isState = given !== "" && !byId(given);
  if (!isState && !byId("share").disabled) return save();
  if (running) stop("");
  byId("share").disabled = false;
  byId("report").replaceChildren();
  try {
    const opened = await unpack(isState ? given : form.dataset.first, limits);
    form.check.value = opened.check;
    for (const id of FIELDS) fields[id].value = opened[id];
    onChange();
    run();
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    setRunning(false);
    say(`This link was refused: ${error.message}.`);
  }
}

form.addEventListener("submit", (event) => (event.preventDefault(), run()));
form.addEventListener("input", onChange);
byId("stop").addEventListener("click", () => stop("Stopped."));
byId("share").addEventListener("click", async () => {
  if (!(await save())) return;
  try {
    await navigator.clipboard.writeText(location.href);
    say("The link is copied.");
  } catch {
    say("The browser would not copy. The link is in the address bar.");
  }
});
addEventListener("hashchange", openAddress);
openAddress();
