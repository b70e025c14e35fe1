import { goOn, showLessons, welcome } from "./account.js";
import { focusBoard, plays } from "./board.js";
import { editFor, homeGame, setUpEditor } from "./editor.js";
import { Refusal, confirmed, find, notify, request } from "./request.js";

/**
 * @typedef {object} Agent
 * @property {string} nickname
 * @property {string} code
 * @property {string} tag
 * @property {number} revision Grows whenever the agent does.
 * @property {number} episodes
 * @property {string} status
 * @property {boolean} busy
 * @property {boolean} rewarded
 * @property {boolean} hasPlayer
 * @property {Record<string, string>} counters
 * @property {Record<string, string | number | null>} settings
 */

/**
 * What the server answers: the agent, and whichever views have changed.
 * @typedef {{agent: Agent, turn?: number, foe?: string, scripts?: Record<string, string>} & Record<string, any>} Reply
 */

/** @type {HTMLFormElement} */ const gameForm = find("#game");
/** @type {HTMLFormElement} */ const settingsForm = find("#settings");
/** @type {HTMLFormElement} */ const joinForm = find("#join");
/** @type {HTMLFormElement} */ const signInForm = find("#sign-in");
/** @type {HTMLElement[]} */ const tabs = [...document.querySelectorAll("[role=tab]")].map((tab) => /** @type {HTMLElement} */ (tab));

/** @type {Agent | undefined} */
let agent;
/** @type {number | undefined} The revision of the agent that the curve and the table show. */
let shown;
/** @type {Reply | undefined} The reply that the board shows. */
let table;
/** @type {string | null | undefined} The move that had the keyboard, on a board that has been replaced. */
let place;
/** @type {Record<"game" | "job", Map<string, Promise<unknown>>>} The work of each sort that is under way, by name. */
const pending = { game: new Map(), job: new Map() };

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 * @returns {HTMLInputElement}
 */
function field(form, name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

/** @param {Reply} reply */
function draw(reply) {
  if (JSON.stringify(agent?.settings) !== JSON.stringify(reply.agent.settings)) {
    for (const [name, value] of Object.entries(reply.agent.settings)) field(settingsForm, name).value = String(value ?? "");
  }
  if (agent?.revision !== reply.agent.revision) {
    for (const name of ["step", "audit"]) find(`#${name}`).replaceChildren();
    document.querySelector("#tried [data-view=duel]")?.remove();
  }
  agent = reply.agent;
  if ("curve" in reply) shown = agent.revision;
  if (reply.scripts) openEditor(reply.drafts, reply.scripts);
  showWork();
  find("#tag").textContent = agent.tag;
  find("#nickname").textContent = agent.nickname;
  for (const code of document.querySelectorAll(".secret")) if (code.textContent !== agent.code) code.textContent = agent.code;
  find("#counters").dataset.status = agent.status;
  find("#rewarded").hidden = !agent.rewarded;
  find("option[value=script]").toggleAttribute("disabled", !agent.hasPlayer);
  for (const [name, text] of Object.entries(agent.counters)) {
    const counter = find(`[data-counter=${name}]`);
    if (counter.textContent !== text) counter.textContent = text;
  }
  for (const name of ["curve", "table", "step", "audit"]) {
    if (name in reply) find(`#${name}`).innerHTML = reply[name];
  }
  for (const wide of document.querySelectorAll(".samuel .wide")) wide.setAttribute("tabindex", "0");
}

/**
 * Keeps the keyboard's place on the board, which is drawn afresh.
 * @param {Reply} reply
 */
function drawBoard(reply) {
  const board = find("#board");
  if (reply.turn === table?.turn && reply.board === table?.board) return; // a piece that is held stays so
  const focused = board.querySelector(":focus-visible");
  if (focused) place = focused.getAttribute("data-move");
  else if (document.activeElement !== document.body) place = undefined;
  table = reply;
  board.innerHTML = reply.board;
  board.ariaLive = board.querySelector(".chess") ? "off" : "polite"; // a chessboard reads out its news, and not its 64 squares
  field(gameForm, "foe").value = reply.foe ?? "agent";
  field(gameForm, "game").value = reply.game;
  find("#play").toggleAttribute("data-home", reply.game === homeGame);
  find("option[value=agent]:not([name=starter] *)").toggleAttribute("disabled", reply.game !== homeGame);
  for (const note of document.querySelectorAll(".elsewhere")) note.toggleAttribute("hidden", reply.game === homeGame);
  editFor(reply.game);
  if (place === undefined || reply.thinking) return;
  focusBoard(place);
  place = undefined;
}

/**
 * Makes a request and draws its reply. A student whom the server does not know is asked to join.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Reply>}
 */
async function ask(method, path, body) {
  const before = agent;
  try {
    const reply = await (await request(method, `api/${path}`, body)).json();
    const overtaken = agent && agent !== before && agent.revision > reply.agent.revision;
    if (!overtaken) draw(reply);
    if (reply.turn !== undefined) drawBoard(reply);
    showJoin(false);
    return reply;
  } catch (error) {
    if (error instanceof Refusal && error.status === 401) showJoin(true);
    throw error;
  }
}

/** @param {boolean} joining */
function showJoin(joining) {
  const arriving = joining && joinForm.hidden;
  joinForm.hidden = signInForm.hidden = !joining;
  find("#class").hidden = joining;
  if (joining) agent = undefined;
  if (arriving) field(joinForm, "nickname").focus();
}

/** Says whether a job is under way, be it one that this page asked for before a reload. */
function showWork() {
  find("#working").textContent = pending.job.size > 0 || agent?.busy ? (find("#working").dataset.text ?? "") : "";
  document.body.toggleAttribute("data-busy", pending.game.size + pending.job.size > 0);
}

/**
 * Does some work, unless it is under way already: a double click counts once. The server puts different jobs in order.
 * @param {"game" | "job"} sort
 * @param {string} name
 * @param {() => Promise<unknown>} work
 */
async function act(sort, name, work) {
  if (pending[sort].has(name)) return;
  notify("");
  const done = work().catch(notify);
  pending[sort].set(name, done);
  showWork();
  await done;
  pending[sort].delete(name);
  showWork();
}

/**
 * Makes a request about the game. If the opponent then has to think, the board says so while it does.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
async function askTable(method, path, body) {
  const reply = await ask(method, `${path}?early`, body);
  if (reply.thinking) await ask("GET", "game");
}

/** Draws again what depends on the agent's values. */
async function afterLearning() {
  await askTable("GET", "game");
  if (!find("#verdict").hidden) await ask("GET", "audit");
}

/**
 * Trains, unless the agent is busy.
 * @param {string} path
 * @param {object} body
 */
function learn(path, body) {
  if (pending.job.size === 0) act("job", "learn", () => ask("POST", path, body).then(afterLearning));
}

/** @param {HTMLElement} chosen */
function select(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", String(tab === chosen));
    tab.tabIndex = tab === chosen ? 0 : -1;
    find(`#${tab.getAttribute("aria-controls")}`).hidden = tab !== chosen;
  }
  if (chosen.id === "tab-audit") ask("GET", "audit").catch(notify);
}

/**
 * Starts the game that the form describes, once the opponent has finished thinking.
 * @param {string} name
 * @param {boolean} [foeChosen] If not, the server picks the opponent that the student would expect.
 */
function newGame(name, foeChosen = false) {
  const { foe, ...rest } = Object.fromEntries(new FormData(gameForm));
  const wanted = foeChosen ? { foe, ...rest } : rest;
  act("game", name, async () => {
    await Promise.all(pending.game.values());
    await askTable("POST", "game", wanted);
    if (find("#game button").matches(":focus-visible")) focusBoard(null);
    document.querySelector("#board .chess")?.scrollIntoView({ block: "nearest" });
  });
}

/** @param {HTMLElement} button */
function press(button) {
  const { answer, move = answer, train, whole } = button.dataset;
  if (move) {
    if (pending.game.size > 0) return;
    act("game", "move", () => askTable("POST", "move", { turn: table?.turn, move }).catch((error) => ask("GET", "game").then(() => Promise.reject(error))));
  } else if (train) {
    if (!find("#notes").hidden) select(find("#tab-curve"));
    learn("train", { episodes: Number(train) });
  } else if (whole) {
    learn("step", { whole: whole === "true" });
  } else if (button.id === "reset" && confirmed(button)) {
    act("job", "reset", () => ask("POST", "reset").then(afterLearning));
  } else if (button.id === "beat") {
    select(find("#tab-audit"));
    find("#tab-audit").focus();
  } else if (tabs.includes(button)) {
    select(button);
  }
}

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("button");
  if (button && (!button.dataset.move || plays(event))) press(button);
});

find("[role=tablist]").addEventListener("keydown", (event) => {
  const at = tabs.indexOf(/** @type {HTMLElement} */ (event.target));
  const to = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
  const tab = to === undefined ? undefined : tabs.at(to % tabs.length);
  if (tab) {
    event.preventDefault();
    tab.focus();
    select(tab);
  }
});

gameForm.addEventListener("change", ({ target, timeStamp }) => newGame(`choice ${timeStamp}`, target === field(gameForm, "foe")));
gameForm.addEventListener("submit", (event) => {
  event.preventDefault();
  newGame("again");
});

field(settingsForm, "method").addEventListener("change", () => {
  for (const name of ["alpha", "gamma", "epsilon"]) field(settingsForm, name).value = "";
});
settingsForm.addEventListener("input", () => (field(settingsForm, "done").value = ""));
settingsForm.addEventListener("submit", (event) => {
  event.preventDefault();
  const method = field(settingsForm, "method").value;
  if (agent?.episodes && method !== agent.settings.method && !confirmed(settingsForm)) return;
  // An empty box is NaN, which JSON writes as null: the method's own value.
  const numbers = Object.fromEntries(["alpha", "gamma", "epsilon"].map((name) => [name, field(settingsForm, name).valueAsNumber]));
  const settings = { method, ...numbers };
  act("job", JSON.stringify(settings), async () => {
    await ask("PUT", "settings", settings).then(afterLearning);
    field(settingsForm, "done").value = settingsForm.dataset.done ?? "";
  });
});

find("#upload").addEventListener("change", async ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  const file = input.files?.[0];
  if (file && (!agent?.episodes || confirmed(input))) {
    await act("job", `upload ${file.name}`, () => ask("PUT", `agent?name=${encodeURIComponent(file.name)}`, file).then(afterLearning));
  }
  input.value = "";
});

const openEditor = setUpEditor((name, work) => act("job", name, work), (body) => ask("PUT", "script", body));

/** Draws everything afresh. */
async function enter() {
  await Promise.all([afterLearning(), ask("GET", "views"), showLessons()]);
}

/** @param {unknown} error A student who has yet to join is shown the form, and needs no warning. */
function notifyMember(error) {
  if (!(error instanceof Refusal && error.status === 401)) notify(error);
}

joinForm.addEventListener("submit", (event) => {
  event.preventDefault();
  act("job", "join", () => ask("POST", "join", { nickname: field(joinForm, "nickname").value }).then(enter).then(welcome));
});

signInForm.addEventListener("submit", (event) => {
  event.preventDefault();
  act("job", "join", async () => {
    await ask("POST", "sign-in", { code: field(signInForm, "code").value });
    signInForm.reset();
    await enter().then(goOn);
  });
});

/**
 * Tells the teacher that the student is here, and notices what has happened elsewhere:
 * a reset, a training that ended, a server that was started again.
 */
async function checkIn() {
  if (pending.job.size > 0) return;
  const reply = await ask("GET", "status");
  if (pending.job.size + pending.game.size > 0) return;
  if (reply.agent.revision !== shown) await enter();
  else if (!table || table.thinking) await ask("GET", "game");
  else await showLessons();
}

select(tabs[0]);
setInterval(() => checkIn().catch(notifyMember), 5000);
document.addEventListener("visibilitychange", () => checkIn().catch(notifyMember));
act("job", "enter", () => enter().catch(notifyMember));
