// The board's keys and touches.
import { find } from "./request.js";

const board = find("#board");

/** How many milliseconds a finger may stay down and still play a move. */
const tap = 450;

/** @type {number | undefined} When the last press began, if it was a finger's. */
let touched;

/**
 * Tells whether a click is a move. A long touch only looks at the values, and a double click counts once.
 * A tap that follows a look may be counted as a second click, and is still a move.
 * @param {MouseEvent} click
 * @returns {boolean}
 */
export function plays(click) {
  if (click.detail === 0) return true;
  return touched === undefined ? click.detail === 1 : click.timeStamp - touched <= tap;
}

/**
 * @param {string | null} move
 * @returns {HTMLElement | null} The square's button, if it is free.
 */
function square(move) {
  return board.querySelector(`[data-move="${move}"]`);
}

/**
 * Puts the keyboard on a square, or on the first free one, or else on "New game".
 * @param {string | null} move
 */
export function focusBoard(move) {
  const fallback = /** @type {HTMLElement} */ (board.querySelector("button:not([tabindex], .pgn *)") ?? find("#game button"));
  (square(move) ?? fallback).focus();
}

board.addEventListener("pointerdown", (event) => {
  touched = event.pointerType === "touch" ? event.timeStamp : undefined;
});
// A finger leaves a hover behind it, and one laptop may have both a mouse and a touch screen.
board.addEventListener("pointerover", (event) => board.toggleAttribute("data-finger", event.pointerType === "touch"));
board.addEventListener("contextmenu", (event) => event.preventDefault());
for (const type of ["touchstart", "touchend", "touchcancel"]) {
  board.addEventListener(type, () => find("#play").toggleAttribute("data-touched", type === "touchstart"), { passive: true });
}

/**
 * Lists the moves' buttons by rows and by columns. Where no column has two, as in Connect Four, both go by columns.
 * @returns {HTMLElement[][]}
 */
function orders() {
  const across = [...board.querySelectorAll("[data-move]")].filter((button) => button instanceof HTMLElement);
  const column = (/** @type {HTMLElement} */ button) => button.closest("td")?.cellIndex ?? 0;
  const down = [...across].sort((a, b) => column(a) - column(b));
  return [new Set(across.map(column)).size === across.length ? down : across, down];
}

// An arrow goes on past taken squares, and round the edge, so that every free square can be reached.
board.addEventListener("keydown", (event) => {
  const [across, down] = orders();
  const order = { ArrowRight: across, ArrowLeft: [...across].reverse(), ArrowDown: down, ArrowUp: [...down].reverse() }[event.key];
  if (!order || event.altKey || board.querySelector(".chess")) return;
  event.preventDefault();
  (order[order.findIndex((button) => button === document.activeElement) + 1] ?? order[0])?.focus();
});
