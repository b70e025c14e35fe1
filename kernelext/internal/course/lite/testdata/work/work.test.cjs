// Tests what keeps a student's work and needs no browser. Random cases are seeded.
const assert = require("node:assert/strict");
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { test } = require("node:test");
const { pathToFileURL } = require("node:url");

/** @param {string} name */
const load = (name) => import(pathToFileURL(join(__dirname, "../../extension/work", `${name}.js`)).href);

/** @param {number} seed */
const dice = (seed) => (/** @type {number} */ sides) => Math.floor(((seed = (seed * 48271 + 11) % 2147483647) / 2147483647) * 1e6) % sides;

const bytesOf = (/** @type {string} */ text) => new TextEncoder().encode(text);
const textOf = (/** @type {Uint8Array} */ bytes) => new TextDecoder().decode(bytes);
const whole = async (/** @type {Promise<Blob>} */ blob) => new Uint8Array(await (await blob).arrayBuffer());
const fixture = (/** @type {string} */ name) => new Uint8Array(readFileSync(join(__dirname, name)));
const nowhere = () => undefined;

/** @param {...object} cells */
const notebook = (...cells) => ({ cells, metadata: { samuel: { lesson: "03", language: "es" } }, nbformat: 4, nbformat_minor: 5 });
const code = (/** @type {string | string[]} */ source, more = {}) => ({ cell_type: "code", source, metadata: {}, outputs: [], ...more });

/**
 * A browser's storage and a site, on which each call of tab opens another desk.
 * @param {Record<string, string>} published the teacher's files, which a test may change
 */
async function school(published) {
  const { Desk } = await load("desk");
  const entries = new Map();
  const store = {
    read: async (/** @type {string} */ path) => entries.get(path),
    all: async () => new Map(entries),
    async update(/** @type {string} */ path, /** @type {Function} */ change) {
      const entry = change(entries.get(path));
      if (entry) entries.set(path, entry);
    },
  };
  const tab = () => new Desk(store, {
    files: Object.fromEntries(Object.entries(published).map(([path, text]) => [path, { hash: `hash of ${text}` }])),
    fetch: async (/** @type {string} */ path) => bytesOf(published[path]),
  }, () => "copy");
  const texts = () => Object.fromEntries([...entries].map(([path, { bytes }]) => [path, textOf(bytes)]));
  return { tab, texts };
}

test("any work comes back from its zip as it was", async () => {
  const { pack, unpack } = await load("bundle");
  const roll = dice(1);
  for (let round = 0; round < 25; round++) {
    const work = new Map();
    for (let n = roll(6); n > 0; n--) {
      const path = ["", "es/", "es/.samuel-agents/", "año 2/"][roll(4)] + ["lección", "🙂", "a b", "x"][roll(4)] + [".ipynb", ".data", ""][roll(3)];
      const spread = 1 + roll(256);
      work.set(path, { bytes: Uint8Array.from({ length: roll(3) * roll(9000) }, () => roll(spread)), origin: roll(2) ? `o${n}` : undefined });
    }
    assert.deepEqual(await unpack("w.zip", await whole(pack(work)), nowhere), { work, missing: 0 });
  }
});

test("a zip with a byte changed or its end cut off is refused, or else is read right", async () => {
  const { unpack } = await load("bundle");
  const good = fixture("version-1.zip");
  const want = await unpack("w.zip", good, nowhere);
  const roll = dice(2);
  let refused = 0;
  for (let round = 0; round < 300; round++) {
    const bad = good.slice(0, round % 5 ? good.length : roll(good.length));
    bad[roll(good.length)] ^= 1 << roll(8);
    const got = await unpack("w.zip", bad, nowhere).catch((/** @type {any} */ error) => assert.ok(error.reason, error));
    if (got) assert.deepEqual(got, want);
    else refused++;
  }
  assert.ok(refused > 150);
});

test("version 1 opens whole, also as other programs pack it again", async () => {
  const { unpack } = await load("bundle");
  const first = await unpack("w.zip", fixture("version-1.zip"), nowhere);
  assert.deepEqual([...first.work.keys()], ["es/.samuel-agents/03.data", "es/03-samuel.ipynb", "es/mi lección.ipynb", "scripts/players/x.go"]);
  assert.deepEqual(first.work.get("scripts/players/x.go"), { bytes: bytesOf("package main // ¡mío!\n"), origin: "1-2-3" });
  for (const name of ["repacked-mac.zip", "repacked-windows.zip", "repacked-zip64.zip"]) {
    assert.deepEqual(await unpack(name, fixture(name), nowhere), first, name);
  }
});

test("what cannot be restored is refused by its cause", async () => {
  const [{ unpack }, { zip }] = await Promise.all([load("bundle"), load("zip")]);
  const zipOf = (/** @type {Record<string, string>} */ files) => whole(zip(Object.entries(files).map(([name, text]) => ({ name, bytes: bytesOf(text) }))));
  const manifest = (version = 1, files = [{ path: "a.go" }]) => ({ "samuel-work.json": JSON.stringify({ format: "samuel-work", version, files }) });
  /** @type {[string, string, Uint8Array][]} */
  const cases = [
    ["foreign", "photos.zip", await zipOf({ "a.jpg": "x" })],
    ["foreign", "essay.pdf", bytesOf("%PDF")],
    ["newer", "w.zip", await zipOf(manifest(2))],
    ["newer", "a.ipynb", bytesOf('{"nbformat": 5}')],
    ["damaged", "w.zip", await zipOf({ "samuel-work.json": "{" })],
    ["damaged", "w.zip", await zipOf({ ...manifest(), "../a.go": "" })],
    ["damaged", "w.zip", bytesOf("")],
    ["damaged", "a.ipynb", bytesOf(JSON.stringify(notebook(code("x"))).slice(0, -9))],
  ];
  for (const [reason, name, bytes] of cases) await assert.rejects(unpack(name, bytes, nowhere), { reason }, name);
  assert.equal((await unpack("w.zip", await zipOf(manifest()), nowhere)).missing, 1);
});

test("a single notebook goes to its lesson's place, or else keeps its name", async () => {
  const { unpack } = await load("bundle");
  const bytes = bytesOf("\ufeff" + JSON.stringify(notebook(code("x"))));
  const placed = await unpack("Ana (SAMUEL 03).ipynb", bytes, (/** @type {string[]} */ ...[lesson, language]) => `${language}/${lesson}.ipynb`);
  assert.deepEqual([...placed.work.keys()], ["es/03.ipynb"]);
  assert.deepEqual([...(await unpack("mine.ipynb", bytes, nowhere)).work.keys()], ["mine.ipynb"]);
});

test("opening and saving is not work, but typing and running are", async () => {
  const { fingerprint } = await load("rules");
  const of = (/** @type {object} */ value) => fingerprint("a.ipynb", bytesOf(JSON.stringify(value)));
  const original = of(notebook(code(["a\n", "b"])));
  const saved = notebook(code("a\nb", { id: "1", execution_count: null, metadata: { trusted: true, collapsed: true } }), code(""));
  assert.equal(of({ ...saved, metadata: { kernelspec: {}, samuel: { language: "es", lesson: "03" } } }), original);
  for (const cell of [code("a\nc"), code("a\nb", { outputs: [{ text: "1" }] }), code("a\nb", { cell_type: "markdown" })]) {
    assert.notEqual(of(notebook(cell)), original);
  }
  assert.equal(fingerprint("a.go", bytesOf("a\r\nb")), fingerprint("a.go", bytesOf("a\nb")));
});

test("names of copies and of downloads", async () => {
  const { copyName, signedName } = await load("rules");
  assert.equal(copyName("es/03.ipynb", "copia", 1), "es/03 copia.ipynb");
  assert.equal(copyName("es/03 copia 2.ipynb", "copy", 3), "es/03 copy 3.ipynb");
  assert.equal(copyName("v1.0/.notes", "copy", 1), "v1.0/.notes copy");
  assert.equal(signedName(" ../Iñaki <b>O'Neil:_1_ ", "03-samuel (1)", ".ipynb"), "Iñaki b O'Neil 1 (SAMUEL 03-samuel 1).ipynb");
});

test("a correction reaches an untouched file, and is offered once for a touched one", async () => {
  const published = { "opened.go": "1", "undone.go": "1", "mine.go": "1" };
  const [{ tab, texts }, { fingerprint }] = await Promise.all([school(published), load("rules")]);
  const monday = tab();
  for (const [path, versions] of Object.entries({ "opened.go": ["1"], "undone.go": ["oops", "1"], "mine.go": ["work"] })) {
    await monday.review(path);
    let base = "1";
    for (const text of versions) {
      await monday.save(path, bytesOf(text), [fingerprint(path, bytesOf(base))]);
      base = text;
    }
  }
  assert.equal(await tab().review("mine.go"), false);
  Object.assign(published, { "opened.go": "2", "undone.go": "2", "mine.go": "2" });
  assert.deepEqual(await Promise.all(Object.keys(published).map((path) => tab().review(path))), [false, false, true]);
  assert.deepEqual(texts(), { "undone.go": "2", "mine.go": "work" });
  await tab().decline("mine.go");
  assert.equal(await tab().review("mine.go"), false);
  published["mine.go"] = "3";
  assert.equal(await tab().review("mine.go"), true);
  assert.equal(await tab().startAfresh("mine.go"), "mine copy.go");
  assert.equal(await tab().startAfresh("mine.go"), undefined);
  assert.deepEqual(texts(), { "undone.go": "2", "mine.go": "3", "mine copy.go": "work" });
});

test("whatever tabs, teachers and restores do, every line that was saved is in some file", async () => {
  const { fingerprint } = await load("rules");
  for (let seed = 1; seed <= 150; seed++) {
    const roll = dice(seed);
    const published = { "a.go": "edition 0" };
    const { tab, texts } = await school(published);
    const open = async () => {
      const desk = tab();
      await desk.review("a.go");
      return { desk, path: "a.go", text: texts()["a.go"] ?? published["a.go"] };
    };
    const tabs = [await open(), await open()];
    const lines = [];
    for (let step = 1; step < 30; step++) {
      const [t, line, what] = [tabs[roll(2)], `<${step}>`, roll(9)];
      if (what < 5) {
        const text = what ? t.text + line : t.text;
        const { path, newer } = await t.desk.save(t.path, bytesOf(text), [fingerprint(t.path, bytesOf(t.text))], what > 0);
        Object.assign(t, { path, text: newer ? textOf(newer.bytes) : text });
        if (what) lines.push(line);
      } else if (what === 5) published["a.go"] = `edition ${step}`;
      else if (what === 6) Object.assign(t, await open());
      else if (what === 7) await t.desk.startAfresh("a.go");
      else {
        const work = new Map([["a.go", { bytes: bytesOf(line) }]]);
        await t.desk.restore(work);
        const once = texts();
        await t.desk.restore(work);
        assert.deepEqual(texts(), once);
        lines.push(line);
      }
      for (const saved of lines) assert.ok(Object.values(texts()).join().includes(saved), `seed ${seed} loses ${saved} at step ${step}`);
    }
  }
});

test("a restored agent is set aside beside the one in use", async () => {
  const { tab, texts } = await school({});
  const path = "es/.samuel-agents/03.json";
  const record = (/** @type {object} */ now, /** @type {object[] | null} */ aside) => ({ format: "samuel-training", version: 1, now, aside });
  const restore = (/** @type {object} */ r) => tab().restore(new Map([[path, { bytes: bytesOf(JSON.stringify(r)) }]]));
  await restore(record({ sum: "7", count: 10 }, null));
  const yesterday = record({ sum: "9", count: 500 }, [{ sum: "8", count: 50, number: 4 }, { sum: "7", count: 10, number: 5 }]);
  assert.deepEqual(await restore(yesterday), { restored: [path], copies: [] });
  assert.deepEqual(await restore(yesterday), { restored: [], copies: [] });
  assert.deepEqual(JSON.parse(texts()[path]), record({ sum: "7", count: 10 }, [{ sum: "8", count: 50, number: 1 }, { sum: "9", count: 500, number: 2 }]));
});

test("both languages name the same things in each sentence", async () => {
  const { catalogue: { en, es } } = await load("words");
  for (const key of Object.keys(en)) assert.deepEqual(es[key].match(/\{\d\}/g), en[key].match(/\{\d\}/g), key);
});
