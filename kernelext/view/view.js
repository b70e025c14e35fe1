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
    if (box instanceof HTMLInputElement) {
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
    if (stepper && button.dataset.step) {
      step(stepper, button.dataset.step);
    } else if (live && answer && event.detail < 2) {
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
