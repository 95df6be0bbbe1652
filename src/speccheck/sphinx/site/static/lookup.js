// On the search page, put the definition of a flag, an instruction or a mangled name above the results.
(() => {
  /** `@llvm.maxnum.f32(` is `llvm.maxnum`, and so is `maxnum`. */
  function defined(query) {
    const word = query.trim().replace(/^@|\(.*$/g, "");
    for (let parts = word.split("."); parts.length; parts.pop()) {
      const name = [parts.join("."), `llvm.${parts.join(".")}`].find((each) => DEFINITIONS.has(each));
      if (name) return { name, rest: word.split(".").slice(parts.length) };
    }
  }

  const address = new URL(location);
  const found = defined(address.searchParams.get("q") ?? "");
  // A clause's path also starts with a definition, but goes on with no type.
  if (!found || !found.rest.every((part) => /\d|^[a-z]$/.test(part))) return;
  if (found.rest.length) {
    // No page holds the mangled name, so the search below is for the plain one.
    address.searchParams.set("q", found.name);
    history.replaceState(null, "", address);
  }
  addEventListener("DOMContentLoaded", () => {
    const list = Object.assign(document.createElement("ul"), { className: "search sc-definitions" });
    for (const [textContent, href] of DEFINITIONS.get(found.name)) {
      list.appendChild(document.createElement("li")).append(Object.assign(document.createElement("a"), { textContent, href }));
    }
    const heading = Object.assign(document.createElement("h2"), { textContent: "Definition" });
    document.getElementById("search-results").prepend(heading, list);
  });
})();
