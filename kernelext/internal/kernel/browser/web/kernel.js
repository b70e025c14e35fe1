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
  let loaded = 0;
  const counter = new TransformStream({
    transform(chunk, out) {
      loaded += chunk.length;
      onProgress?.(loaded, total);
      out.enqueue(chunk);
    },
  });
  const body = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  // Some hosts serve a .gz file as an encoding, which the browser has then undone.
  if (new Uint8Array(body)[0] !== 0x1f) return WebAssembly.compile(body);
  const unpacked = new Response(body).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/** The session of the requests that this file makes itself, whose replies no front end gets. */
const ownSession = "samuel-page";

/** One notebook's kernel. */
export class Kernel {
  #port;
  #end;
  #serial = 0;

  /**
   * @param {object} options
   * @param {WebAssembly.Module} options.module From loadModule.
   * @param {string} options.notebook Its path among the files.
   * @param {string} options.lang The language until the notebook chooses one: "es" or "en".
   * @param {Files} options.files
   * @param {(message: any) => void} options.send Takes each of the kernel's messages.
   */
  constructor({ module, notebook, lang, files, send }) {
    const { port1, port2 } = new MessageChannel();
    const outline = new Uint8Array(WebAssembly.Module.customSections(module, "outline")[0] ?? []);
    this.#port = port1;
    this.#end = employ(module, { port: port2, notebook: notebook || "console", lang, outline }, files);
    /**
     * Settles when the kernel has started, or cannot. Messages may be handed over before that.
     * @type {Promise<void>}
     */
    this.ready = new Promise((resolve, reject) => {
      port1.onmessage = ({ data }) => {
        if (typeof data === "number") return; // the kernel says how much it has read
        if (typeof data === "string") {
          reject(new Error(data));
          this.dispose();
          return;
        }
        port1.postMessage(1); // the kernel waits for a page that falls behind
        const message = JSON.parse(new TextDecoder().decode(data));
        const { session } = message.parent_header;
        if (session === ownSession) resolve();
        // JupyterLite finds a message's front end by this session.
        else send({ ...message, header: { ...message.header, session }, buffers: [] });
      };
    });
    this.#request("kernel_info_request");
  }

  /**
   * Hands the kernel a front end's message.
   * @param {Message} message
   */
  handle({ channel, header, parent_header = {}, metadata = {}, content }) {
    this.#port.postMessage(new TextEncoder().encode(JSON.stringify({ channel, header, parent_header, metadata, content })));
  }

  /** Ends the cell that is running, if any. */
  interrupt() {
    this.#request("interrupt_request");
  }

  /** Ends the kernel and all its workers. */
  dispose() {
    this.#port.close();
    this.#end();
  }

  /** @param {string} type */
  #request(type) {
    const header = { msg_id: `${ownSession}-${++this.#serial}`, msg_type: type, session: ownSession };
    this.handle({ channel: "control", header, content: {} });
  }
}
