// Tests the rules that keep a student's machines and the class server alike. Random cases are seeded.
const assert = require("node:assert/strict");
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { test } = require("node:test");
const { pathToFileURL } = require("node:url");

/** @param {string} name */
const load = (name) => import(pathToFileURL(join(__dirname, "../../extension", `${name}.js`)).href);

/** @param {number} seed */
const dice = (seed) => (/** @type {number} */ sides) => Math.floor(((seed = (seed * 48271 + 11) % 2147483647) / 2147483647) * 1e6) % sides;

const bytesOf = (/** @type {string} */ text) => new TextEncoder().encode(text);
const textOf = (/** @type {Uint8Array} */ bytes) => new TextDecoder().decode(bytes);

/** A server that follows package locker's rules, and the machines of one student. A version is the file's text. */
async function school() {
  const [{ Desk }, { Mirror }, { Trouble }, { copyName }] = await Promise.all(["work/desk", "class/mirror", "class/server", "work/rules"].map(load));
  let clock = 0;
  const now = () => new Date(++clock).toISOString();
  const server = {
    files: new Map(),
    writes: 0,
    /** @type {() => unknown} runs before each request arrives, and again before its answer does */
    network: () => undefined,
    texts: () => Object.fromEntries([...server.files.values()].filter(({ deleted }) => !deleted).map(({ path, version }) => [path, version])),
  };
  const route = (/** @type {Function} */ serve) => async (/** @type {unknown[]} */ ...args) => {
    await server.network();
    const answer = serve(...args);
    await server.network();
    return answer;
  };
  const put = (/** @type {any} */ file) => server.files.set(file.path, { ...file, time: now() }).get(file.path);
  const routes = {
    list: route(() => [...server.files.values()]),
    read: route((/** @type {any} */ { version }) => bytesOf(version)),
    write: route((/** @type {string} */ path, /** @type {string} */ base, /** @type {string} */ note, /** @type {Uint8Array} */ bytes) => {
      const [version, texts] = [textOf(bytes), server.texts()];
      server.writes++;
      if (version === "huge") throw new Trouble(413, "too big");
      if ([undefined, base, version].includes(texts[path])) return { file: put({ path, version, note }) };
      let n = 1;
      while (![undefined, version].includes(texts[copyName(path, "copy", n)])) n++;
      return { file: put({ path: copyName(path, "copy", n), version }), conflict: server.files.get(path) };
    }),
    remove: route((/** @type {string} */ path, /** @type {string} */ base) =>
      ({ file: server.files.get(path).version === base ? put({ path, version: "", deleted: true }) : server.files.get(path) })),
  };

  function machine() {
    const [entries, agreed] = [new Map(), new Map()];
    const store = {
      read: async (/** @type {string} */ path) => entries.get(path),
      times: async () => new Map([...entries].map(([path, { modified }]) => [path, modified])),
      async update(/** @type {string} */ path, /** @type {Function} */ change) {
        const entry = change(entries.get(path));
        if (entry === null) entries.delete(path);
        return entry ? entries.set(path, { ...entry, modified: now() }).get(path).modified : undefined;
      },
    };
    const ledger = {
      all: async () => new Map(agreed),
      read: async (/** @type {string} */ path) => agreed.get(path),
      write: async (/** @type {string} */ path, /** @type {unknown} */ next) => (next ? agreed.set(path, next) : agreed.delete(path)),
    };
    const mirror = new Mirror(new Desk(store, { files: {} }, () => "copy"), ledger, routes, () => {});
    return {
      mirror,
      entries,
      sync: () => mirror.catchUp(() => {}),
      write: (/** @type {string} */ path, /** @type {string} */ text) => store.update(path, () => ({ bytes: bytesOf(text) })),
      remove: (/** @type {string} */ path) => mirror.removing(path).then(() => entries.delete(path)),
      texts: () => Object.fromEntries([...entries].map(([path, { bytes }]) => [path, textOf(bytes)])),
    };
  }
  const down = () => {
    throw new Trouble(0);
  };
  return { server, down, machine, a: machine(), b: machine() };
}

test("work follows a student between machines, and so does deleting it", async () => {
  const { server, a, b } = await school();
  await a.write("x.go", "one");
  assert.deepEqual(await a.mirror.waiting(), ["x.go"]);
  for (const one of [a, b, a, b]) await one.sync();
  assert.deepEqual([b.texts(), await a.mirror.waiting(), server.writes], [{ "x.go": "one" }, [], 1]);
  await b.remove("x.go");
  for (const one of [b, a]) await one.sync();
  assert.deepEqual([a.texts(), server.texts()], [{}, {}]);
});

test("two machines that change a file keep both versions, and a change outlives a deletion", async () => {
  const { server, a, b } = await school();
  for (const path of ["x.go", "y.go", "z.go"]) await a.write(path, "old");
  for (const one of [a, b]) await one.sync();
  await Promise.all([a.write("x.go", "a"), b.write("x.go", "b"), a.remove("y.go"), b.write("y.go", "b"), a.write("z.go", "a"), b.remove("z.go")]);
  for (const one of [a, b, a]) await one.sync();
  for (const one of [a, b, server]) assert.deepEqual(one.texts(), { "x.go": "a", "x copy.go": "b", "y.go": "b", "z.go": "a" });
});

test("a save whose answer was lost is no conflict", async () => {
  const { server, down, a } = await school();
  await a.write("x.go", "one");
  server.network = () => server.writes > 0 && down();
  await assert.rejects(a.sync());
  server.network = () => {};
  await a.write("x.go", "two");
  await a.sync();
  assert.deepEqual(server.texts(), { "x.go": "two" });
});

test("a browser that forgets a file deletes nothing, and neither does a server that goes back to a backup", async () => {
  const { server, a } = await school();
  await a.write("x.go", "one");
  await a.sync();
  const backup = new Map(server.files);
  a.entries.clear();
  await a.sync();
  assert.deepEqual(a.texts(), { "x.go": "one" });
  await Promise.all([a.write("x.go", "two"), a.write("y.go", "new")]);
  await a.sync();
  server.files = backup;
  await a.sync();
  assert.deepEqual(server.texts(), { "x.go": "one", "x copy.go": "two", "y.go": "new" });
});

test("a file that is refused holds up no other, and is not sent over and over", async () => {
  const { server, a } = await school();
  await Promise.all([a.write("a.bin", "huge"), a.write("b.go", "fine")]);
  await a.sync();
  await a.sync();
  assert.deepEqual([server.texts(), server.writes, await a.mirror.waiting()], [{ "b.go": "fine" }, 2, ["a.bin"]]);
  await a.remove("a.bin");
  await a.sync();
  assert.equal(a.mirror.refused.size, 0);
});

test("an agent that was trained on two machines keeps both trainings in one record", async () => {
  const { server, a, b } = await school();
  const path = "en/.samuel-agents/x.json";
  const record = (/** @type {string} */ sum) => JSON.stringify({ format: "samuel-training", version: 1, now: { sum, count: 5 } });
  await Promise.all([a.write(path, record("a")), b.write(path, record("b"))]);
  for (const one of [a, b, a]) await one.sync();
  assert.deepEqual(Object.keys(server.texts()), [path]);
  const { now, aside } = JSON.parse(a.texts()[path]);
  assert.deepEqual([now.sum, aside[0].sum], ["b", "a"]);
});

test("whatever the network does, and whoever types meanwhile, no line is lost and all machines end alike", async () => {
  for (let seed = 1; seed <= 200; seed++) {
    const roll = dice(seed);
    const { server, down, machine } = await school();
    const machines = [machine(), machine(), machine()];
    /** @type {string[]} */
    const lines = [];
    const type = () => {
      const [one, path] = [machines[roll(3)], ["x.go", "y.go"][roll(2)]];
      lines.push(`<${lines.length}>`);
      return one.write(path, (one.texts()[path] ?? "") + lines.at(-1));
    };
    const busy = new Set();
    const sync = async () => {
      const one = machines[roll(3)];
      if (busy.has(one)) return;
      busy.add(one);
      await one.sync().catch((/** @type {any} */ error) => assert.equal(error.status, 0, error.stack));
      busy.delete(one);
    };
    server.network = () => [down, type, sync][roll(14)]?.();
    for (let step = 0; step < 20; step++) await [type, sync][roll(2)]();
    server.network = () => {};
    for (const one of [...machines, ...machines]) await one.sync();
    const kept = Object.values(server.texts()).join();
    assert.deepEqual(lines.filter((line) => !kept.includes(line)), [], `seed ${seed}`);
    for (const one of machines) assert.deepEqual([one.texts(), await one.mirror.waiting()], [server.texts(), []], `seed ${seed}`);
  }
});

test("a notebook offers the league the scripts that its cells write", async () => {
  const { playersIn } = await load("class/players");
  const cells = [
    { cell_type: "markdown", source: "%%writefile no.go\ntext" },
    { cell_type: "code", source: ["%%writefile ../players/me.go\n", "package main\n"] },
    { cell_type: "code", source: "%%writefile notes.txt\nhello" },
  ];
  assert.deepEqual(playersIn("en/16.ipynb", bytesOf(JSON.stringify({ cells }))), new Map([["players/me.go", "package main\n"]]));
  assert.deepEqual(playersIn("a/yo.go", bytesOf("package main")), new Map([["a/yo.go", "package main"]]));
});

test("a script is entered with the newest text of each Go file beside it", async () => {
  const { entryFor } = await load("class/players");
  const mine = new Map(Object.entries({ "p/me.go": "stale", "p/cell.go": "stale", "p/saved.go": "saved", "p/notes.txt": "", "p/old/x.go": "", "p/huge.go": "x".repeat(1 << 20) }));
  const desk = {
    store: { times: async () => mine, read: async (/** @type {string} */ path) => (mine.has(path) ? { bytes: bytesOf(mine.get(path) ?? "") } : undefined) },
    site: { files: { "p/saved.go": {}, "p/given.go": {}, "q/other.go": {} }, fetch: async () => bytesOf("the teacher's") },
  };
  assert.deepEqual(await entryFor("p/me.go", new Map([["p/me.go", "move"], ["p/cell.go", "cell"]]), desk), {
    file: "me.go",
    source: "move",
    beside: [{ name: "cell.go", text: "cell" }, { name: "saved.go", text: "saved" }, { name: "given.go", text: "the teacher's" }],
  });
});

test("a machine with the first ledger knows which side changed each file", async () => {
  const { nextStep, onFetch } = await load("class/mirror");
  const ledger = JSON.parse(readFileSync(join(__dirname, "ledger1.json"), "utf8"));
  const there = (/** @type {string} */ version) => ({ version, time: "2026-10-05T11:00:00Z" });
  const { modified } = ledger["en/nim.ipynb"];
  assert.deepEqual([
    nextStep(modified, ledger["en/nim.ipynb"], there("3")),
    nextStep("2026-10-06T09:00:00.000Z", ledger["en/nim.ipynb"], there("3")),
    nextStep(modified, ledger["en/nim.ipynb"], there("4")),
    nextStep(undefined, ledger["old.go"], there("1")),
  ], ["nothing", "send", "fetch", "deleteThere"]);
  const [unanswered] = ledger["me.go"].sent;
  assert.equal(onFetch({ print: "later" }, { print: unanswered }, ledger["me.go"], there("5")), "mine");
  assert.equal(onFetch({ print: ledger["me.go"].print }, { print: "other" }, ledger["me.go"], there("5")), "theirs");

  const { ledgerBeside } = await load("class/ledger");
  /** @type {Record<string, any>} */
  const tables = { ledger1: ledger };
  const files = { ready() {}, config: () => ({}), driver() {}, createInstance: (/** @type {any} */ { storeName }) => ({ getItem: (/** @type {string} */ path) => tables[storeName][path] }) };
  assert.deepEqual(await ledgerBeside(Promise.resolve(files)).read("me.go"), ledger["me.go"]);
});
