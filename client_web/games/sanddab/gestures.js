// Turns mouse, touch and keyboard on the grid into aim, choose, grab and drop.

import { squareIndex } from "../kit.js";
import { SIZE } from "./preview.js";

// In squares. A tap that slips over a border must not become a cut.
const LEAST_DRAG = 0.6;

/**
 * @typedef {object} Hand
 * @property {(square: number | null) => void} aim The pointer or the focus is on a square, or left.
 * @property {() => boolean} refuses A press begins. True if it is on wood that has not arrived.
 * @property {(square: number, byTouch: boolean) => void} choose
 * @property {(square: number) => boolean} grab A drag begins. False if nothing can be dragged.
 * @property {(square: number | null) => void} drop The drag ends on a square, or is given up.
 */

/** @param {HTMLElement} grid @param {Hand} hand */
export function listen(grid, hand) {
  /** @type {{square: number, x: number, y: number} | null} */
  let press = null;
  let dragging = false;
  let byTouch = false;
  let refused = false;

  /** @param {Event} event */
  function targetSquare({ target }) {
    const name = /** @type {Element} */ (target).closest("[data-square]")?.getAttribute("data-square");
    return name ? squareIndex(name, SIZE) : null;
  }

  /** By position, because the events of a drag all go to one element. @param {PointerEvent} event */
  function place({ clientX, clientY }) {
    const box = grid.getBoundingClientRect();
    const [x, y] = [((clientX - box.left) / box.width) * SIZE, ((box.bottom - clientY) / box.height) * SIZE];
    const inside = Math.min(x, y) >= 0 && Math.max(x, y) < SIZE;
    return { x, y, square: inside ? Math.floor(y) * SIZE + Math.floor(x) : null };
  }

  /** @param {number | null} square */
  function release(square) {
    if (press && dragging) hand.drop(square);
    press = null;
  }

  grid.addEventListener("pointerdown", (event) => {
    release(null); // A second finger means a pinch.
    const { square, x, y } = place(event);
    refused = hand.refuses();
    press = !refused && square !== null && event.isPrimary && event.button === 0 ? { square, x, y } : null;
    dragging = false;
    byTouch = event.pointerType !== "mouse";
  });
  grid.addEventListener("pointermove", (event) => {
    const { square, x, y } = place(event);
    if (!event.buttons) release(null);
    if (press && !dragging && square !== press.square && Math.hypot(x - press.x, y - press.y) > LEAST_DRAG) {
      dragging = hand.grab(press.square);
      if (dragging) grid.setPointerCapture(event.pointerId);
    }
    if (event.pointerType !== "touch" || (press && dragging)) hand.aim(square);
  });
  grid.addEventListener("pointerup", (event) => release(place(event).square));
  grid.addEventListener("pointercancel", () => release(null));
  grid.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && hand.aim(null));
  grid.addEventListener("click", (event) => {
    const square = targetSquare(event);
    const byPointer = event.detail > 0;
    if (square !== null && !(byPointer && (dragging || refused))) hand.choose(square, byPointer && byTouch);
  });
  grid.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault(); // Held down, it would empty the jars.
  });
  grid.addEventListener("focusin", (event) => {
    if (/** @type {Element} */ (event.target).matches(":focus-visible")) hand.aim(targetSquare(event));
  });
}
