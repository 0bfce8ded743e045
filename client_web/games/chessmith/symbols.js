// The nine symbols: how each is drawn, named and explained.

import { html, nothing, svg, t } from "../kit.js";

export const FAMILIES = ["1234", "NBRQ"];
export const WILD = "*";

const FOOT = "M13 38h22q2 0 2 2v3H11v-3q0-2 2-2z";

/** Numbers are strokes and the rest are shapes, on a 48 x 48 canvas.
 * @type {Record<string, {name: string, rule: string, line?: string, shape?: string}>} */
export const SYMBOLS = {
  1: { name: "1", rule: t("exactly 1 square away"), line: "M16.5 16l9-6.5v29M16.5 38.5h17" },
  2: { name: "2", rule: t("exactly 2 squares away"), line: "M15 16.5c1-9.5 18-9.5 18 1c0 7-10 11-17.5 21h18.5" },
  3: {
    name: "3",
    rule: t("exactly 3 squares away"),
    line: "M15.5 13.5c4-6.5 17-5 16.5 3c-.3 4.5-4 6.5-9 6.5c6 0 10 2.5 10 7.5c0 9.5-14.5 10.5-18.5 3.5",
  },
  4: { name: "4", rule: t("exactly 4 squares away"), line: "M29.5 38.5v-29L13 31h23" },
  N: {
    name: t("knight"),
    rule: t("a knight's leap away"),
    shape: `${FOOT}M15 36c0-7 7-8.5 8-14.5c-2 2.5-5 2.5-7 4c-2.5 3-8 .5-7-3l6.5-10L17 5l4.5 4l3-4.5l1.5 5c9 2 11.5 13 9 26.5zM19.5 13.5a1.6 1.6 0 1 0 .01 0z`,
  },
  B: {
    name: t("bishop"),
    rule: t("diagonally, at the border"),
    shape: `${FOOT}M17 32.5h14l1.5 3.5h-17zM18 30.5c-7-6-3-14 4.3-20.3a3.3 3.3 0 1 1 3.4 0l2.2 2l-5 8.3l2.4 1.4l4.7-7.6c4.5 5.5 5.5 11.5 0 16.2z`,
  },
  R: {
    name: t("rook"),
    rule: t("straight, at the border"),
    shape: `${FOOT}M17 20h14l2 16H15zM12 7h6v4.5h3V7h6v4.5h3V7h6v8l-4 3H16l-4-3z`,
  },
  Q: {
    name: t("queen"),
    rule: t("any line, at the border"),
    shape: `${FOOT}M13.5 36L7.3 17.5a2.7 2.7 0 1 1 2-.8L16 25.5l.3-13.7a2.7 2.7 0 1 1 2.4-.3L24 24l5.3-12.5a2.7 2.7 0 1 1 2.4.3l.3 13.7l6.7-8.8a2.7 2.7 0 1 1 2 .8L34.5 36z`,
  },
  [WILD]: {
    name: t("wild"),
    rule: t("any other square"),
    shape:
      "M24 2c9 9 5.5 16 2 25h-4c-3.5-9-7-16 2-25zM19.5 27C16 14 4 14.5 4 23c0 4.5 4 7 7.5 5.5C8 24 14.5 21 16.5 27zM28.5 27C32 14 44 14.5 44 23c0 4.5-4 7-7.5 5.5C40 24 33.5 21 31.5 27zM15.5 28.5h17a1.75 1.75 0 0 1 0 3.5h-17a1.75 1.75 0 0 1 0-3.5zM22.3 33.5h3.4c2.5 5 2 8.5-1.7 12.5c-3.7-4-4.2-7.5-1.7-12.5zM17.5 33.5h3c-1 6.5-7 8.5-9.5 3.5c3 1 5.5 0 6.5-3.5zM30.5 33.5h-3c1 6.5 7 8.5 9.5 3.5c-3 1-5.5 0-6.5-3.5z",
  },
};

const HAMMER = "M22 3l21 21l-10 10l-8-8L9 44l-6-6l17-17l-8-8z";

/** @param {string} shape */
const solid = (shape) => svg`<path d=${shape} fill="currentColor" fill-rule="evenodd" />`;

/** @param {string} line */
const stroked = (line) => svg`<path d=${line} fill="none" stroke="currentColor" stroke-width="6"
  stroke-linecap="round" stroke-linejoin="round" />`;

/** Blank for anything but a symbol.
 * @param {string} symbol */
export function glyph(symbol) {
  const { line, shape } = SYMBOLS[symbol] ?? {};
  const drawing = line ? stroked(line) : shape ? solid(shape) : nothing;
  return html`<svg class="cs-glyph" viewBox="0 0 48 48" aria-hidden="true">${drawing}</svg>`;
}

export const hammer = html`<svg class="cs-hammer" viewBox="0 0 48 48" aria-hidden="true">${solid(HAMMER)}</svg>`;
