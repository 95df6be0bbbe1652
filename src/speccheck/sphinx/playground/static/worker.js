// The web worker: it loads Pyodide and the checker once, and then answers one request after another.
const HOME = "/checker";

/** Pyodide fetches its own files and reports no progress, so every response's bytes are counted here. */
function countDownloads(total) {
  const plain = self.fetch;
  let done = 0;
  const write = (chunk) => postMessage({ kind: "loading", done: Math.min((done += chunk.length), total), total });
  self.fetch = async (...request) => {
    const response = await plain(...request);
    if (!response.ok) {
      // Pyodide would only log this, and wait for ever.
      postMessage({ kind: "failed", message: `${response.url} could not be fetched: status ${response.status}` });
    }
    response.clone().body.pipeTo(new WritableStream({ write }));
    return response;
  };
}

async function load() {
  const manifest = await (await fetch("manifest.json", { cache: "no-cache" })).json();
  countDownloads(manifest.bytes);
  const [pyodide, checker] = await Promise.all([
    import(`./${manifest.runtime}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ env: { PYTHONPATH: HOME } })),
    fetch(manifest.checker).then((response) => response.arrayBuffer()),
  ]);
  postMessage({ kind: "starting" });
  pyodide.unpackArchive(checker, "zip", { extractDir: HOME });
  pyodide.pyimport("importlib").invalidate_caches();
  return pyodide.pyimport("speccheck.sphinx.playground.answer").answer;
}

let loading;
self.onmessage = async ({ data: state }) => {
  try {
    const answer = await (loading ??= load());
    answer(state, (message) => postMessage(JSON.parse(message)));
  } catch (error) {
    postMessage({ kind: "failed", message: String(error) });
  }
};
