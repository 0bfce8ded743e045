// Where the player tapped, and the marks that show there what became of the tap.

/**
 * @typedef {object} Press
 * @property {number} x
 * @property {number} y
 * @property {number} at When a pointer pressed. NaN for a key or a screen reader.
 * @property {boolean} held Whether a key that is held down repeated it.
 */

const REFUSED_MARK_MS = 700;
const REASON_MS = 2200;

/** Gives a function that tells the latest press within `root`.
 * @param {HTMLElement} root @returns {() => Press} */
export function watchPresses(root) {
  /** @type {Press} */
  let press = { x: 0, y: 0, at: Number.NaN, held: false };
  let held = false;
  /** @param {MouseEvent} event */
  const pointed = ({ clientX, clientY, timeStamp }) => {
    press = { x: clientX, y: clientY, at: timeStamp, held: false };
  };
  /** @param {Event} event */
  const keyed = ({ target }) => {
    const { x, y, width, height } = /** @type {Element} */ (target).getBoundingClientRect();
    press = { x: x + width / 2, y: y + height / 2, at: Number.NaN, held };
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    held = event.repeat;
    keyed(event);
  };
  root.addEventListener("pointerdown", pointed, true);
  root.addEventListener("pointerup", pointed, true);
  root.addEventListener("keydown", onKey, true);
  root.addEventListener("keyup", onKey, true);
  // A click that counts no presses came from a key or a screen reader. On a busy phone, any other
  // may come after the next tap's press.
  root.addEventListener("click", (event) => (event.detail ? pointed(event) : keyed(event)), true);
  return () => press;
}

/** Outside the board, which may redraw all that is in its root.
 * @param {string} className @param {{x: number, y: number}} spot */
function overlay(className, { x, y }) {
  const element = Object.assign(document.createElement("div"), { className });
  element.setAttribute("aria-hidden", "true");
  element.style.setProperty("--x", `${x}px`);
  element.style.setProperty("--y", `${y}px`);
  return document.body.appendChild(element);
}

/** A ring, which stays until it is removed. @param {Press} press */
export const markWaiting = (press) => overlay("tap-mark", press);

/** @param {Press} press */
export function markRefused(press) {
  const cross = overlay("tap-mark refused", press);
  setTimeout(() => cross.remove(), REFUSED_MARK_MS);
}

export const hideReason = () => document.querySelector(".tap-reason")?.remove();

/** Just above the board, so that it hides no square, unless the screen ends there.
 * @param {HTMLElement} root @param {string} reason */
export function showReason(root, reason) {
  hideReason();
  const { x, y, width } = root.getBoundingClientRect();
  const note = overlay("tap-reason", { x: x + width / 2, y });
  note.textContent = reason;
  note.style.setProperty("--y", `${Math.max(y, note.offsetHeight)}px`);
  setTimeout(() => note.remove(), REASON_MS);
}
