// The shape of the view and the tables, and their numbered lists in a readable form.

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
 * @property {number[][][]} [coming] Absent where the rivals' tokens are hidden.
 */

/**
 * @typedef {object} Tables
 * @property {string[]} phases
 * @property {string[]} tokens
 * @property {[number, string, string][]} full_moons
 * @property {{mark: number, cover: number, win: number, round_left: number}} points
 */

/** @typedef {{seat: number, token: string, space: number, covered?: number}} Turn */
/** @typedef {{seat: number, token: string, space: number, round: number}} Step A rival's move to come. Round 1 follows the player's next move. */

export const PLAYER = 0;
export const START = 0;
export const GOAL = 96;

/** The original game, which keeps its star and leaves the player nothing to choose.
 * @param {import("../board.js").Game} game */
export const isClassic = ({ id }) => id === "moonpath-classic";

/** @param {View} view @param {Tables} tables @returns {Turn[][]} */
export function roundsOf({ log, places }, { tokens }) {
  const seats = places.length;
  const turns = log.map(([token, space, covered], i) => ({ seat: i % seats, token: tokens[token], space, covered }));
  return Array.from({ length: Math.ceil(turns.length / seats) }, (_, i) => turns.slice(i * seats, (i + 1) * seats));
}

/** Soonest first. @param {View} view @param {Tables} tables @returns {Step[]} */
export const stepsOf = ({ coming = [], elements }, { tokens }) =>
  (elements.length ? coming : []).flatMap((steps, round) =>
    steps.map(([token, space], rival) => ({ seat: rival + 1, token: tokens[token], space, round: round + 1 })),
  );
