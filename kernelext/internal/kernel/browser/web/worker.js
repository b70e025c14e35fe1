// Every Web Worker runs this after Go's wasm_exec.js and vectors.js. It starts the module, and is all that the Go program sees of the page.

/** @type {any} */
const scope = globalThis;

/** @type {Map<number, {resolve: (value: unknown) => void, reject: (reason: string) => void}>} */
const questions = new Map();
let serial = 0;

/** @type {(job: {port: MessagePort}) => void} */
let takeJob;
/** @type {Promise<{port: MessagePort}>} */
const job = new Promise((resolve) => {
  takeJob = resolve;
});

scope.samuel = {
  job,

  /** Has the page start another worker. */
  start() {
    const id = ++serial;
    const { port1, port2 } = new MessageChannel();
    scope.postMessage({ start: id, port: port2 }, [port2]);
    return {
      port: port1,
      end() {
        port1.close();
        scope.postMessage({ end: id });
      },
    };
  },

  /**
   * Calls a method of the page's files.
   * @param {string} method
   * @param {string} path
   * @param {Uint8Array | null} bytes
   */
  files(method, path, bytes) {
    return new Promise((resolve, reject) => {
      questions.set(++serial, { resolve, reject });
      scope.postMessage({ question: serial, method, path, bytes });
    });
  },
};

/** The start of what Go's runtime has written, which it does only as it dies. */
let lastWords = "";
scope.fs.writeSync = (/** @type {number} */ _, /** @type {Uint8Array} */ bytes) => {
  lastWords = (lastWords + new TextDecoder().decode(bytes)).slice(0, 200);
  return bytes.length;
};

let dead = false;

/**
 * Tells the parent why this worker has ended. The browser's limits get the words that Go has for its own.
 * @param {unknown} cause
 */
async function die(cause) {
  if (dead) return;
  dead = true;
  const words = lastWords.split("\n")[0] || String(cause);
  const tooDeep = /call stack|too much recursion/i.test(words);
  (await job).port.postMessage(tooDeep ? "stack exceeds the browser's limit" : words.replace(/out of memory/i, "out of memory"));
}

/** @param {WebAssembly.Module} module */
async function run(module) {
  const go = new scope.Go();
  go.exit = (/** @type {number} */ status) => die(`exit status ${status}`);
  go.env = { GOGC: "200", GOMEMLIMIT: "200MiB" };
  /** @type {(...args: number[]) => number} */
  let strip;
  /** @type {WebAssembly.Instance} */
  const instance = await WebAssembly.instantiate(module, {
    ...go.importObject,
    samuel: { strip: (/** @type {number[]} */ ...args) => (strip ??= scope.stripIn(instance.exports.mem))(...args) },
  });
  await go.run(instance);
}

addEventListener("error", (event) => {
  event.preventDefault();
  die(event.message);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  die(event.reason);
});
addEventListener("message", ({ data }) => {
  if (data.module) {
    run(data.module).catch(die);
  } else if (data.port) {
    takeJob(data);
  } else {
    const question = questions.get(data.answer);
    questions.delete(data.answer);
    if ("error" in data) question?.reject(data.error);
    else question?.resolve(data.value);
  }
});
