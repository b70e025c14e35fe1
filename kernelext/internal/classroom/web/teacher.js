import { confirmed, find, notify, request } from "./request.js";

let drawn = "";

/** Draws the class if it has changed, and keeps the keyboard's place in it. */
async function refresh() {
  const html = await (await request("GET", "/class/rows")).text();
  if (html === drawn) return;
  const focused = document.activeElement?.getAttribute("data-act");
  find("#rows").innerHTML = drawn = html;
  if (focused) find(`[data-act="${focused}"]`)?.focus();
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.act && confirmed(target)) {
    request("POST", `/class/${target.dataset.act}`).then(refresh).catch(notify);
  }
});

setInterval(() => refresh().catch(notify), 2000);
refresh().catch(notify);
