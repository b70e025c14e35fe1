// Chess: moving the pieces, replays and PGN. Like view.js, the first copy on a page serves every view.
(() => {
  if (document.documentElement.hasAttribute("data-samuel-chess")) return;
  document.documentElement.setAttribute("data-samuel-chess", "");

  /** How many pixels a pointer must travel for a press to be a drag. */
  const slack = 6;

  /** @type {{cell: HTMLElement, pointer: number, x: number, y: number, moved: boolean} | undefined} */
  let press;
  /** Whether the last press was on a square. It is dealt with when it ends, as a tap soon after a drag brings no click. */
  let pressed = false;
  /** @type {{host: Element | null, square: string} | undefined} Where the keyboard was, on a board that is about to be replaced. */
  let place;

  const voice = document.createElement("div");
  voice.setAttribute("aria-live", "polite");
  voice.setAttribute("data-chess-voice", "");
  Object.assign(voice.style, { position: "fixed", top: "0", width: "1px", height: "1px", overflow: "hidden", clipPath: "inset(50%)" });
  document.body.append(voice);

  /**
   * @param {Element} within
   * @param {string} selector
   * @returns {HTMLElement[]}
   */
  const all = (within, selector) => [...within.querySelectorAll(selector)].filter((e) => e instanceof HTMLElement);

  /** @param {Element} cell */
  const nameOf = (cell) => cell.getAttribute("data-at") ?? "";

  /** @param {Element} inside */
  const gameOf = (inside) => /** @type {HTMLElement} */ (inside.closest(".chess-game"));

  /** @param {Element} game What stays on the page when the game is drawn again. */
  const hostOf = (game) => game.closest(".jp-OutputArea") ?? game.closest(".samuel")?.parentElement ?? null;

  /** @param {Element} game The square whose piece has been picked up. */
  const held = (game) => game.querySelector('[aria-pressed="true"]')?.parentElement ?? undefined;

  /**
   * @param {EventTarget | null} target
   * @returns {HTMLElement | undefined} The square that target is on, if moves can be made there now.
   */
  function cellOf(target) {
    const cell = target instanceof Element ? target.closest("[data-live] .chess td") : null;
    return cell instanceof HTMLElement && !cell.closest("[data-busy]") ? cell : undefined;
  }

  /**
   * @param {Element} game
   * @param {string} start The first letters of their names in UCI.
   * @returns {HTMLElement[]} The hidden buttons of the legal moves.
   */
  const moves = (game, start) => all(game, `[data-uci^="${start}"]`);

  /**
   * Marks the squares to which a piece can go, or with none takes the marks away.
   * @param {HTMLElement} game
   * @param {Element} [from]
   * @returns {string[]} Their names.
   */
  function mark(game, from) {
    const goals = new Set(from ? moves(game, nameOf(from)).map((move) => move.dataset.uci?.slice(2, 4) ?? "") : []);
    for (const cell of all(game, "[data-at]")) cell.classList.toggle("goal", goals.has(nameOf(cell)));
    return [...goals];
  }

  /**
   * Picks up the piece on a square, or with none puts back the one that is held.
   * @param {HTMLElement} game
   * @param {Element} [from]
   */
  function hold(game, from) {
    const goals = mark(game, from);
    for (const button of all(game, ".chess button")) {
      const cell = /** @type {HTMLElement} */ (button.parentElement);
      const name = (button.dataset.name ??= button.getAttribute("aria-label") ?? "");
      button.setAttribute("aria-label", goals.includes(nameOf(cell)) ? `${name}, ${game.dataset.here}` : name);
      if (button.hasAttribute("aria-pressed")) button.setAttribute("aria-pressed", String(cell === from));
    }
    for (const piece of all(game, ".carried, .landed")) {
      piece.classList.remove("carried", "landed");
      piece.style.translate = "";
    }
    game.querySelector(".taken")?.classList.remove("taken");
    game.querySelector(".slip")?.replaceChildren();
    game.querySelector(".promotion")?.setAttribute("hidden", "");
    game.querySelector(".chess")?.removeAttribute("inert");
    if (from) voice.textContent = `${game.dataset.goals} ${goals.join(", ")}`;
  }

  /**
   * Says that a move is against the rules, and lets go of its piece.
   * @param {HTMLElement} game
   */
  function refuse(game) {
    hold(game);
    const [slip] = all(game, ".slip");
    const words = new Text(slip.dataset.text);
    slip.append(words);
    voice.textContent = words.data;
    setTimeout(() => words.remove(), 2500); // they cover the far rank
  }

  /**
   * Shows a piece on another square until the board is drawn again.
   * @param {Element} from
   * @param {Element} to
   */
  function land(from, to) {
    const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
    to.querySelector("b")?.classList.add("taken");
    for (const piece of all(from, "b")) {
      piece.classList.remove("carried");
      piece.classList.add("landed");
      piece.style.translate = `${end.x - start.x}px ${end.y - start.y}px`;
    }
  }

  /**
   * Plays a move, after asking what a pawn is to become.
   * @param {Element} from
   * @param {Element} to
   */
  function play(from, to) {
    const game = gameOf(from);
    const found = moves(game, nameOf(from) + nameOf(to));
    if (found.length === 0) return refuse(game);
    mark(game);
    land(from, to);
    if (found.length === 1) return found[0].click();
    for (const choice of all(game, ".promotion")) Object.assign(choice, { hidden: false }).dataset.to = nameOf(to);
    game.querySelector(".chess")?.setAttribute("inert", "");
    all(game, "[data-become]")[0].focus({ preventScroll: true });
  }

  /**
   * Ends the choice of a promotion.
   * @param {HTMLElement} game
   * @param {string} [letter] Without one, the pawn goes back.
   */
  function promote(game, letter) {
    const [from, [choice]] = [held(game), all(game, ".promotion")];
    if (!from) return;
    choice.hidden = true;
    game.querySelector(".chess")?.removeAttribute("inert");
    from.querySelector("button")?.focus({ preventScroll: true });
    if (letter) moves(game, nameOf(from) + choice.dataset.to + letter)[0].click();
    else hold(game);
  }

  /** @param {HTMLElement} cell A square that was clicked, tapped, or chosen with a key. */
  function choose(cell) {
    const game = gameOf(cell);
    const from = held(game);
    if (cell === from) hold(game);
    else if (cell.querySelector("[aria-pressed]")) hold(game, cell);
    else if (from) play(from, cell);
  }

  /**
   * @param {HTMLElement} from
   * @param {Element | null} target What is under the pointer.
   */
  function drop(from, target) {
    const game = gameOf(from);
    const to = cellOf(target);
    if (!to || gameOf(to) !== game) return hold(game);
    if (to === from) return hold(game, from);
    // A king that is dropped on its rook castles too.
    const castling = { a: "c", h: "g" }[nameOf(to)[0]] + nameOf(to)[1];
    const castles = moves(game, nameOf(from) + castling)[0]?.dataset.move?.startsWith("O-O");
    play(from, castles ? all(game, `[data-at="${castling}"]`)[0] : to);
  }

  document.addEventListener("pointerdown", (event) => {
    const cell = cellOf(event.target);
    if (!event.isPrimary) return;
    pressed = cell !== undefined;
    place = undefined;
    if (cell && event.button === 0) press = { cell, pointer: event.pointerId, x: event.clientX, y: event.clientY, moved: false };
  }, true);

  document.addEventListener("pointermove", (event) => {
    if (press?.pointer !== event.pointerId || !press.cell.querySelector("[aria-pressed]")) return;
    if (!press.moved && Math.hypot(event.clientX - press.x, event.clientY - press.y) < slack) return;
    if (!press.moved) hold(gameOf(press.cell), press.cell);
    press.moved = true;
    const home = press.cell.getBoundingClientRect();
    for (const piece of all(press.cell, "b")) {
      piece.classList.add("carried");
      piece.style.translate = `${event.clientX - home.x - home.width / 2}px ${event.clientY - home.y - home.height / 2}px`;
    }
  }, true);

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    document.addEventListener(type, (event) => {
      if (press?.pointer !== event.pointerId) return;
      const { cell, moved } = press;
      const under = type === "pointerup" ? document.elementFromPoint(event.clientX, event.clientY) : null;
      press = undefined;
      if (moved) drop(cell, under);
      else if (cellOf(under) === cell) choose(cell);
    }, true);
  }

  // Until a piece is picked up, the one that is pointed at shows where it can go.
  for (const type of ["pointerover", "pointerout", "focusin", "focusout"]) {
    document.addEventListener(type, ({ target }) => {
      const cell = cellOf(target);
      if (cell && !held(gameOf(cell))) mark(gameOf(cell), type.endsWith("out") ? undefined : cell);
    });
  }

  document.addEventListener("focusin", ({ target }) => {
    const cell = cellOf(target);
    if (cell) for (const button of all(gameOf(cell), ".chess button")) button.tabIndex = button === target ? 0 : -1;
    // Jupyter gives the keyboard to its input box each time that it asks for a move.
    if (target instanceof Element && target.matches(".jp-Stdin-input") && place?.host?.contains(target)) queueMicrotask(resume);
  });

  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab") place = undefined;
    if (!(event.target instanceof Element) || event.altKey || event.ctrlKey || event.metaKey) return;
    const game = event.target.closest(".promotion, .chess") && gameOf(event.target);
    const way = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -8, ArrowDown: 8, Escape: 0 }[event.key];
    if (!game || way === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    const promoting = event.target.closest(".promotion");
    const buttons = all(game, promoting ? ".promotion button" : ".chess button");
    const at = buttons.findIndex((button) => button === event.target);
    if (promoting && way) buttons.at((at + Math.sign(way)) % buttons.length)?.focus();
    else if (promoting) promote(game);
    else if (!way) hold(game);
    else if (Math.abs(way) === 8 || (at + way) >> 3 === at >> 3) buttons[at + way]?.focus();
  }, true);

  document.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest(".samuel button");
    if (!(button instanceof HTMLElement) || (pressed && event.detail > 0)) return;
    const cell = cellOf(button);
    if (cell) {
      choose(cell);
    } else if (button.closest(".promotion")) {
      promote(gameOf(button), button.dataset.become);
    } else if (button.dataset.pgn) {
      share(/** @type {Element} */ (button.closest(".pgn")), button.dataset.pgn);
    } else if (gameOf(button)?.querySelector(":focus-visible")) {
      const square = document.activeElement?.closest("[data-at]");
      place = { host: hostOf(gameOf(button)), square: square ? nameOf(square) : "" };
    }
  }, true);

  /** Puts the keyboard back on the board that has taken the place of the one that had it. */
  function resume() {
    const game = place?.host && all(place.host, "[data-live]:not([data-busy]) .chess-game").at(-1);
    if (game) (all(game, `[data-at="${place?.square}"] button`)[0] ?? all(game, ".chess button:not([tabindex])")[0])?.focus({ preventScroll: true });
  }

  const games = document.getElementsByClassName("chess-game");
  /** @type {WeakSet<Element>} */
  const seen = new WeakSet();

  // A game is drawn afresh after every move. If the move never arrived, its piece goes back.
  new MutationObserver((changes) => {
    for (const game of /** @type {HTMLCollectionOf<HTMLElement>} */ (games)) {
      if (!seen.has(game)) {
        seen.add(game);
        voice.textContent = all(game, ".problem p, .news p").reverse().map((p) => p.textContent).join(" ");
        if (place?.host?.contains(game)) resume();
      } else if (changes.some((change) => change.attributeName && change.target.contains(game)) && !game.closest("[data-busy]") && game.querySelector(".landed")) {
        hold(game);
      }
    }
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ["data-busy"] });

  /**
   * @param {Element} sheet
   * @param {string} action "copy" or "download"
   */
  async function share(sheet, action) {
    const [text, status] = all(sheet, "pre, [data-copied]");
    if (action === "download") {
      const href = `data:application/x-chess-pgn;charset=utf-8,${encodeURIComponent(`${text.textContent}\n`)}`;
      Object.assign(document.createElement("a"), { href, download: "samuel.pgn" }).click();
      return;
    }
    // A classroom's page is plain HTTP, on which only the older way to copy is allowed.
    getSelection()?.selectAllChildren(text);
    const copied = await (navigator.clipboard?.writeText(`${text.textContent}\n`) ?? Promise.reject()).then(() => true, () => document.execCommand("copy"));
    status.textContent = copied ? (status.dataset.copied ?? "") : "";
  }

  // A replay has one board, on which this sets out the position that view.js has stepped to.
  document.addEventListener("samuel-step", ({ target: stepper }) => {
    if (!(stepper instanceof HTMLElement) || !stepper.dataset.changes) return;
    const ply = stepper.querySelector("input")?.valueAsNumber ?? 0;
    const lines = stepper.dataset.changes.split("\n").slice(0, ply + 1).map((line) => line.split("|"));
    const letters = new Map(lines.flatMap(([changes]) => changes.split(" ")).map((change) => [change.slice(0, 2), change.slice(2)]));
    const [changes, king, caption] = lines[ply];
    for (const cell of all(stepper, "[data-at]")) {
      const letter = letters.get(nameOf(cell));
      cell.replaceChildren();
      if (letter) {
        const i = "KQRBNPkqrbnp".indexOf(letter);
        const textContent = String.fromCharCode("♔".charCodeAt(0) + i) + (letter === "p" ? "\ufe0e" : "");
        cell.append(Object.assign(document.createElement("b"), { className: (i < 6 ? "w" : "b") + letter.toUpperCase(), textContent }));
      }
      cell.classList.toggle("marked", ply > 0 && changes.includes(nameOf(cell)));
      cell.classList.toggle("checked", nameOf(cell) === king);
    }
    stepper.querySelector("table")?.setAttribute("aria-label", caption);
    stepper.querySelector(".remark")?.replaceChildren(caption);
  });
})();
