// Animation. It only decorates a board that is already drawn, so it holds nobody up.

import { fileOf, nameOf, rankOf, SIZE } from "./preview.js";

const still = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {HTMLElement} root @param {string} selector @param {Keyframe[]} frames @param {number} duration */
function animate(root, selector, frames, duration) {
  if (still.matches) return;
  root.querySelector(selector)?.animate(frames, { duration, easing: "cubic-bezier(.3, .3, .3, 1)" });
}

/** @param {number} square */
const woodOn = (square) => `[data-square="${nameOf(square)}"] > .wood`;

/** @param {HTMLElement} root @param {{square: number, right: number, up: number}[]} slides */
export function slideIn(root, slides) {
  for (const { square, right, up } of slides) {
    const start = { transform: `translate(${right * 100}%, ${up * -100}%)` };
    animate(root, woodOn(square), [start, { transform: "none" }], 380 + 60 * Math.abs(right + up));
  }
}

/** @param {HTMLElement} root @param {number[]} squares */
export function shine(root, squares) {
  const wet = { filter: "brightness(1.5)", transform: "scale(.85)" };
  for (const square of squares) animate(root, woodOn(square), [wet, { filter: "none", transform: "none" }], 320);
}

/** Lifts the sawn plank off the board, with its points on it.
 * @param {HTMLElement} root @param {import("./preview.js").Effect} cut */
export function liftOut(root, { tiles, colour, points }) {
  const plank = /** @type {HTMLElement} */ (root.querySelector(".plank"));
  const [first, last] = [Math.min(...tiles.keys()), Math.max(...tiles.keys())];
  const margins = [SIZE - 1 - rankOf(last), SIZE - 1 - fileOf(last), rankOf(first), fileOf(first)];
  plank.style.inset = margins.map((squares) => `${(squares / SIZE) * 100}%`).join(" ");
  plank.className = `plank colour-${colour}`;
  plank.dataset.figure = `+${points}`;
  const frames = [
    { opacity: 1, transform: "none" },
    { opacity: 1, transform: "translateY(-4%) scale(1.06)", offset: 0.75 },
    { opacity: 0, transform: "translateY(-20%) scale(1.1)" },
  ];
  animate(root, ".plank", frames, 900);
}
