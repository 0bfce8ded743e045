// The drawings: tiles' marks, tools, the vat, and outlines round squares.

import { html, svg } from "../kit.js";
import { fileOf, rankOf, SIZE } from "./preview.js";

// A tile bears the mark of each primary in it, so that mixing can be read without hues.
/** @type {Record<string, string>} */
const MARKS = {
  r: "M4.5 4.5l2.6 2.6M19.5 4.5l-2.6 2.6M4.5 19.5l2.6-2.6M19.5 19.5l-2.6-2.6",
  y: "M12 10.8a1.2 1.2 0 1 0 .01 0M12 12h.01",
  b: "M12 6.5a5.5 5.5 0 1 0 .01 0",
};

/** @param {string[]} primaries */
export const marks = (primaries) =>
  html`<svg class="marks" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${primaries.map((primary) => MARKS[primary]).join("")} />
  </svg>`;

/** @param {unknown} drawing @param {string} [classes] */
const icon = (drawing, classes = "") =>
  html`<svg class="art ${classes}" viewBox="0 0 32 32" aria-hidden="true">${drawing}</svg>`;

/** @param {string} primary */
const jar = (primary) =>
  icon(
    svg`<path class="paint" d="M9 7v2q-4 1-4 5v13q0 3 3 3h16q3 0 3-3V14q0-4-4-5V7z" />
      <rect class="steel" x="7.5" y="2.5" width="17" height="5" rx="1.5" />
      <path class="mark" transform="translate(6.4 9.6) scale(.8)" d=${MARKS[primary]} />`,
    `colour-${primary}`,
  );

const PLANER = svg`<path class="steel" d="M15 17l6-12 3 1.5-5 10.5z" />
  <path class="handle" d="M5 16v-3a3 3 0 1 1 4 0v3zM23 16q0-6 6-6l1 3q-3 0-2 3z" />
  <path class="handle" d="M2 16h28v6H2z" />
  <path class="arrow" d="M5 27.5h22M8 25l-3 2.5 3 2.5M24 25l3 2.5-3 2.5" />`;

/** @param {number} full From 0 to 1. */
export const vat = (full) =>
  icon(svg`<path class="glass" d="M5 3h22v24q0 3-3 3H8q-3 0-3-3z" />
    <rect class="varnish" x="6" y="5" width="20" height="24" rx="1.5" .style=${`--full: ${full}`} />
    <path class="arrow" d="M3 3h26M5 10h5M5 17h8M5 24h5" />`);

/** By tool, and by the supply that a bonus gives. @type {Record<string, unknown>} */
export const ICONS = {
  "enamel red": jar("r"),
  "enamel yellow": jar("y"),
  "enamel blue": jar("b"),
  "plane h": icon(PLANER),
  "plane v": icon(svg`<g transform="rotate(-90 16 16)">${PLANER}</g>`),
  saw: icon(svg`<g transform="rotate(-30 16 16)">
    <path class="steel" d="M0 14l22-4v13l-2.75-3-2.75 2.5-2.75-3-2.75 2.5-2.75-3-2.75 2.5-2.75-3L0 20z" />
    <path class="handle" fill-rule="evenodd" d="M21 9h8q3 0 3 3v8q0 3-3 3h-8zM25 13v6h3v-6z" /></g>`),
  refill: icon(svg`<rect class="handle" x="12" y="12" width="8" height="8" rx="1" />
    <path class="arrow" d="M16 1v8m-3-3l3 3 3-3M16 31v-8m-3 3l3-3 3 3M1 16h8m-3-3l3 3-3 3M31 16h-8m3-3l-3 3 3 3" />`),
  red: jar("r"),
  yellow: jar("y"),
  blue: jar("b"),
  strokes: icon(PLANER),
  varnish: vat(0.8),
};

/**
 * A line round some squares, in a drawing of the grid whose unit is a square.
 * @param {number[]} squares @param {string} kind
 */
export function outline(squares, kind) {
  const inside = new Set(squares.map((square) => `${fileOf(square)} ${SIZE - 1 - rankOf(square)}`));
  const sides = squares.flatMap((square) => {
    const [x, y] = [fileOf(square), SIZE - 1 - rankOf(square)];
    return [
      [`${x} ${y - 1}`, `M${x} ${y}h1`],
      [`${x} ${y + 1}`, `M${x} ${y + 1}h1`],
      [`${x - 1} ${y}`, `M${x} ${y}v1`],
      [`${x + 1} ${y}`, `M${x + 1} ${y}v1`],
    ].flatMap(([neighbour, side]) => (inside.has(neighbour) ? [] : side));
  });
  const path = sides.join("");
  return svg`<g class=${kind}><path class="casing" d=${path} /><path class="line" d=${path} /></g>`;
}

/** @param {string} kind The outline that it is a sample of. */
export const legend = (kind) =>
  html`<svg class="legend" viewBox="-.1 -.2 1.2 .4" aria-hidden="true">
    <g class=${kind}>
      <path class="casing" d="M0 0h1" />
      <path class="line" d="M0 0h1" />
    </g>
  </svg>`;
