// Every view that can be clicked brings this script, and the first one serves them all.
(() => {
  if (document.documentElement.hasAttribute("data-samuel-views")) return;
  document.documentElement.setAttribute("data-samuel-views", "");

  /**
   * Types an answer into the input box that the cell has opened, which may be a moment late.
   * @param {Element} view
   * @param {string} answer
   * @param {number} tries
   */
  function reply(view, answer, tries) {
    const box = view
      .closest(".jp-OutputArea")
      ?.querySelector(".jp-OutputArea-child:not(.jp-OutputArea-stdin-hiding) input.jp-Stdin-input");
    // A cell that was stopped leaves its box behind, with nobody to read it.
    const prompt = view.closest(".jp-CodeCell")?.querySelector(".jp-InputPrompt")?.textContent;
    if (prompt && !prompt.includes("*")) {
      view.setAttribute("data-ended", "");
    } else if (box instanceof HTMLInputElement) {
      box.value = answer;
      box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", code: "Enter", keyCode: 13, bubbles: true }));
    } else if (tries > 0 && view.isConnected) {
      setTimeout(reply, 50, view, answer, tries - 1);
    } else {
      view.removeAttribute("data-busy");
    }
  }

  /**
   * Shows one frame of a game, and moves the slider to it.
   * @param {Element} stepper
   * @param {number} wanted
   */
  function show(stepper, wanted) {
    const slider = /** @type {HTMLInputElement} */ (stepper.querySelector("input"));
    slider.valueAsNumber = wanted;
    stepper.setAttribute("data-stepped", "");
    stepper.querySelectorAll(".frame").forEach((frame, i) => frame.toggleAttribute("hidden", i !== slider.valueAsNumber));
    const line = stepper.getAttribute("data-positions")?.split("\n")[slider.valueAsNumber];
    if (line) setOut(stepper, line);
    stepper.dispatchEvent(new Event("samuel-step", { bubbles: true })); // for chess.js
  }

  /**
   * Puts a position on the one board of a checkers replay.
   * @param {Element} stepper
   * @param {string} line A letter for each square, the squares to mark, and the caption, with "|" between them.
   */
  function setOut(stepper, line) {
    const [letters = "", marked = "", caption = ""] = line.split("|");
    /** @type {Record<string, [string, string]>} */
    const discs = { x: ["black", "●"], o: ["white", "○"], X: ["black king", "♚"], O: ["white king", "♔"] };
    for (const cell of stepper.querySelectorAll("[data-square]")) {
      const square = cell.getAttribute("data-square") ?? "";
      const [className, textContent] = discs[letters.charAt(Number(square) - 1)] ?? ["", ""];
      Object.assign(cell.querySelector("b") ?? {}, { className, textContent });
      cell.classList.toggle("marked", marked.split(" ").includes(square));
    }
    stepper.querySelector("table")?.setAttribute("aria-label", caption);
    stepper.querySelector(".remark")?.replaceChildren(caption);
  }

  /**
   * Takes the squares chosen so far for a piece's move. If they name one move, it presses
   * that move's button. Otherwise it offers the squares on which the piece can go on or end.
   * @param {Element} mover
   * @param {string[]} chosen
   */
  function choose(mover, chosen) {
    const moves = [...mover.querySelectorAll("button[data-path]")]
      .map((button) => ({ button, path: (button.getAttribute("data-path") ?? "").split(" ") }))
      .filter(({ path }) => chosen.length > 0 && chosen.every((square, i) => path[i] === square));
    const whole = moves.find(({ path }) => path.length === chosen.length);
    // The keyboard stays on the piece, as the squares offered are about to go.
    for (const piece of mover.querySelectorAll("button[aria-pressed]")) {
      const held = piece.getAttribute("data-pick") === chosen[0];
      piece.setAttribute("aria-pressed", String(held && !whole));
      if (held && piece instanceof HTMLElement) piece.focus({ preventScroll: true });
    }
    for (const goal of mover.querySelectorAll("[data-goal]")) goal.remove();
    if (whole?.button instanceof HTMLElement) return whole.button.click();

    /** @type {Map<string | undefined, string[]>} What a click on each square would choose. */
    const goals = new Map();
    for (const { path } of moves) {
      if (moves.filter((other) => other.path.at(-1) === path.at(-1)).length === 1) goals.set(path.at(-1), path);
    }
    for (const { path } of moves) goals.set(path[chosen.length], path.slice(0, chosen.length + 1));
    for (const [square, path] of goals) {
      const goal = Object.assign(document.createElement("button"), { type: "button" });
      Object.assign(goal.dataset, { pick: path.join(" "), goal: "" });
      goal.setAttribute("aria-label", `${mover.getAttribute("data-to")} ${square}`);
      mover.querySelector(`[data-square="${square}"]`)?.append(goal);
    }
  }

  // The arrows go round the squares on offer, or else the pieces that can move. Escape lets go of a piece.
  document.addEventListener("keydown", (event) => {
    const button = event.target instanceof HTMLElement && event.target.matches(".samuel [data-pick]") ? event.target : null;
    const mover = button?.closest(".mover");
    const way = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, Escape: 0 }[event.key];
    if (!button || !mover || way === undefined || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    const among = [...mover.querySelectorAll(mover.querySelector("[data-goal]") ? "[data-goal]" : "[data-pick]")];
    const next = way ? among.at((among.indexOf(button) + way) % among.length) : mover.querySelector('[aria-pressed="true"]');
    if (next instanceof HTMLElement) next.focus();
    if (!way) choose(mover, []);
  }, true);

  /**
   * The moves of a maze, by their keys.
   * @type {Record<string, string>}
   */
  const ways = { ArrowUp: "↑", ArrowRight: "→", ArrowDown: "↓", ArrowLeft: "←" };

  // No keyboard types those moves, so in the empty input box an arrow key makes one.
  document.addEventListener("keydown", (event) => {
    const box = event.target instanceof HTMLInputElement && event.target.matches(".jp-Stdin-input") ? event.target : null;
    const button = box?.closest(".jp-OutputArea")?.querySelector(`[data-live] button[data-move="${ways[event.key]}"]`);
    if (!(button instanceof HTMLElement) || box?.value || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    button.click();
  }, true);

  /**
   * Keeps an on-screen keyboard from rising over a board when Jupyter gives its input box the focus.
   * @param {EventTarget | null} box
   */
  function keepKeyboardDown(box) {
    if (!(box instanceof HTMLInputElement) || !box.matches(".jp-Stdin-input:not([inputmode])")) return;
    if (box.closest(".jp-OutputArea")?.querySelector("[data-live] button")) box.inputMode = "none";
  }

  keepKeyboardDown(document.activeElement);
  document.addEventListener("focus", ({ target }) => keepKeyboardDown(target), true);
  // Whoever touches the box itself wants to type.
  document.addEventListener("pointerdown", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches(".jp-Stdin-input")) target.inputMode = "text";
  }, true);

  /**
   * Says whether a button is meant to be clicked several times running. On any other,
   * the second half of a double click would make a move that nobody chose.
   * @param {HTMLButtonElement} button
   */
  function repeats(button) {
    return button.hasAttribute("data-again") || Object.values(ways).includes(button.dataset.move ?? "");
  }

  /** @type {WeakMap<Element, number>} */
  const timers = new WeakMap();

  /**
   * @param {Element} stepper
   * @param {string} action "back", "on" or "play"
   */
  function step(stepper, action) {
    const slider = /** @type {HTMLInputElement} */ (stepper.querySelector("input"));
    clearInterval(timers.get(stepper));
    if (action !== "play") {
      show(stepper, slider.valueAsNumber + (action === "on" ? 1 : -1));
      return;
    }
    show(stepper, 0);
    const advance = () => {
      show(stepper, slider.valueAsNumber + 1);
      if (slider.value === slider.max) clearInterval(timers.get(stepper));
    };
    timers.set(stepper, setInterval(advance, Number(slider.max) > 12 ? 250 : 700));
  }

  document.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest(".samuel button");
    if (!(button instanceof HTMLButtonElement)) return;
    const stepper = button.closest(".stepper");
    const live = button.closest(".jp-OutputArea [data-live]:not([data-busy])");
    const answer = button.dataset.move ?? button.dataset.answer;
    const mover = button.closest(".mover");
    if (stepper && button.dataset.step) {
      step(stepper, button.dataset.step);
    } else if (mover && button.dataset.pick) {
      choose(mover, button.dataset.pick.split(" "));
      const goal = mover.querySelector("[data-goal]");
      if (event.detail === 0 && goal instanceof HTMLElement) goal.focus();
    } else if (live && answer && (event.detail < 2 || repeats(button))) {
      live.setAttribute("data-busy", "");
      reply(live, answer, 60);
    }
  });

  document.addEventListener("input", ({ target }) => {
    const stepper = target instanceof HTMLInputElement && target.closest(".samuel .stepper");
    if (stepper) {
      clearInterval(timers.get(stepper));
      show(stepper, target.valueAsNumber);
    }
  });
})();
