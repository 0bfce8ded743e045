// Turning clicks, drags and keys on the squares into "pick this square" and "put it down".

import { roveFocus, typed } from "../kit.js";
import { SIZE } from "./view.js";

/**
 * @typedef {object} Hand
 * @property {() => string} held The square of the chosen piece, or "".
 * @property {(square: string) => void} pick Chooses a piece, moves the chosen one here, or puts it down.
 * @property {(origin: string, target: string) => void} drop A piece is dragged to a square, or to "".
 * @property {() => void} describe Reads the position out.
 */

const DRAG_PIXELS = 6;
/** A click that is dated this soon after a release belongs to a press that has been acted on. */
const CLICK_MS = 500;

/** @param {EventTarget | null} target */
const buttonAt = (target) =>
  target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest("[data-square]")) : null;

/**
 * @param {HTMLElement} grid
 * @param {Hand} hand
 * @returns {() => void} Ends a drag, if there is one.
 */
export function listen(grid, hand) {
  /** @type {{button: HTMLElement, x: number, y: number, again: boolean, moved: boolean} | null} */
  let drag = null;
  let releasedAt = Number.NEGATIVE_INFINITY;
  /** A square under a finger that may be about to scroll the page. @type {HTMLElement | null} */
  let touched = null;
  let typedFile = "";

  function letGo() {
    drag?.button.removeAttribute("data-dragged");
    drag = touched = null;
  }

  grid.addEventListener("pointerdown", (event) => {
    const button = buttonAt(event.target);
    if (!button || event.button !== 0 || !event.isPrimary) return;
    const square = button.dataset.square ?? "";
    const again = hand.held() === square;
    touched = event.pointerType === "touch" && !button.hasAttribute("data-movable") ? button : null;
    if (touched) return;
    if (!again) hand.pick(square);
    // While an answer is on its way, the piece is not in hand yet.
    if (!button.hasAttribute("data-movable")) return;
    drag = { button, x: event.clientX, y: event.clientY, again, moved: false };
    button.setPointerCapture(event.pointerId);
  });

  grid.addEventListener("pointermove", ({ clientX, clientY, isPrimary }) => {
    if (!drag || !isPrimary) return;
    drag.moved ||= Math.hypot(clientX - drag.x, clientY - drag.y) > DRAG_PIXELS;
    if (!drag.moved) return;
    const { left, top, width, height } = drag.button.getBoundingClientRect();
    const edge = grid.getBoundingClientRect();
    drag.button.style.setProperty("--x", `${Math.max(edge.left, Math.min(edge.right, clientX)) - left - width / 2}px`);
    drag.button.style.setProperty("--y", `${Math.max(edge.top, Math.min(edge.bottom, clientY)) - top - height / 2}px`);
    drag.button.toggleAttribute("data-dragged", true);
  });

  grid.addEventListener("pointerup", ({ clientX, clientY, isPrimary, timeStamp }) => {
    releasedAt = timeStamp;
    if (!isPrimary) return;
    const tapped = touched;
    const { button, again } = drag ?? {};
    letGo();
    if (tapped) hand.pick(tapped.dataset.square ?? "");
    if (!button) return;
    const under = buttonAt(document.elementFromPoint(clientX, clientY));
    const origin = button.dataset.square ?? "";
    if (under !== button) hand.drop(origin, (grid.contains(under) && under?.dataset.square) || "");
    else if (again) hand.pick(origin);
  });
  grid.addEventListener("pointercancel", letGo);
  // Or the tap's click would land on the choice of a promotion that the tap has just opened.
  grid.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  // Only for keys and screen readers: a busy phone sends a tap's click after the next tap's press.
  grid.addEventListener("click", ({ target, detail, timeStamp }) => {
    const button = buttonAt(target);
    if (button && (!detail || timeStamp - releasedAt > CLICK_MS)) hand.pick(button.dataset.square ?? "");
  });

  // Typing "e2" is a click on e2, so "e2e4" is a move.
  grid.addEventListener("keydown", (event) => {
    if (event.key === "Shift") return;
    const square = typedFile + typed(event);
    typedFile = typed(event);
    if (typedFile === "p") hand.describe();
    if (!/^[a-h][1-8]$/.test(square)) return;
    buttonAt(grid.querySelector(`[data-square="${square}"]`))?.focus();
    hand.pick(square);
  });

  roveFocus(grid, SIZE);
  return letGo;
}
