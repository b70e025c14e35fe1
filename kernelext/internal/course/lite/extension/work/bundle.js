// The file that holds all of a student's work: a zip of their files, with samuel-work.json beside them.

import { decode, decodeJSON, encodeJSON, isNotebook } from "./rules.js";
import { Refusal, crc32, isZip, unzip, zip } from "./zip.js";

/**
 * A student's file.
 * @typedef {object} Entry
 * @property {import("./zip.js").Bytes} bytes
 * @property {string} [modified] when it was stored, in ISO 8601
 * @property {string} [origin] the fingerprint of the teacher's version that it started from, or that was last offered
 * @property {string} [seen] the site's hash of the last correction that was dealt with
 */

const manifestName = "samuel-work.json";
const format = "samuel-work";
const version = 1;

const junk = /(^|\/)(__MACOSX|\.DS_Store|Thumbs\.db|desktop\.ini|\.ipynb_checkpoints|\._[^/]*)(\/|$)/i;
const escaping = /(^|\/)\.{0,2}(\/|$)/;

/** @param {Map<string, Entry>} work by path */
export function pack(work) {
  const entries = [...work].filter(([path]) => path !== manifestName).sort(([a], [b]) => (a < b ? -1 : 1));
  const files = entries.map(([path, { bytes, origin }]) => ({ path, crc: crc32(bytes), origin }));
  return zip([
    { name: manifestName, bytes: encodeJSON({ format, version, files }) },
    ...entries.map(([name, { bytes, modified }]) => ({ name, bytes, modified: modified ? new Date(modified) : undefined })),
  ]);
}

/**
 * Reads a bundle. A person may have unpacked it, changed its files and packed it again inside a folder.
 * @param {import("./zip.js").Bytes} bytes
 */
async function unpackZip(bytes) {
  const members = (await unzip(bytes)).map((m) => ({ ...m, name: m.name.replace(/^\.\//, "") })).filter(({ name }) => !junk.test(name));
  const manifests = members.filter(({ name }) => name.split("/").pop() === manifestName);
  if (manifests.length !== 1) throw new Refusal("foreign");
  const manifest = decodeJSON(manifests[0].bytes);
  if (manifest?.format === format && manifest.version > version) throw new Refusal("newer");
  if (manifest?.format !== format || manifest.version !== version || !Array.isArray(manifest.files)) throw new Refusal("damaged");
  /** @type {{path: string, crc: number, origin?: string}[]} */
  const listed = manifest.files;
  if (listed.some((file) => typeof file?.path !== "string")) throw new Refusal("damaged");

  const folder = manifests[0].name.slice(0, -manifestName.length);
  /** @type {Map<string, Entry>} */
  const work = new Map();
  for (const { name, bytes } of members.filter((member) => member !== manifests[0])) {
    const inside = name.startsWith(folder) ? name.slice(folder.length) : name;
    // Windows packs an accented name in a code page that it does not state, so that file is known by its contents.
    const known = inside.includes("\ufffd")
      ? listed.find(({ path, crc }) => /[^ -~]/.test(path) && !work.has(path) && crc === crc32(bytes))
      : listed.find(({ path }) => path.normalize() === inside);
    const path = known?.path ?? inside;
    if (escaping.test(path) || work.has(path)) throw new Refusal("damaged");
    work.set(path, { bytes, origin: known?.origin });
  }
  return { work, missing: listed.filter(({ path }) => !work.has(path) && !junk.test(path)).length };
}

/**
 * Reads a bundle or a single notebook, or throws a Refusal.
 * @param {string} name the file's
 * @param {import("./zip.js").Bytes} bytes
 * @param {(lesson: unknown, language: unknown) => string | undefined} placeOf where the site has a lesson
 * @returns {Promise<{work: Map<string, Entry>, missing: number}>} missing counts the files that were taken out of it
 */
export async function unpack(name, bytes, placeOf) {
  if (isZip(bytes)) return unpackZip(bytes);
  const notebook = decodeJSON(bytes);
  if (notebook?.nbformat > 4) throw new Refusal("newer");
  if (notebook?.nbformat !== 4 || !Array.isArray(notebook.cells) || !notebook.metadata || notebook.cells.some((/** @type {any} */ cell) => !cell?.cell_type)) {
    throw new Refusal(/\.(ipynb|zip)$/i.test(name) || decode(bytes.subarray(0, 40)).includes('"cells"') ? "damaged" : "foreign");
  }
  const { lesson, language } = notebook.metadata.samuel ?? {};
  const own = name.replaceAll("%", " "); // JupyterLite would read it as an escape
  const path = placeOf(lesson, language) ?? (isNotebook(own) ? own : `${own}.ipynb`);
  return { work: new Map([[path, { bytes }]]), missing: 0 };
}
