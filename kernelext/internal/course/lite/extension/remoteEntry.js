// JupyterLite loads an extension as a container of webpack's module federation: an
// object with init and get. This one is written by hand, so the rest are plain modules.
(() => {
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;

  /** @type {Record<string, Record<string, {loaded?: unknown, get(): Promise<() => unknown>}>>} */
  let scope = {};

  /**
   * Returns one of the application's own modules, such as "@jupyterlab/apputils".
   * @param {string} name
   */
  async function shared(name) {
    const versions = Object.values(scope[name] ?? {});
    const version = versions.find(({ loaded }) => loaded) ?? versions[0];
    if (!version) throw new Error(`JupyterLite does not share ${name}`);
    return (await version.get())();
  }

  /** @param {string} part */
  async function pluginsOf(part) {
    const module = await import(new URL(`${part}/index.js`, here).href);
    return module.default(shared);
  }

  const page = /** @type {{_JUPYTERLAB?: Record<string, object>}} */ (/** @type {unknown} */ (window));
  (page._JUPYTERLAB ??= {}).samuel = {
    /** @param {typeof scope} modules */
    init(modules) {
      scope = modules;
    },
    async get() {
      const plugins = (await Promise.all(["shell", "work"].map(pluginsOf))).flat();
      return () => ({ __esModule: true, default: plugins });
    },
  };
})();
