// SAMUEL's built-in kernel, for any page that speaks Jupyter's messages.

import { employ, fetchOK, loadScript } from "./workers.js";

/** @typedef {import("./workers.js").Files} Files */
/** @typedef {{channel: string, header: any, parent_header?: any, metadata?: any, content: any, buffers?: unknown[]}} Message */

/**
 * Downloads and compiles the kernel's module. One serves any number of kernels.
 * @param {string | URL} url Of the module, compressed with gzip.
 * @param {(loadedBytes: number, totalBytes: number) => void} [onProgress] The total is 0 if the host does not say.
 * @returns {Promise<WebAssembly.Module>}
 */
export async function loadModule(url, onProgress) {
  const [response] = await Promise.all([fetchOK(url), loadScript()]);
  const total = response.headers.has("Content-Encoding") ? 0 : Number(response.headers.get("Content-Length"));
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let next = await reader.read();
  // Some hosts serve a .gz file as an encoding, which the browser has then undone.
  const compressed = next.value?.[0] === 0x1f;
  let loaded = 0;
  const counted = new ReadableStream({
    async pull(out) {
      if (next.done) return out.close();
      loaded += next.value.length;
      onProgress?.(loaded, total);
      out.enqueue(next.value);
      next = await reader.read();
    },
  });
  const bytes = compressed ? counted.pipeThrough(new DecompressionStream("gzip")) : counted;
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}

/** The session of the requests that this file makes itself, whose replies no front end gets. */
const ownSession = "samuel-page";

/** What a cell says if the kernel's own worker ends under it. */
const restarted = {
  en: "The kernel stopped, perhaps for lack of memory, and has started again. Your agents keep their training. Run the cell again.",
  es: "El intérprete se ha detenido, quizá por falta de memoria, y ha vuelto a empezar. Tus agentes conservan su entrenamiento. Vuelve a ejecutar la celda.",
};

/**
 * @typedef {object} Options
 * @property {WebAssembly.Module} module From loadModule.
 * @property {string} notebook Its path among the files.
 * @property {string} lang The language until the notebook chooses one: "es" or "en".
 * @property {Files} files
 * @property {(message: any) => void} send Takes each of the kernel's messages.
 */

/** One notebook's kernel. */
export class Kernel {
  #options;
  /** @type {MessagePort | undefined} */
  #port;
  #end = () => {};
  #serial = 0;
  /**
   * The headers of the requests that await a reply, by their ids.
   * @type {Map<string, any>}
   */
  #unanswered = new Map();

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    /** Settles when the kernel has started, or cannot. Messages may be handed over before that. */
    this.ready = this.#start();
  }

  /**
   * Hands the kernel a front end's message.
   * @param {Message} message
   */
  handle({ channel, header, parent_header = {}, metadata = {}, content }) {
    if (channel === "shell" && header.msg_type.endsWith("_request")) this.#unanswered.set(header.msg_id, header);
    this.#port?.postMessage(new TextEncoder().encode(JSON.stringify({ channel, header, parent_header, metadata, content })));
  }

  /** Ends the cell that is running, if any. */
  interrupt() {
    this.#request("interrupt_request");
  }

  /** Ends the kernel and all its workers. */
  dispose() {
    if (this.#port) this.#port.onmessage = null;
    this.#port?.close();
    this.#end();
  }

  /** @returns {Promise<void>} */
  #start() {
    const { module, notebook, lang, files } = this.#options;
    const { port1, port2 } = new MessageChannel();
    const outline = new Uint8Array(WebAssembly.Module.customSections(module, "outline")[0] ?? []);
    this.#port = port1;
    this.#end = employ(module, { port: port2, notebook: notebook || "console", lang, outline }, files);
    this.#request("kernel_info_request");
    return new Promise((resolve, reject) => {
      let started = false;
      port1.onmessage = ({ data }) => {
        if (typeof data === "number") return; // the kernel says how much it has read
        if (typeof data === "string") {
          this.dispose();
          if (!started) reject(new Error(data));
          else if (data !== "exit status 0") this.#revive();
          return;
        }
        port1.postMessage(1); // the kernel waits for a page that falls behind
        const message = JSON.parse(new TextDecoder().decode(data));
        started = true;
        if (message.parent_header.session === ownSession) resolve();
        else this.#deliver(message);
      };
    });
  }

  /** Starts another kernel, and fails what the last one left unanswered. */
  #revive() {
    this.#start().catch(console.error);
    const sentence = restarted[this.#options.lang === "es" ? "es" : "en"];
    const error = { ename: "Error", evalue: sentence, traceback: [sentence] };
    for (const parent of [...this.#unanswered.values()]) {
      for (const [channel, type, content] of [
        ["iopub", "error", error],
        ["shell", parent.msg_type.replace("_request", "_reply"), { ...error, status: "error", execution_count: null }],
        ["iopub", "status", { execution_state: "idle" }],
      ]) {
        this.#deliver({ channel, header: { ...parent, msg_id: this.#newID(), msg_type: type }, parent_header: parent, metadata: {}, content });
      }
    }
  }

  /** @param {Message} message */
  #deliver(message) {
    const { msg_id, session } = message.parent_header;
    if (message.channel === "shell") this.#unanswered.delete(msg_id);
    // JupyterLite finds a message's front end by this session.
    this.#options.send({ ...message, header: { ...message.header, session }, buffers: [] });
  }

  /** @param {string} type */
  #request(type) {
    this.handle({ channel: "control", header: { msg_id: this.#newID(), msg_type: type, session: ownSession }, content: {} });
  }

  #newID() {
    return `${ownSession}-${++this.#serial}`;
  }
}
