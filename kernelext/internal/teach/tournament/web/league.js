/** @typedef {{request(method: string, path: string, body?: object): Promise<Response>, notify(problem: unknown): void, confirmed(element: HTMLElement): boolean}} Requests */
const { confirmed, notify, request } = /** @type {Requests} */ (await import(new URL("request.js", import.meta.url).href));

const choices = /** @type {HTMLFormElement | null} */ (document.querySelector("#choices"));

/** @param {HTMLFormElement} form */
function saveChoices(form) {
  const fields = new FormData(form);
  return request("PUT", "league/settings", { game: fields.get("game"), games: Number(fields.get("games")), nicknames: fields.has("nicknames") });
}

// Students' entries are tried in the chosen game, so a choice is kept before any league is run.
choices?.addEventListener("change", () => { void saveChoices(choices).then(() => notify(""), notify); });
choices?.addEventListener("submit", (event) => {
  event.preventDefault();
  void saveChoices(choices).then(() => request("POST", "league/run")).then(() => location.reload(), notify);
});

for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-remove]"))) {
  button.addEventListener("click", () => {
    if (!button.dataset.confirm || confirmed(button)) void request("DELETE", button.dataset.remove ?? "").then(() => location.reload(), notify);
  });
}

/** Shows the page afresh when a league starts or ends, which may be in another window. */
async function follow() {
  const bar = /** @type {HTMLProgressElement | null} */ (document.querySelector("#playing progress"));
  try {
    const { running, done, round } = await (await request("GET", "league/run")).json();
    if (running !== Boolean(bar) || String(round) !== /** @type {HTMLElement} */ (document.querySelector("#league")).dataset.round) location.reload();
    if (bar) bar.value = done;
  } catch (problem) {
    notify(problem);
  }
  setTimeout(follow, bar ? 500 : 2000);
}

void follow();
