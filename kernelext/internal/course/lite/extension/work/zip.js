// Writes and reads zip files, as PKWARE's APPNOTE lays them out. The browser does the compressing.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {{name: string, bytes: Bytes, modified?: Date}} Member */

const signature = { local: 0x04034b50, central: 0x02014b50, end: 0x06054b50, locator64: 0x07064b50 };
const method = { stored: 0, deflated: 8 };
const flag = { encrypted: 1, utf8: 0x800 };
const inZip64 = 0xffffffff;

/** The most that one zip may unpack to. */
export const maxBytes = 500 << 20;

/** A file that cannot be taken. Its reason is a key of words.js. */
export class Refusal extends Error {
  /** @param {"damaged" | "foreign" | "newer" | "tooBig"} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

const crcTable = Uint32Array.from({ length: 256 }, (_, n) => {
  for (let bit = 0; bit < 8; bit++) n = n & 1 ? 0xedb88320 ^ (n >>> 1) : n >>> 1;
  return n;
});

/** @param {Uint8Array} bytes */
export function crc32(bytes) {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = crcTable[(crc ^ bytes[i]) & 0xff] ^ (crc >>> 8);
  return ~crc >>> 0;
}

/**
 * Passes bytes through a stream, and gives up as soon as more than limit come out.
 * @param {Bytes} bytes
 * @param {CompressionStream | DecompressionStream} stream
 */
async function through(bytes, stream, limit = Infinity) {
  const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
  const chunks = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    if ((limit -= next.value.length) < 0) throw new Refusal("damaged");
    chunks.push(next.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** @param {...[2 | 4, number]} fields each a width in bytes and a value */
function record(...fields) {
  return Uint8Array.from(fields.flatMap(([width, value]) => [0, 8, 16, 24].slice(0, width).map((shift) => value >>> shift)));
}

/** @param {Date} date */
function dosTime(date) {
  const day = ((Math.max(date.getFullYear(), 1980) - 1980) << 9) | ((date.getMonth() + 1) << 5) | date.getDate();
  return (day << 16) | (date.getHours() << 11) | (date.getMinutes() << 5) | (date.getSeconds() >> 1);
}

/**
 * @param {Member[]} members
 * @returns {Promise<Blob>}
 */
export async function zip(members) {
  const body = [];
  const directory = [];
  let offset = 0;
  for (const { name, bytes, modified = new Date() } of members) {
    const path = new TextEncoder().encode(name);
    const packed = await through(bytes, new CompressionStream("deflate-raw"));
    const facts = record([2, 20], [2, flag.utf8], [2, method.deflated], [4, dosTime(modified)],
      [4, crc32(bytes)], [4, packed.length], [4, bytes.length], [2, path.length], [2, 0]);
    body.push(record([4, signature.local]), facts, path, packed);
    // Made on Unix, with mode 644: Info-ZIP would take the names of an MS-DOS zip for code page 437.
    directory.push(record([4, signature.central], [2, 0x314]), facts, record([2, 0], [2, 0], [2, 0], [4, 0o100644 << 16], [4, offset]), path);
    offset += 4 + facts.length + path.length + packed.length;
  }
  const size = directory.reduce((sum, part) => sum + part.length, 0);
  const end = record([4, signature.end], [4, 0], [2, members.length], [2, members.length], [4, size], [4, offset], [2, 0]);
  return new Blob([...body, ...directory, end], { type: "application/zip" });
}

/** @param {Bytes} bytes */
export const isZip = (bytes) => bytes[0] === 0x50 && bytes[1] === 0x4b;

/**
 * Lists a zip's files from its central directory.
 * @param {Bytes} bytes
 */
function list(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u16 = (/** @type {number} */ at) => view.getUint16(at, true);
  const u32 = (/** @type {number} */ at) => view.getUint32(at, true);
  const u64 = (/** @type {number} */ at) => Number(view.getBigUint64(at, true));
  let end = bytes.length - 22;
  while (u32(end) !== signature.end) end--;
  let [count, at] = [u16(end + 10), u32(end + 16)];
  if (end >= 20 && u32(end - 20) === signature.locator64) [count, at] = [u64(u64(end - 12) + 32), u64(u64(end - 12) + 48)];
  const found = [];
  for (; count > 0; count--) {
    if (u32(at) !== signature.central) throw new Refusal("damaged");
    const extras = at + 46 + u16(at + 28);
    const name = bytes.subarray(at + 46, extras);
    const [size, packed, local] = [u32(at + 24), u32(at + 20), u32(at + 42)].map((value, i, all) => {
      if (value !== inZip64) return value;
      let extra = extras;
      while (u16(extra) !== 1) extra += 4 + u16(extra + 2);
      return u64(extra + 4 + 8 * all.slice(0, i).filter((earlier) => earlier === inZip64).length);
    });
    // The name has no checksum, but it is written twice.
    if (u16(local + 26) !== name.length || name.some((byte, i) => byte !== bytes[local + 30 + i])) throw new Refusal("damaged");
    if (u16(at + 8) & flag.encrypted) throw new Refusal("foreign");
    const start = local + 30 + name.length + u16(local + 28);
    found.push({ name: new TextDecoder().decode(name), how: u16(at + 10), crc: u32(at + 16), size, data: bytes.subarray(start, start + packed) });
    at = extras + u16(at + 30) + u16(at + 32);
  }
  if (u32(at) === signature.central) throw new Refusal("damaged");
  return found;
}

/**
 * Returns all of a zip's files, or throws a Refusal.
 * @param {Bytes} bytes
 * @returns {Promise<Member[]>}
 */
export async function unzip(bytes) {
  try {
    const found = list(bytes);
    if (found.reduce((sum, { size }) => sum + size, 0) > maxBytes) throw new Refusal("tooBig");
    const members = [];
    for (const { name, how, crc, size, data } of found) {
      const path = name.replaceAll("\\", "/").normalize();
      if (path.endsWith("/")) continue;
      const plain = how === method.stored ? data.slice() : await through(data, new DecompressionStream("deflate-raw"), size);
      if (plain.length !== size || crc32(plain) !== crc) throw new Refusal("damaged");
      members.push({ name: path, bytes: plain });
    }
    return members;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("damaged"); // an offset outside the file, or bad compressed data
  }
}
