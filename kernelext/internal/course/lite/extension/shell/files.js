// The kernel's files are those of JupyterLite's contents manager, which the student sees too.

/**
 * @typedef {{name: string, type: string, format: string, content: any}} Model
 * @typedef {object} Contents
 * @property {(path: string, options: {content: boolean}) => Promise<Model>} get
 * @property {(path: string, model: Partial<Model>) => Promise<unknown>} save
 * @property {(path: string) => Promise<void>} delete
 */

/**
 * JupyterLite decodes a path as if it were part of an address.
 * @param {string} path
 */
const escaped = (path) => path.replaceAll("%", "%25");

/**
 * Text is stored as text, which JupyterLite's download needs.
 * @param {Uint8Array} bytes
 */
function encode(bytes) {
  try {
    return { format: "text", content: new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes) };
  } catch {
    return { format: "base64", content: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
  }
}

/** @param {Model} model */
function decode({ format, content }) {
  if (format === "base64") return Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  return new TextEncoder().encode(format === "json" ? JSON.stringify(content) : content);
}

/**
 * Returns the files as the kernel takes them. Paths start at the site's root.
 * @param {Contents} contents
 */
export function filesOf(contents) {
  /**
   * @param {string} path
   * @param {boolean} content
   */
  const find = (path, content) => contents.get(escaped(path), { content }).catch((error) => {
    if (error.response?.status === 404) return null;
    throw error;
  });

  /** @param {string} path */
  async function makeFolderOf(path) {
    const folder = path.slice(0, Math.max(path.lastIndexOf("/"), 0));
    if (!folder || await find(folder, false)) return;
    await makeFolderOf(folder);
    await contents.save(escaped(folder), { type: "directory", format: "json" });
  }

  return {
    /** @param {string} path */
    async read(path) {
      const model = await find(path, true);
      return model && model.type !== "directory" ? decode(model) : null;
    },
    /** @param {string} path */
    async list(path) {
      const model = await find(path, true);
      return model?.type === "directory" ? /** @type {Model[]} */ (model.content).map(({ name }) => name) : null;
    },
    /**
     * @param {string} path
     * @param {Uint8Array} bytes
     */
    async write(path, bytes) {
      await makeFolderOf(path);
      await contents.save(escaped(path), { type: "file", ...encode(bytes) });
    },
    /** @param {string} path */
    remove: (path) => contents.delete(escaped(path)),
  };
}
