// The chessmen, turned like wooden ones. The pawns have acorns for heads.

import { html, svg } from "../kit.js";

const foot = svg`<path d="M24 90v-3c0-4 3-7 7-7h38c4 0 7 3 7 7v3z"/>`;

/** Bodies are filled in the side's colour; `cn-cut` lines are carved into them.
 * @type {Record<string, unknown>} */
const SHAPES = {
  p: svg`
    <path d="M43 58c0 13-13 15-14 29v3h42v-3c-1-14-14-16-14-29z"/>
    <path d="M37 43c0 11 6 17 13 17s13-6 13-17z"/>
    <path d="M50 31c0-3 1-5 3-7M34 44c0-8 7-13 16-13s16 5 16 13z"/>`,
  r: svg`
    <path d="M36 42l-3 31h34l-3-31z"/>
    <path d="M28 17h10v9h7v-9h10v9h7v-9h10v18l-8 8H36l-8-8z"/>
    <rect x="29" y="72" width="42" height="8" rx="3"/>
    ${foot}
    <path class="cn-cut" d="M33 35h34M39 43h22M35 80h30"/>`,
  n: svg`
    <path d="M31 80c0-14 14-20 17-33-4 4-9 5-14 7l-6 6c-2 2-5 1-6-1-4 0-7-4-5-8 4-8 8-13 11-21 2-4 5-6 8-8l-1-11 11 8c22 0 32 22 26 61z"/>
    ${foot}
    <path class="cn-cut" d="M52 27c12 5 15 22 13 45M35 80h30M23 57l4-4"/>
    <circle class="cn-eye" cx="37" cy="34" r="2.8"/>`,
  b: svg`
    <path d="M42 66c0 6-3 10-8 14h32c-5-4-8-8-8-14z"/>
    <path d="M50 19c-11 9-18 18-18 28 0 6 3 11 7 14h22c4-3 7-8 7-14 0-10-7-19-18-28z"/>
    <circle cx="50" cy="15" r="5"/>
    <rect x="34" y="60" width="32" height="7" rx="3.5"/>
    ${foot}
    <path class="cn-cut" d="M58 33l-9 14M40 60h20M35 80h30"/>`,
  q: svg`
    <path d="M30 71L16 31l17 21-1-31 13 28 5-33 5 33 13-28-1 31 17-21-14 40z"/>
    <circle cx="15" cy="29" r="4.5"/><circle cx="31.5" cy="19" r="4.5"/><circle cx="50" cy="14" r="4.5"/>
    <circle cx="68.5" cy="19" r="4.5"/><circle cx="85" cy="29" r="4.5"/>
    <rect x="28" y="71" width="44" height="9" rx="3"/>
    ${foot}
    <path class="cn-cut" d="M33 64c11-4 23-4 34 0M35 80h30"/>`,
  k: svg`
    <path d="M46.5 8h7v7h7v7h-7v12h-7V22h-7v-7h7z"/>
    <path d="M50 31c-6 0-9 5-9 10l9 16 9-16c0-5-3-10-9-10z"/>
    <path d="M31 71c-4-8-14-13-14-23 0-8 6-12 13-12 9 0 16 7 20 17 4-10 11-17 20-17 7 0 13 4 13 12 0 10-10 15-14 23z"/>
    <rect x="28" y="71" width="44" height="9" rx="3"/>
    ${foot}
    <path class="cn-cut" d="M50 55v11M34 71h32M35 80h30"/>`,
};

/** @param {string} letter As FEN writes it: "N" is a white knight, "n" a black one. */
export const sideOf = (letter) => (letter < "a" ? "white" : "black");

/** @param {string} letter */
export const piece = (letter) =>
  html`<svg class="cn-piece" data-side=${sideOf(letter)} viewBox="0 0 100 100" aria-hidden="true">
    ${SHAPES[letter.toLowerCase()]}
  </svg>`;

/** @param {boolean} right */
export const tick = (right) =>
  html`<svg class="cn-tick" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${right ? "M5 13l5 5 9-11" : "M6 6l12 12M18 6L6 18"} />
  </svg>`;
