// Moons, signs, planets and elements, each drawn round the origin in a box of 20 by 20.

import { html, nothing, svg, t } from "../kit.js";
import { PLAYER } from "./view.js";

/** @param {number} x @param {number} y @param {number} r */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** The lit part of each phase.
 * @type {Record<string, string>} */
const PHASES = {
  new: "",
  "waxing-crescent": "M0-9A9 9 0 0 1 0 9A4 9 0 0 0 0-9",
  "first-quarter": "M0-9A9 9 0 0 1 0 9Z",
  "waxing-gibbous": "M0-9A9 9 0 0 1 0 9A4.5 9 0 0 1 0-9",
  full: ring(0, 0, 9),
  "waning-gibbous": "M0-9A9 9 0 0 0 0 9A4.5 9 0 0 0 0-9",
  "last-quarter": "M0-9A9 9 0 0 0 0 9Z",
  "waning-crescent": "M0-9A9 9 0 0 0 0 9A4 9 0 0 1 0-9",
};

const ARCHES = "M-9-7q2 0 2 3V6M-7-4c0-4 5-4 5 0V6M-2-4c0-4 5-4 5 0";

/** @type {Record<string, string>} */
const SIGNS = {
  aries: "M0 9V1C0-12-11-10-8-2M0 1C0-12 11-10 8-2",
  taurus: `${ring(0, 3, 5.5)}M-8-8C-4-8-5-2.5 0-2.5S4-8 8-8`,
  gemini: "M-8-8Q0-5 8-8M-8 8Q0 5 8 8M-3.5-6.5V6.5M3.5-6.5V6.5",
  cancer: `${ring(-5.5, -3, 3)}M-6.5-5.8Q2-9 9-4${ring(5.5, 3, 3)}M6.5 5.8Q-2 9-9 4`,
  leo: `${ring(-5, 2.5, 3)}M-2.5 .5C-8-11 8-12 4-1C1 7 4 10 8 7`,
  virgo: `${ARCHES}V3q0 5 5 6M3-1c7-6 8 6-2 9`,
  libra: "M-9 7H9M-9 2H-3A5 5 0 1 1 3 2H9",
  scorpio: `${ARCHES}V3q0 3 3 3h3.5M7.5 3.5 10 6 7.5 8.5`,
  sagittarius: "M-8 8 8-8M0-8H8V0M-6-1 1 6",
  capricorn: "M-9-7Q-6-7-5 2Q-3-8 0-8C3-8 0 6 5.5 6a3 3 0 0 0 0-6C1 0 3 8-3 9",
  aquarius: "M-9-2l4-4 2 4 4-4 2 4 4-4 2 4M-9 6l4-4 2 4 4-4 2 4 4-4 2 4",
  pisces: "M-7-8Q0 0-7 8M7-8Q0 0 7 8M-7 0H7",
};

/** @type {Record<string, string>} */
const PLANETS = {
  sun: ring(0, 0, 8) + ring(0, 0, 1),
  moon: "M-5-8A8.3 8.3 0 1 1-5 8A9.5 9.5 0 0 0-5-8Z",
  mercury: `${ring(0, -1.5, 4)}M-4-9.5a4 4 0 0 0 8 0M0 2.5V10M-3.5 6.5h7`,
  venus: `${ring(0, -4, 5)}M0 1V10M-4 6H4`,
  mars: `${ring(-2.5, 2.5, 5.5)}M1.5-1.5 8-8M2-8H8V-2`,
  jupiter: "M-8-5C-5-12 5-6-7 4H8M4-8V9",
  saturn: "M-4-9V5M-7.5-5.5H0M-4 1C0-6 9-2 4 4Q1 9 6 9",
  uranus: `${ring(0, 4, 5.5)}M0 4v.1M0-1.5V-9.5M-4-6 0-9.5 4-6`,
  neptune: "M-7-8C-7 5 7 5 7-8M0-9V10M-4 6H4",
  pluto: `${ring(0, -6, 2.8)}M-7-6a7 7 0 0 0 14 0M0 1V10M-4 6H4`,
};

/** Outlines that differ at ten pixels and without colour: a flame, a drop, wind, mountains.
 * @type {Record<string, string>} */
const ELEMENTS = {
  fire: "M0-10Q4-5 3-1Q6-2 7-6C11 3 6 9 0 9S-11 3-7-5Q-6-1-3 0Q-4-5 0-10",
  water: "M0-10C2-5 6.5-1 6.5 3a6.5 6.5 0 0 1-13 0C-6.5-1-2-5 0-10",
  air: "M-8-6q4-4 8-1t9-2v4q-5 4-9 1t-8 1.5zM-9 .5q4-4 8-1t9-2v4q-5 4-9 1t-8 1.5zM-8 7q4-4 8-1t9-2v4q-5 4-9 1t-8 1.5z",
  earth: "M-10 7-3-8 2 1 5-3 10 7Z",
};

/** A token or an element, for use inside an SVG.
 * @param {string} name */
export function symbol(name) {
  if (name in PHASES) return svg`<circle class="dark-side" r="9"/><path class="lit-side" d=${PHASES[name]}/>`;
  if (name in SIGNS) return svg`<path class="sign" d=${SIGNS[name]}/>`;
  if (name in PLANETS) return svg`<path class="planet" d=${PLANETS[name]}/>`;
  return name in ELEMENTS ? svg`<path class="emblem" d=${ELEMENTS[name]}/>` : nothing;
}

/** The same, for use beside words that name it.
 * @param {string} name */
export const icon = (name) =>
  html`<svg class="symbol ${name in ELEMENTS ? name : ""}" viewBox="-11 -11 22 22" aria-hidden="true">
    ${symbol(name)}
  </svg>`;

// Steps of two irrational lengths scatter the stars evenly, and the same on every visit.
const STARS = Array.from({ length: 150 }, (_, i) => {
  const [x, y] = [(i * i * Math.SQRT2) % 1, (i * Math.E) % 1];
  return svg`<circle cx="${x * 100}%" cy="${y * 100}%" r=${0.5 + (i % 4) * 0.2} opacity=${0.15 + (i % 5) * 0.1} />`;
});

export const nightSky = html`<svg class="night" aria-hidden="true">${STARS}</svg>`;

export const crown = html`<svg class="crown" viewBox="0 0 20 12" role="img" aria-label=${t("leads")}>
  <path d="M2 12 0 2 6 6 10 0 14 6 20 2 18 12Z" />
</svg>`;

export const flagIcon = html`<svg class="symbol finish" viewBox="-11 -11 22 22" aria-hidden="true">
  <path d="M-7 10V-9H8V3H-7" /><path class="checks" d="M-7-9h5v4h5v-4h5v4h-5v4h5v4h-5v-4h-5v4h-5v-4h5v-4h-5Z" />
</svg>`;

/** Where an element stands. @param {string} element @param {number} seat */
export const pawnBadge = (element, seat) =>
  html`<svg class="piece pawn ${element} ${seat === PLAYER ? "mine" : ""}" data-seat=${seat} viewBox="-15 -15 30 30">
    <circle r="13.5" />${symbol(element)}
  </svg>`;

/** Where a rival will land, and in how many rounds. @param {string} element @param {number} round */
export const ringBadge = (element, round) =>
  html`<svg class="piece ring ${element}" viewBox="-15 -15 30 30" aria-hidden="true">
    <circle r="12" /><text>${round}</text>
  </svg>`;

/** Where a token would land: the number of its slot. @param {import("./board.js").Flag} flag */
export const flagBadge = ({ slot, space, note }) =>
  html`<svg class="piece flag ${note}" data-lands=${space} viewBox="-13 -15 26 30" aria-hidden="true">
    <rect x="-12" y="-13" width="24" height="26" rx="4" /><text>${slot + 1}</text>
  </svg>`;
