// The view's shape, and the words for it: names, labels, announcements and the lesson.

import { GOAL } from "./geometry.js";

/**
 * @typedef {object} Preview A token in hand, and what playing it would do.
 * @property {string} token
 * @property {number} space
 * @property {"mark" | "cover" | "own" | "win" | "restart"} effect
 * @property {number} points
 */

/**
 * @typedef {object} View Lists go by seat, and the player has seat 0.
 * @property {string[]} legal
 * @property {string[]} elements Empty until the player has chosen.
 * @property {number[]} places
 * @property {string} marks For each space, a seat or ".".
 * @property {number[]} impact
 * @property {number[]} leaders
 * @property {Preview[]} hand
 * @property {number} rounds_left
 * @property {number[][]} log
 * @property {number | null} winner
 */

/** @typedef {{phases: string[], tokens: string[], full_moons: [number, string, string][]}} Tables */
/** @typedef {{seat: number, token: string, space: number, covered?: number}} Turn */

export const PLAYER = 0;

/** @param {View} view @param {Tables} tables @returns {Turn[][]} */
export function roundsOf({ log, places }, { tokens }) {
  const seats = places.length;
  const turns = log.map(([token, space, covered], i) => ({ seat: i % seats, token: tokens[token], space, covered }));
  return Array.from({ length: Math.ceil(turns.length / seats) }, (_, i) => turns.slice(i * seats, (i + 1) * seats));
}

/** @param {string} name A token or an element. */
export const title = (name) =>
  name[0].toUpperCase() + name.slice(1).replace("-", " ") + (name === "new" || name === "full" ? " moon" : "");

/** @param {Preview} preview */
export const effectWords = ({ effect, space }) =>
  ({
    mark: `Mark ${space}`,
    cover: `Cover ${space}`,
    own: `Yours: ${space}`,
    win: `Win on ${space}`,
    restart: "Back to 0",
  })[effect];

/** @param {View} view */
export const roundsWords = ({ rounds_left }) => (rounds_left === 1 ? "Last round" : `${rounds_left} rounds left`);

/** @param {View} view */
export function verdict({ winner, elements, impact }) {
  if (winner === null) return "The pool is spent: a draw.";
  return `${winner === PLAYER ? "You win" : `${title(elements[winner])} wins`} with an impact of ${impact[winner]}.`;
}

/** @param {View} view */
function standing({ impact, leaders, elements }) {
  const [mine, ...rivals] = impact;
  const best = Math.max(...rivals);
  if (!leaders.includes(PLAYER)) return `Impact ${mine}, behind ${title(elements[leaders[0]])} with ${best}.`;
  return `Impact ${mine}, ${leaders.length > 1 ? "tied for the lead" : `leading by ${mine - best}`}.`;
}

/** What a listener needs of a round: the player's landing, their losses and the standing.
 * @param {View} view @param {Turn[]} round */
export function roundWords(view, [mine, ...rivals]) {
  const covering = mine.covered === undefined ? "" : `, covering ${title(view.elements[mine.covered])}`;
  const restart = mine.space === GOAL && view.winner !== PLAYER ? ", and back to 0" : "";
  const losses = rivals
    .filter(({ covered }) => covered === PLAYER)
    .map(({ seat, space }) => `${title(view.elements[seat])} covered your mark on ${space}.`);
  const ending = view.legal.length ? `${standing(view)} ${roundsWords(view)}.` : verdict(view);
  return [`${title(mine.token)} to ${mine.space}${covering}${restart}.`, ...losses, ending].join(" ");
}

const LESSONS = [
  "Four elements travel this star of moons. Choose yours: the luck is the same for all.",
  "Play a token. A phase takes you to the next moon like it; its flag on the star shows where.",
  "You left a mark, worth 10, and the others moved too. The marks you hold are your impact.",
  "The crown shows who has the most impact. Be the sole leader when the rounds run out, and you win 100.",
  "The sole leader also wins at once by landing on 96, the golden space. Anyone else goes back to 0.",
];

/** What to say of a token with each effect, the most pressing first. */
const HINTS = {
  win: "wins now, on 96. Or play on for more marks, if you trust your lead.",
  restart: "reaches 96, but you are not the sole leader: it would send you back to 0.",
  cover: "would cover a rival's mark: 15 points for you, and one mark less for them.",
  own: "lands on your own mark and gains nothing.",
};

/**
 * @param {import("../board.js").Position<View>} position
 * @param {import("../board.js").Game} game
 */
export function coach({ view, n }, { tables }) {
  if (!view.legal.length) return `${verdict(view)} A mark held scores 10, each mark covered 5, and a win 100.`;
  if (n < LESSONS.length) return LESSONS[n];
  /** A small board hides the tokens' names, so their numbers are given too. @param {Preview} held */
  const named = (held) => `${title(held.token)} (${view.hand.indexOf(held) + 1})`;
  for (const [effect, hint] of Object.entries(HINTS)) {
    const held = view.hand.find((preview) => preview.effect === effect);
    if (held) return `${named(held)} ${hint}`;
  }
  const leap = view.hand.find(({ token }) => !tables.phases.includes(token));
  if (leap) return `${named(leap)} leaps to its full moon, forwards or back. Full moons change hands often.`;
  return `${standing(view)} Marks last longest just behind your rivals, and off the full moons.`;
}
