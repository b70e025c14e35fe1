// A student's files in the browser: the records of JupyterLite's own drive, in IndexedDB.
// The database is named after the site's address, so two sites on one host each have their own.

import { decodeJSON, encode, encodeJSON, isNotebook } from "./rules.js";

/** @typedef {import("./bundle.js").Entry} Entry */

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  let binary = "";
  for (let i = 0; i < bytes.length; i += 8192) binary += String.fromCharCode(...bytes.subarray(i, i + 8192));
  return btoa(binary);
}

/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (char) => char.charCodeAt(0));

/**
 * @param {any} item one of the drive's records
 * @returns {Entry}
 */
function entryOf({ format, content, last_modified: modified, samuel }) {
  const bytes = format === "json" ? encodeJSON(content) : format === "text" ? encode(content ?? "") : fromBase64(content ?? "");
  return { ...samuel, bytes, modified };
}

/**
 * @param {string} path
 * @param {object} rest
 */
function itemAt(path, rest) {
  const now = new Date().toISOString();
  return { name: path.split("/").pop(), path, created: now, last_modified: now, writable: true, size: 0, ...rest };
}

/**
 * Anything but a notebook is kept in base64, the one form that the drive converts without spoiling accents.
 * @param {string} path
 * @param {Entry} entry
 */
function itemOf(path, { bytes, origin, seen }) {
  const notebook = isNotebook(path) ? decodeJSON(bytes) : undefined;
  const form = notebook
    ? { type: "notebook", format: "json", mimetype: "application/json", content: notebook }
    : { type: "file", format: "base64", mimetype: "application/octet-stream", content: toBase64(bytes) };
  return itemAt(path, { ...form, size: bytes.length, samuel: { origin, seen } });
}

/**
 * Lets JupyterLite start with its files in memory, where the browser refuses it IndexedDB.
 * @param {{setOption(name: string, value: string): void}} pageConfig
 */
export function allowMemory(pageConfig) {
  pageConfig.setOption("enableMemoryStorage", "true");
  for (const kind of ["contents", "settings", "workspaces"]) {
    pageConfig.setOption(`${kind}StorageDrivers`, JSON.stringify(["asyncStorage", "memoryStorageDriver"]));
  }
}

/**
 * Says whether the files outlast the tab.
 * @param {Promise<any>} storage the drive's localForage
 */
export async function lasts(storage) {
  const forage = await storage;
  await forage.ready();
  return forage.driver() === forage.INDEXEDDB;
}

/**
 * @param {Promise<any>} storage the drive's localForage
 * @returns {import("./desk.js").Store}
 */
export function browserStore(storage) {
  return {
    async read(path) {
      const item = await (await storage).getItem(path);
      return item && item.type !== "directory" ? entryOf(item) : undefined;
    },

    async all() {
      const entries = new Map();
      await (await storage).iterate((/** @type {any} */ item, /** @type {string} */ path) => {
        if (item.type !== "directory") entries.set(path, entryOf(item));
      });
      return entries;
    },

    async times() {
      const times = new Map();
      await (await storage).iterate((/** @type {any} */ item, /** @type {string} */ path) => {
        if (item.type !== "directory") times.set(path, item.last_modified);
      });
      return times;
    },

    // localForage cannot read and write in one transaction, and plain HTTP has no other lock between tabs.
    async update(path, change) {
      const forage = await storage;
      if (!(await lasts(storage))) return updateInMemory(forage, path, change);
      const { name, storeName } = forage.config();
      /** @type {IDBDatabase} */
      const database = await new Promise((resolve, reject) => {
        const opening = indexedDB.open(name);
        opening.onsuccess = () => resolve(opening.result);
        opening.onerror = () => reject(opening.error);
      });
      try {
        return await new Promise((resolve, reject) => {
          /** @type {string | undefined} */
          let modified;
          const transaction = database.transaction(storeName, "readwrite", { durability: "strict" });
          transaction.oncomplete = () => resolve(modified);
          transaction.onabort = () => reject(transaction.error);
          const files = transaction.objectStore(storeName);
          const reading = files.get(path);
          reading.onsuccess = () => {
            try {
              const entry = change(reading.result ? entryOf(reading.result) : undefined);
              if (entry === null) files.delete(path);
              if (!entry) return;
              const item = itemOf(path, entry);
              for (const record of [item, ...foldersAbove(path)]) files.put(record, record.path);
              modified = item.last_modified;
            } catch (error) {
              reject(error);
              transaction.abort();
            }
          };
        });
      } finally {
        database.close();
      }
    },
  };
}

/**
 * @param {any} forage
 * @param {string} path
 * @param {(stored: Entry | undefined) => Entry | undefined | null} change
 */
async function updateInMemory(forage, path, change) {
  const item = await forage.getItem(path);
  const entry = change(item ? entryOf(item) : undefined);
  if (entry === null) await forage.removeItem(path);
  if (!entry) return undefined;
  const next = itemOf(path, entry);
  for (const record of [next, ...foldersAbove(path)]) await forage.setItem(record.path, record);
  return next.last_modified;
}

/**
 * The drive lists a file only if each folder above it has a record.
 * @param {string} path
 */
function foldersAbove(path) {
  return [...path.matchAll(/\//g)].map(({ index }) => itemAt(path.slice(0, index), { type: "directory", format: "json", mimetype: "", content: null }));
}
