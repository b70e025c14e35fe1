// What counts as a student's work, and which version goes where. Nothing here stores or shows anything.
// Versions are given by their fingerprints, and one that does not exist by undefined.

import { crc32 } from "./zip.js";

/** @typedef {string | undefined} Version */

/** @param {string} text */
export const encode = (text) => new TextEncoder().encode(text);

/** @param {Uint8Array} bytes */
export const decode = (bytes) => new TextDecoder().decode(bytes);

/** @param {unknown} value */
export const encodeJSON = (value) => encode(JSON.stringify(value, null, 1) + "\n");

/**
 * Returns undefined for what is not JSON.
 * @param {Uint8Array} bytes
 * @returns {any}
 */
export function decodeJSON(bytes) {
  try {
    return JSON.parse(decode(bytes));
  } catch {
    return undefined;
  }
}

/** @param {string} path */
export const isNotebook = (path) => /\.ipynb$/i.test(path);

/**
 * Gives JSON one spelling: keys in order, and text that was split into lines joined.
 * @param {string} _
 * @param {any} value
 */
function plainly(_, value) {
  if (Array.isArray(value)) return value.every((line) => typeof line === "string") ? value.join("") : value;
  return value && typeof value === "object" ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/**
 * Leaves out of a notebook what JupyterLab rewrites merely by opening and saving it, as package
 * handout does on a desktop. Outputs stay in, since a game that was played is work too.
 * @param {any} notebook
 */
function essence(notebook) {
  const parts = [{ ...notebook.metadata?.samuel, exercises: undefined }];
  for (const cell of notebook.cells) {
    const source = plainly("", cell?.source ?? "");
    if (source !== "") parts.push([cell.cell_type, source, cell.metadata?.nbgrader]);
    if (cell?.outputs?.length || Object.keys(cell?.attachments ?? {}).length) parts.push([cell.outputs ?? [], cell.attachments ?? {}]);
  }
  return encode(JSON.stringify(parts, plainly));
}

/**
 * Identifies a version of a file. Any work that is done in the file changes it.
 * A page served over plain HTTP has no SHA-256, so it is a length, a CRC and an FNV-1a hash.
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function fingerprint(path, bytes) {
  const notebook = isNotebook(path) ? decodeJSON(bytes) : undefined;
  if (Array.isArray(notebook?.cells)) bytes = essence(notebook);
  if (/\.(go|txt|md|csv)$/i.test(path)) bytes = bytes.filter((byte, i) => byte !== 13 || bytes[i + 1] !== 10); // the editor drops Windows's line ends
  let fnv = 0x811c9dc5;
  for (let i = 0; i < bytes.length; i++) fnv = Math.imul(fnv ^ bytes[i], 0x01000193);
  return [bytes.length, crc32(bytes), fnv >>> 0].map((n) => n.toString(16)).join("-");
}

/**
 * Says what becomes of a tab's version of a file.
 * @param {object} versions
 * @param {string} versions.mine what the tab shows
 * @param {Version} versions.stored
 * @param {Version} versions.published the teacher's
 * @param {string[]} versions.base what the tab last loaded or saved, as stored and as shown
 * @returns {"skip" | "write" | "reload" | "copy"}
 */
export function onSave({ mine, stored, published, base }) {
  if (stored === undefined) return mine === published ? "skip" : "write";
  if (stored === mine || base.includes(stored)) return "write";
  return base.includes(mine) ? "reload" : "copy";
}

/**
 * Says what becomes of a student's file, given the teacher's version of it.
 * @param {object} versions
 * @param {string} versions.stored
 * @param {Version} versions.origin the teacher's version that the student started from, or was last offered
 * @param {string} versions.published
 * @returns {"keep" | "replace" | "offer"}
 */
export function onPublish({ stored, origin, published }) {
  if (origin === undefined || published === origin || published === stored) return "keep";
  return stored === origin ? "replace" : "offer";
}

/**
 * Says what becomes of a file that a student brings back. Clocks play no part: different work is kept, however old.
 * @param {object} versions
 * @param {string} versions.brought
 * @param {Version} versions.stored
 * @param {Version} versions.origin that of the stored file
 * @returns {"skip" | "write" | "copy"}
 */
export function onRestore({ brought, stored, origin }) {
  if (brought === stored) return "skip";
  return stored === undefined || stored === origin ? "write" : "copy";
}

/**
 * Names a file's nth copy, in a way that `samuel grade` knows for a copy.
 * @param {string} path
 * @param {string} word "copy" or "copia"
 * @param {number} n from 1
 */
export function copyName(path, word, n) {
  const [, stem, extension = ""] = /^(.*?[^/])(?: cop(?:y|ia)(?: \d+)?)?(\.[^./]+)?$/s.exec(path) ?? ["", path];
  return `${stem} ${word}${n > 1 ? ` ${n}` : ""}${extension}`;
}

/**
 * Names a download so that `samuel grade` reads whose it is, and any system can save it.
 * @param {string} student
 * @param {string} what
 * @param {string} extension
 */
export function signedName(student, what, extension) {
  const safe = (/** @type {string} */ text) =>
    [...text.normalize().replace(/[^\p{L}\p{M}\p{N}'’-]+/gu, " ").trim()].slice(0, 50).join("").trim();
  return `${safe(student)} (SAMUEL ${safe(what)})${extension}`.trim();
}

/** @param {string} path */
export const isTraining = (path) => path.split("/").includes(".samuel-agents");

/**
 * Joins two records of one agent, which package agents writes. The copy in use here stays in use, and
 * those that were brought are set aside for lab.Restore. It returns undefined unless both are of version 1.
 * @param {Uint8Array} storedBytes
 * @param {Uint8Array} broughtBytes
 */
export function joinTraining(storedBytes, broughtBytes) {
  const [stored, brought] = [decodeJSON(storedBytes), decodeJSON(broughtBytes)];
  if (![stored, brought].every((r) => r?.format === "samuel-training" && r.version === 1 && r.now && Array.isArray(r.aside ?? []))) return undefined;
  const aside = [...(stored.aside ?? [])];
  for (const copy of [...(brought.aside ?? []), brought.now]) {
    if (copy?.count > 0 && ![stored.now, ...aside].some(({ sum }) => sum === copy.sum)) {
      aside.push({ ...copy, number: Math.max(0, ...aside.map(({ number }) => number)) + 1 });
    }
  }
  return aside.length > (stored.aside?.length ?? 0) ? encodeJSON({ ...stored, aside }) : storedBytes;
}
