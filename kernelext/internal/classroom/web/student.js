import { focusBoard, plays } from "./board.js";
import { editFor, setUpEditor } from "./editor.js";
import { Refusal, confirmed, find, notify, request } from "./request.js";

/**
 * @typedef {object} Agent
 * @property {string} nickname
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
/** @type {HTMLElement[]} */ const tabs = [...document.querySelectorAll("[role=tab]")].map((tab) => /** @type {HTMLElement} */ (tab));

/** @type {Agent | undefined} */
let agent;
let turn = 0;
let foeChosen = false;
/** How many requests of each sort are under way. */
const pending = { game: 0, job: 0 };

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
  agent = reply.agent;
  find("#nickname").textContent = agent.nickname;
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
  if (reply.turn !== undefined) drawBoard(reply);
}

/**
 * Keeps the keyboard's place on the board, which is drawn afresh.
 * @param {Reply} reply
 */
function drawBoard(reply) {
  const board = find("#board");
  const focused = board.querySelector(":focus-visible");
  turn = reply.turn ?? 0;
  board.ariaLive = reply.game === "chess" ? "off" : "polite"; // chess reads out its news, and not its 64 squares
  board.innerHTML = reply.board;
  field(gameForm, "foe").value = reply.foe ?? "agent";
  field(gameForm, "game").value = find("#play").dataset.game = reply.game;
  find("option[value=agent]:not([name=starter] *)").toggleAttribute("disabled", reply.game !== "tictactoe");
  for (const note of document.querySelectorAll(".elsewhere")) note.toggleAttribute("hidden", reply.game === "tictactoe");
  editFor(reply.game);
  if (focused) focusBoard(focused.getAttribute("data-move"));
}

/**
 * Makes a request and draws its reply. A student whom the server does not know is asked to join.
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Reply>}
 */
async function ask(method, path, body) {
  try {
    const reply = await (await request(method, `/api/${path}`, body)).json();
    draw(reply);
    return reply;
  } catch (error) {
    if (error instanceof Refusal && error.status === 401) showJoin(true);
    throw error;
  }
}

/** @param {boolean} joining */
function showJoin(joining) {
  const arriving = joining && joinForm.hidden;
  joinForm.hidden = !joining;
  find("#class").hidden = joining;
  if (joining) agent = undefined;
  if (arriving) field(joinForm, "nickname").focus();
}

/**
 * Does one thing of a sort at a time. Presses meanwhile are dropped.
 * @param {"game" | "job"} sort
 * @param {() => Promise<unknown>} work
 * @param {boolean} [urgent] Whether it goes ahead even so.
 */
async function act(sort, work, urgent = false) {
  if (pending[sort] > 0 && !urgent) return;
  const mark = (/** @type {number} */ change) => {
    pending[sort] += change;
    find("#working").textContent = pending.job > 0 ? (find("#working").dataset.text ?? "") : "";
    document.body.toggleAttribute("data-busy", pending.game + pending.job > 0);
  };
  mark(1);
  notify("");
  await work().catch(notify);
  mark(-1);
}

/** Draws again what depends on the agent's values. */
async function afterLearning() {
  await ask("GET", "game");
  if (!find("#verdict").hidden) await ask("GET", "audit");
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

function newGame() {
  act("game", async () => {
    await ask("POST", "game", Object.fromEntries(new FormData(gameForm)));
    if (find("#game button").matches(":focus-visible")) focusBoard(null);
    document.querySelector("#board .chess")?.scrollIntoView({ block: "nearest" });
  });
}

/** @param {HTMLElement} button */
function press(button) {
  const { answer, move = answer, train, whole } = button.dataset;
  if (move) {
    act("game", () => ask("POST", "move", { turn, move }).catch((error) => ask("GET", "game").then(() => Promise.reject(error))));
  } else if (train) {
    if (!find("#notes").hidden) select(find("#tab-curve"));
    act("job", () => ask("POST", "train", { episodes: Number(train) }).then(afterLearning));
  } else if (whole) {
    act("job", () => ask("POST", "step", { whole: whole === "true" }).then(afterLearning));
  } else if (button.id === "reset" && confirmed(button)) {
    find("#step").replaceChildren();
    act("job", () => ask("POST", "reset").then(afterLearning).then(newGame), true);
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

gameForm.addEventListener("change", ({ target }) => {
  const foe = field(gameForm, "foe");
  foeChosen ||= target === foe;
  // The opponent that another game gave by default is too strong a start for chess.
  if (!foeChosen && foe.value === "search:4" && target === field(gameForm, "game") && field(gameForm, "game").value === "chess") foe.value = "random";
  newGame();
});
gameForm.addEventListener("submit", (event) => {
  event.preventDefault();
  newGame();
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
  act("job", async () => {
    await ask("PUT", "settings", { method, ...numbers }).then(afterLearning);
    field(settingsForm, "done").value = settingsForm.dataset.done ?? "";
  });
});

find("#upload").addEventListener("change", async ({ target }) => {
  const input = /** @type {HTMLInputElement} */ (target);
  const file = input.files?.[0];
  if (file && (!agent?.episodes || confirmed(input))) {
    await act("job", () => ask("PUT", `agent?name=${encodeURIComponent(file.name)}`, file).then(afterLearning));
  }
  input.value = "";
});

const openEditor = setUpEditor((work) => act("job", work), (body) => ask("PUT", "script", body));

async function enter() {
  await ask("GET", "game");
  showJoin(false);
  const reply = await ask("GET", "views");
  openEditor(reply.agent.nickname, reply.scripts ?? {});
}

joinForm.addEventListener("submit", (event) => {
  event.preventDefault();
  act("job", () => ask("POST", "join", { nickname: field(joinForm, "nickname").value }).then(enter).then(() => find("#board").focus()));
});

/** Tells the teacher that the student is here, and notices a reset or a training that ended elsewhere. */
async function checkIn() {
  const before = agent?.episodes;
  if (before === undefined || pending.job > 0) return;
  const reply = await ask("GET", "status");
  if (reply.agent.episodes !== before && pending.job === 0) await ask("GET", "views").then(afterLearning);
}

select(tabs[0]);
setInterval(() => checkIn().catch(notify), 5000);
act("job", () => enter().catch((error) => error.status === 401 || notify(error)));
