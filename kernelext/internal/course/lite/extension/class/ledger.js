// Keeps mirror.js's ledger in the same database as the student's files, so that neither outlasts the other.
// The table's name ends in its format version.

/**
 * @param {Promise<any>} storage the drive's localForage
 * @returns {import("./mirror.js").Ledger & {clear(): Promise<void>}}
 */
export function ledgerBeside(storage) {
  const table = storage.then(async (files) => {
    await files.ready();
    return files.createInstance({ name: files.config().name, storeName: "ledger1", driver: files.driver() });
  });
  return {
    async all() {
      const entries = new Map();
      await (await table).iterate((/** @type {unknown} */ agreed, /** @type {string} */ path) => void entries.set(path, agreed));
      return entries;
    },
    read: async (path) => (await (await table).getItem(path)) ?? undefined,
    write: async (path, agreed) => (agreed ? (await table).setItem(path, agreed) : (await table).removeItem(path)),
    clear: async () => (await table).clear(),
  };
}
