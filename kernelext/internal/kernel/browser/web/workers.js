// The page starts every worker itself, even those that a cell asks for, so that it can end them all whatever they are doing.

/**
 * A site's files, by their paths from its root. Reading or listing what is not there gives null.
 * @typedef {object} Files
 * @property {(path: string) => Promise<Uint8Array | null>} read
 * @property {(path: string) => Promise<string[] | null>} list
 * @property {(path: string, bytes: Uint8Array) => unknown} write Makes the folders that it needs.
 * @property {(path: string) => unknown} remove
 */

/** @type {string | undefined} */
let scriptURL;

/** Fetches the workers' script once, so that no cell needs the network. */
export async function loadScript() {
  if (scriptURL) return;
  const parts = await Promise.all(
    ["wasm_exec.js", "vectors.js", "worker.js"].map(async (name) => (await fetchOK(new URL(name, import.meta.url))).text()),
  );
  scriptURL = URL.createObjectURL(new Blob([parts.join("\n")], { type: "text/javascript" }));
}

/** @param {string | URL} url */
export async function fetchOK(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
  return response;
}

/**
 * A worker for each module that has started and waits for a job, which spares a cell that time.
 * @type {WeakMap<WebAssembly.Module, Worker>}
 */
const spares = new WeakMap();

/** @param {WebAssembly.Module} module */
function warm(module) {
  const worker = new Worker(/** @type {string} */ (scriptURL), { name: "samuel" });
  worker.postMessage({ module });
  return worker;
}

/**
 * Gives a worker its job, which is to serve the port.
 * @param {WebAssembly.Module} module
 * @param {{port: MessagePort, notebook?: string, lang?: string, outline?: Uint8Array}} job With a notebook, it is a kernel.
 * @param {Files} files
 * @returns {() => void} Ends the worker, and all that it has started.
 */
export function employ(module, job, files) {
  const worker = spares.get(module) ?? warm(module);
  spares.set(module, warm(module));
  /** @type {Map<number, () => void>} */
  const children = new Map();
  worker.onmessage = async ({ data }) => {
    if (data.start) {
      children.set(data.start, employ(module, { port: data.port }, files));
    } else if (data.end) {
      children.get(data.end)?.();
      children.delete(data.end);
    } else {
      try {
        const value = await files[/** @type {keyof Files} */ (data.method)](data.path, data.bytes);
        worker.postMessage({ answer: data.question, value });
      } catch (error) {
        worker.postMessage({ answer: data.question, error: error instanceof Error ? error.message || error.name : String(error) });
      }
    }
  };
  worker.postMessage(job, [job.port]);
  return () => {
    worker.onmessage = null;
    worker.terminate();
    children.forEach((end) => end());
  };
}
