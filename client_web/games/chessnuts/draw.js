// The squares, the men on them, and what is laid over them.

import { html, nothing, readingOrder, squareIndex, squareName, svg, t } from "../kit.js";
import { piece, sideOf } from "./pieces.js";
import { menOf, movesBetween, originOf, SIZE, shifted, targetOf, turnOf } from "./view.js";
import { capital, manName, NAMES } from "./words.js";

/** @import { Position } from "../board.js" */
/** @import { Men, View } from "./view.js" */

/**
 * @typedef {object} Scene
 * @property {Position<View>} position
 * @property {boolean} flipped Black is at the bottom.
 * @property {boolean} live Pieces can be picked up, if only to move once the answer has come.
 * @property {string} held The square of the chosen piece, or "".
 * @property {string} promoting The square on which it waits to be promoted, or "".
 */

/** Where a square is on the screen, in squares from the top left.
 * @param {string} square @param {boolean} flipped */
export function spotOf(square, flipped) {
  const index = squareIndex(square, SIZE);
  const [file, rank] = [index % SIZE, Math.floor(index / SIZE)];
  return flipped ? { x: SIZE - 1 - file, y: rank } : { x: file, y: SIZE - 1 - rank };
}

/** @param {string} name @param {Men} men @param {Scene} scene */
function square(name, men, { position: { view, pending }, flipped, live, held }) {
  const { x, y } = spotOf(name, flipped);
  const letter = men[name];
  const target = Boolean(held) && movesBetween(view, held, name).length > 0;
  const movable =
    live &&
    (pending?.length
      ? Boolean(letter) && sideOf(letter) !== turnOf(view)
      : view.legal.some((move) => originOf(move) === name));
  const last = pending?.[0] ?? view.last ?? "";
  const check = view.check === name && !pending?.length;
  const label = [
    name,
    letter && manName(letter),
    check && t("in check"),
    held === name && t("chosen"),
    target && (letter ? t("capture") : t("move here")),
  ];
  return html`<button
    type="button"
    data-square=${name}
    aria-label=${label.filter(Boolean).join(", ")}
    aria-disabled=${movable || target ? nothing : "true"}
    data-file=${y === SIZE - 1 ? name[0] : nothing}
    data-rank=${x === 0 ? name[1] : nothing}
    ?data-dark=${(x + y) % 2 === 1}
    ?data-last=${originOf(last) === name || targetOf(last) === name}
    ?data-check=${check}
    ?data-held=${held === name}
    ?data-movable=${movable}
  >
    ${letter ? piece(letter) : nothing}${target ? html`<span class=${letter ? "cn-capture" : "cn-dot"}></span>` : nothing}
  </button>`;
}

/** @param {string | undefined} move @param {"better" | "played"} kind @param {boolean} flipped */
function arrow(move, kind, flipped) {
  if (!move) return nothing;
  const [from, to] = [spotOf(originOf(move), flipped), spotOf(targetOf(move), flipped)];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const neck = length - 0.45;
  return svg`<path class="cn-${kind}" transform="translate(${from.x + 0.5} ${from.y + 0.5}) rotate(${degrees})"
    d="M.25-.09H${neck}v-.17L${length} 0L${neck} .26v-.17H.25z"/>`;
}

/** @param {Scene} scene @param {(kind: string) => void} promote @param {() => void} cancel */
function promotion({ position: { view } }, promote, cancel) {
  const white = turnOf(view) === "white";
  return html`<div
    class="cn-promotion"
    @click=${(/** @type {Event} */ event) => event.target === event.currentTarget && cancel()}
  >
    <div role="group" aria-label=${t("Promote the pawn to")}>
      ${[..."qrbn"].map(
        (kind) =>
          html`<button type="button" data-promote=${kind} @click=${() => promote(kind)}>
            ${piece(white ? kind.toUpperCase() : kind)}${capital(NAMES[kind])}
          </button>`,
      )}
    </div>
  </div>`;
}

/** @param {Scene} scene @param {(kind: string) => void} promote @param {() => void} cancel */
export function chessboard(scene, promote, cancel) {
  const {
    position: { view, pending, better, played },
    flipped,
  } = scene;
  const men = (pending ?? []).reduce(shifted, menOf(view));
  const order = readingOrder(SIZE).map((index) => squareName(flipped ? SIZE * SIZE - 1 - index : index, SIZE));
  return html`<div class="cn-frame">
    <div
      class="cn-grid"
      role="group"
      aria-label="${flipped ? t("Chessboard, Black at the bottom.") : t("Chessboard, White at the bottom.")} ${t("Type a square to pick it, or P to hear the position.")}"
    >
      ${order.map((name) => square(name, men, scene))}
    </div>
    <svg class="cn-arrows" viewBox="0 0 8 8" aria-hidden="true">
      ${arrow(played === better ? undefined : played, "played", flipped)}${arrow(better, "better", flipped)}
    </svg>
    <div class="cn-flash"></div>
    ${scene.promoting ? promotion(scene, promote, cancel) : nothing}
  </div>`;
}
