// Guards JupyterLite's contents manager, through which documents are opened and the kernel keeps its agents.

/**
 * @param {any} contents
 * @param {object} guards
 * @param {(path: string) => Promise<unknown>} guards.beforeRead
 * @param {(error: unknown) => void} guards.failed told when the storage refuses a write
 */
export function guard(contents, { beforeRead, failed }) {
  const [get, save, rename] = [contents.get, contents.save, contents.rename].map((method) => method.bind(contents));

  contents.get = async (/** @type {string} */ path, /** @type {any} */ options) => {
    if (options?.content) await beforeRead(path.replace(/^\//, ""));
    return get(path, options);
  };

  contents.save = (/** @type {string} */ path, /** @type {any} */ options) =>
    save(path, options).catch((/** @type {unknown} */ error) => {
      if (error instanceof DOMException) failed(error);
      throw error;
    });

  // JupyterLite's drive replaces a file of that name without a word. On this answer JupyterLab asks first.
  contents.rename = async (/** @type {string} */ from, /** @type {string} */ to) => {
    if (from !== to && await get(to, { content: false }).catch(() => false)) throw Object.assign(new Error(to), { response: { status: 409 } });
    return rename(from, to);
  };

  // Checkpoints would take up to five times the room, and a lesson would not open when there is none left.
  contents.listCheckpoints = async () => [];
  contents.createCheckpoint = async () => ({ id: "0", last_modified: new Date().toISOString() });
}
