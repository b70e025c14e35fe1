import { confirmed, find, notify, request } from "./request.js";

/** @type {HTMLInputElement} */ const project = find("#project");

let drawn = "";

/** Draws the class if it has changed, and keeps the keyboard's place in it. */
async function refresh() {
  const projected = project.checked;
  const html = await (await request("GET", projected ? "class/rows?projector" : "class/rows")).text();
  if (html === drawn || projected !== project.checked) return;
  const focused = document.activeElement?.getAttribute("data-act");
  find("#rows").innerHTML = drawn = html;
  if (focused) find(`[data-act="${focused}"]`)?.focus();
}

/** Keeps the projector's view in the address and in the link to the other language, so that neither brings the names back. */
function rememberView() {
  /** @type {HTMLAnchorElement} */ const language = find("#language");
  const suffix = project.checked ? "&projector" : "";
  history.replaceState(null, "", `?lang=${document.documentElement.lang}${suffix}`);
  language.search = `?lang=${language.lang}${suffix}`;
}

project.addEventListener("change", () => {
  rememberView();
  refresh().catch(notify);
});

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.act && confirmed(target)) {
    request("POST", `class/${target.dataset.act}`).then(refresh).catch(notify);
  }
});

setInterval(() => refresh().catch(notify), 2000);
rememberView();
