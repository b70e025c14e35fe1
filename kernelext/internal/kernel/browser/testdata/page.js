// The least front end that can drive kernel.js. Its files are in memory, and begin as those that the test serves.

const { Kernel, loadModule } = await import(new URL("kernel.js", import.meta.url).href);
const module = await loadModule("kernel.wasm.gz");

/** @type {Map<string, Uint8Array>} */
let stored;
const files = {
  read: async (/** @type {string} */ path) => (path.endsWith("fatal.txt") ? "fatal" : (stored.get(path) ?? null)),
  async list(/** @type {string} */ path) {
    const prefix = path && `${path}/`;
    const names = [...stored.keys()].filter((p) => p.startsWith(prefix)).map((p) => p.slice(prefix.length).split("/")[0]);
    return names.length > 0 ? [...new Set(names)] : null;
  },
  async write(/** @type {string} */ path, /** @type {Uint8Array} */ bytes) {
    if (path.endsWith("full.txt")) throw new Error("no room");
    stored.set(path, bytes);
  },
  remove: async (/** @type {string} */ path) => stored.delete(path),
};

// A worker that reads fatal.txt is sent a broken module instead, and dies of it.
globalThis.Worker = class extends Worker {
  postMessage(/** @type {any} */ message, /** @type {any} */ transfer) {
    super.postMessage(message.value === "fatal" ? { module: "broken" } : message, transfer);
  }
};

/** @type {any} */
let kernel;
/** @type {(message: any) => void} */
let hear = () => {};
let serial = 0;

/**
 * @param {string} channel
 * @param {string} type
 * @param {object} content
 */
function send(channel, type, content) {
  kernel.handle({ channel, header: { msg_id: `m${++serial}`, msg_type: type, session: "page" }, content });
}

/**
 * Returns the content of a request's reply, once the kernel is idle.
 * @param {string} type
 * @param {object} content
 * @param {(type: string, content: any) => void} [each] Hears every message.
 */
function request(type, content, each) {
  return new Promise((resolve) => {
    /** @type {unknown} */
    let reply;
    hear = (message) => {
      if (message.header.session !== "page") return;
      each?.(message.header.msg_type, message.content);
      if (message.channel === "shell") reply = message.content;
      if (message.content.execution_state === "idle") resolve(reply);
    };
    send("shell", type, content);
  });
}

Object.assign(globalThis, {
  request,

  /**
   * Starts another kernel.
   * @param {string} notebook
   * @param {Record<string, string>} fresh Files in base64, in place of those that there are.
   */
  async start(notebook, fresh) {
    kernel?.dispose();
    stored = new Map(Object.entries(fresh).map(([path, data]) => [path, Uint8Array.from(atob(data), (c) => c.charCodeAt(0))]));
    kernel = new Kernel({ module, notebook, lang: "en", files, send: (/** @type {any} */ message) => hear(message) });
    await kernel.ready;
    return true;
  },

  /**
   * Runs a cell, and returns what it leaves on the page. It presses Stop when the cell prints "stop me", or floods the page.
   * @param {string} code
   * @param {string[] | null} answers What a person types, if one is there.
   */
  async run(code, answers) {
    /** @type {{id?: string, text: string, html?: string}[]} */
    const outputs = [];
    let updates = 0;
    const reply = await request("execute_request", { code, allow_stdin: Boolean(answers) }, (type, content) => {
      const view = content.data && { id: content.transient?.display_id, text: content.data["text/plain"], html: content.data["text/html"] };
      if (type === "stream") outputs.push({ text: content.text });
      if (type === "stream" && content.text.includes("stop me")) setTimeout(() => kernel.interrupt(), 300);
      if (type === "display_data" && view.text.includes("Left out")) kernel.interrupt();
      if (type === "display_data") outputs.push(view);
      if (type === "update_display_data" && ++updates) Object.assign(outputs.find((o) => o.id === view.id) ?? {}, view);
      if (type === "input_request") send("stdin", "input_reply", { value: answers?.shift() ?? "\x04" });
    });
    return { text: outputs.map((o) => o.text).join("\n"), html: outputs.map((o) => o.html).join(""), error: reply.evalue, updates };
  },
});
