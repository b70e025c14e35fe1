// Go compiles no vector instructions for WebAssembly, and most of a net's time goes on multiplying matrices.
// So this assembles a small module that does, in the Go program's own memory. It is part of every worker's script.

/**
 * Returns the code of a function that works out a strip of a product, so many vectors of four numbers wide.
 * Its parameters are those of nn.Strip, in bytes. It adds in the same order as plain Go, and gives the same bits.
 * @param {number} vectors
 */
function stripCode(vectors) {
  const [c, start, a, b, rows, inner, cols, startRow, aRow, aCol, left, nextA, nextB, factor, sums] = Array(15).keys();
  const [loop, end, i32, v128] = [[0x03, 0x40], 0x0b, 0x7f, 0x7b];
  const [splat, load, store, add, multiply] = [[0xfd, 9, 2, 0], [0xfd, 0, 2], [0xfd, 11, 2], [0xfd, 0xe4, 1], [0xfd, 0xe6, 1]];
  const get = (/** @type {number} */ local) => [0x20, local];
  const set = (/** @type {number} */ local) => [0x21, local];
  const advance = (/** @type {number} */ local, /** @type {number} */ by) => [get(local), get(by), 0x6a, set(local)];
  const countDown = (/** @type {number} */ local) => [get(local), 0x41, 1, 0x6b, 0x22, local, 0x0d, 0, end];
  const each = (/** @type {(sum: number, offset: number) => unknown[]} */ write) =>
    Array.from({ length: vectors }, (_, i) => write(sums + i, 16 * i));
  return [
    [2, 3, i32, 1 + vectors, v128], // the locals after the parameters
    loop,
    each((sum, offset) => [get(start), load, offset, set(sum)]),
    [get(inner), set(left), get(a), set(nextA), get(b), set(nextB)],
    loop,
    [get(nextA), splat, set(factor)],
    each((sum, offset) => [get(sum), get(factor), get(nextB), load, offset, multiply, add, set(sum)]),
    [advance(nextA, aCol), advance(nextB, cols), countDown(left)],
    each((sum, offset) => [get(c), get(sum), store, offset]),
    [advance(c, cols), advance(start, startRow), advance(a, aRow), countDown(rows)],
    end,
  ];
}

/**
 * Puts the length of some bytes before them.
 * @param {unknown[]} nested
 */
function sized(nested) {
  const bytes = /** @type {number[]} */ (nested.flat(8));
  return [0x80 | (bytes.length & 0x7f), bytes.length >> 7, ...bytes];
}

/** The module's functions, which it exports by their places here, take strips of these many columns. */
const stripWidths = [32, 16, 8, 4];

const vectorModule = new Uint8Array(
  [
    [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    [1, sized([1, 0x60, 10, Array(10).fill(0x7f), 0])], // one type: ten integers, and no result
    [2, sized([1, 0, 0, 2, 0, 0])], // one import, with no name: a memory
    [3, sized([stripWidths.length, stripWidths.map(() => 0)])],
    [7, sized([stripWidths.length, stripWidths.map((_, i) => [1, 0x30 + i, 0, i])])],
    [10, sized([stripWidths.length, stripWidths.map((width) => sized(stripCode(width / 4)))])],
  ].flat(2),
);

/**
 * Returns an nn.Strip for a memory. In a browser with no vectors, that does no columns.
 * @param {WebAssembly.Memory} memory
 * @returns {(...args: number[]) => number}
 */
function stripIn(memory) {
  if (!WebAssembly.validate(vectorModule)) return () => 0;
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(vectorModule), { "": { "": memory } });
  const strips = /** @type {Function[]} */ (Object.values(exports));
  return (c, start, a, b, rows, inner, cols, startRow, aRow, aCol) => {
    let done = 0;
    for (let i = 0; i < strips.length; i++) {
      for (; done + stripWidths[i] <= cols; done += stripWidths[i]) {
        strips[i](c + 4 * done, start + 4 * done, a, b + 4 * done, rows, inner, 4 * cols, 4 * startRow, 4 * aRow, 4 * aCol);
      }
    }
    return done;
  };
}

Object.assign(globalThis, { stripIn });
