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
 * @param {string | number | null} move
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

// An arrow goes on past taken squares, and round the edge, so that every free square can be reached.
board.addEventListener("keydown", (event) => {
  const across = [1, 2, 3, 4, 5, 6, 7, 8, 9];
  const down = [1, 4, 7, 2, 5, 8, 3, 6, 9];
  const order = { ArrowRight: across, ArrowLeft: [...across].reverse(), ArrowDown: down, ArrowUp: [...down].reverse() }[event.key];
  if (!order || event.altKey || board.querySelector(".chess")) return;
  event.preventDefault();
  const next = order.indexOf(Number(document.activeElement?.getAttribute("data-move"))) + 1;
  [...order.slice(next), ...order].map(square).find(Boolean)?.focus();
});
