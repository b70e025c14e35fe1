// Offers the course's kernel to JupyterLite.
import { filesOf } from "./files.js";
import { advance, fail } from "./loading.js";
import { language, languageOf, root, site } from "./site.js";

/**
 * @typedef {object} Message One of Jupyter's.
 * @typedef {{ready: Promise<void>, handle(message: Message): void, interrupt(): void, dispose(): void}} Kernel
 */

/** @type {Promise<(options: object) => Kernel> | undefined} */
let loaded;

/** Fetches and compiles the kernel's module once, and returns what starts a kernel from it. */
export function loadKernel() {
  return (loaded ??= (async () => {
    const { Kernel, loadModule } = await import(`${root}samuel/kernel.js`);
    const module = await loadModule(root + (await site).kernel, (/** @type {number} */ bytes, /** @type {number} */ total) => {
      if (total) advance("kernel", bytes / total);
    });
    return (/** @type {object} */ options) => new Kernel({ module, ...options });
  })());
}

/** @type {import("./index.js").Part} */
export async function kernelPlugin(shared) {
  const [{ IKernelClient, IKernelSpecs }, { Signal }] = await Promise.all(["@jupyterlite/services", "@lumino/signaling"].map(shared));

  /** A kernel as JupyterLite wants it. Requests go straight through, since ours has its own queue. */
  class LiteKernel {
    ready = Promise.resolve();
    disposed = new Signal(this);
    isDisposed = false;
    /** @type {Promise<Kernel> | undefined} */
    #kernel;
    #services;
    #send;

    /**
     * @param {any} services The application's service manager.
     * @param {{id: string, name: string, location: string, sendMessage(message: Message): void}} options
     */
    constructor(services, { id, name, location, sendMessage }) {
      this.id = id;
      this.name = name;
      this.location = location;
      this.#services = services;
      this.#send = sendMessage;
    }

    /** Waits for the first request, because only then is there a session that names the notebook. */
    async #start() {
      const { sessions, contents } = this.#services;
      const [start] = await Promise.all([loadKernel(), sessions.refreshRunning()]);
      const notebook = [...sessions.running()].find(({ kernel }) => kernel?.id === this.id)?.path ?? `${this.location}/Untitled.ipynb`;
      const kernel = start({
        notebook,
        lang: (await languageOf(notebook)) ?? (await language),
        files: filesOf(contents),
        send: this.#send,
      });
      kernel.ready.catch(fail);
      return kernel;
    }

    /** @param {Message} message */
    async handleMessage(message) {
      (this.#kernel ??= this.#start()).then((kernel) => kernel.handle(message), fail);
    }

    interrupt() {
      this.#kernel?.then((kernel) => kernel.interrupt());
    }

    dispose() {
      if (this.isDisposed) return;
      this.isDisposed = true;
      this.#kernel?.then((kernel) => kernel.dispose());
      this.disposed.emit();
    }
  }

  return {
    id: "samuel:kernel",
    autoStart: true,
    requires: [IKernelSpecs, IKernelClient],
    activate(app, specs, client) {
      specs.register({
        // The name that the lessons ask for on a desktop too.
        spec: { name: "gonb", display_name: "Go", language: "go", argv: [], resources: {} },
        create: async (/** @type {ConstructorParameters<typeof LiteKernel>[1]} */ options) => new LiteKernel(app.serviceManager, options),
      });
      // JupyterLite's own interrupt never reaches a kernel.
      client.interrupt = async (/** @type {string} */ id) => (await client.getModel(id))?.interrupt();
    },
  };
}
