// The board as it will stand once the server has answered the strikes that are on their way.

import { squareIndex } from "../kit.js";

export const SIZE = 6;
export const LAYERS = 3;
export const UNSEEN = "?";

/**
 * @typedef {object} View
 * @property {string} faces
 * @property {string} strikes
 * @property {string | null} last
 * @property {string[]} legal
 * @property {string | null} struck
 * @property {string} set
 * @property {number} streak
 * @property {{chain?: number, set?: number, order?: number, milestone?: number}} bonus
 */

/**
 * @typedef {object} Tables
 * @property {Record<string, number[][]>} reach Destinations, by symbol and square.
 * @property {[number, number][]} milestones Strikes, and the points for them.
 * @property {number[]} sets The points for the first, second, ... set of a streak.
 */

/**
 * @typedef {object} Forecast
 * @property {string[]} faces UNSEEN where the new symbol has not arrived.
 * @property {number[]} strikes
 * @property {number} last -1 before the first strike.
 * @property {string | null} struck
 * @property {number[] | null} legal Null while the symbol that was struck is itself unseen.
 */

/**
 * @param {View} view
 * @param {string[]} pending
 * @param {Tables} tables
 * @returns {Forecast}
 */
export function forecast(view, pending, tables) {
  const faces = [...view.faces];
  const strikes = [...view.strikes].map(Number);
  let last = view.last ? squareIndex(view.last, SIZE) : -1;
  let struck = view.struck;
  for (const move of pending) {
    last = squareIndex(move, SIZE);
    struck = faces[last];
    faces[last] = UNSEEN;
    strikes[last] += 1;
  }
  const legal = pending.length
    ? destinations(struck, last, strikes, tables)
    : view.legal.map((name) => squareIndex(name, SIZE));
  return { faces, strikes, last, struck, legal };
}

/**
 * Where `symbol` leads from `square`. Null if it is not known.
 * @param {string | null} symbol
 * @param {number} square
 * @param {number[]} strikes
 * @param {Tables} tables
 */
export const destinations = (symbol, square, strikes, { reach }) =>
  reach[symbol ?? UNSEEN]?.[square].filter((to) => strikes[to] < LAYERS) ?? null;
