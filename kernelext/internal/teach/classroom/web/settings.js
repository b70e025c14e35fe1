import { confirmed, find, notify, request } from "./request.js";

/**
 * Changes something about the class, and shows the result.
 * @param {string} path
 * @param {object} [body]
 * @param {string} [then] The page to go to, if not this one.
 * @returns {Promise<boolean>} Whether the server took it.
 */
async function change(path, body, then) {
  try {
    await request("POST", `class/${path}`, body);
  } catch (error) {
    notify(error);
    return false;
  }
  document.querySelector("form")?.reset();
  if (then) location.assign(then);
  else location.reload();
  return true;
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  if (target.matches("#print button")) print();
  if (target.dataset.act && (!target.dataset.confirm || confirmed(target))) change(target.dataset.act, undefined, target.dataset.then);
});

document.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const file = target.files?.[0];
  if (file) {
    await change(`worksheet?name=${encodeURIComponent(file.name)}`, file);
    target.value = "";
  } else if (target.id === "closed" && !(await change("door", { closed: target.checked }))) {
    target.checked = !target.checked;
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  /** @type {HTMLTextAreaElement} */ const names = find("#list textarea");
  change("list", { names: names.value });
});

/** Follows the getting of the lessons, without disturbing what the teacher is typing. */
async function followPreparation() {
  const fresh = new DOMParser().parseFromString(await (await request("GET", "settings")).text(), "text/html");
  const [shown, now] = [document, fresh].map((page) => page.querySelector("#lab-state"));
  if (shown && now && shown.innerHTML !== now.innerHTML) shown.replaceChildren(...now.childNodes);
}

setInterval(() => document.querySelector("[data-waiting]") && followPreparation().catch(notify), 3000);
