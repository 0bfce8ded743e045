// Reading a view. The server says which moves are legal; nothing here decides it.

import { squareName } from "../kit.js";

/**
 * @typedef {object} Common
 * @property {string} fen
 * @property {string[]} legal
 * @property {string | null} check
 * @property {string | null} last
 *
 * @typedef {object} Climb
 * @property {Side} side
 * @property {number} puzzle
 * @property {number} puzzles
 * @property {number} step
 * @property {string} solved
 * @property {number} streak
 * @property {number} worth
 * @property {{move: string, san: string, right: boolean, points: number} | null} verdict
 *
 * @typedef {object} Sitting
 * @property {string} sheet
 * @property {{result: string, text: string} | null} ending
 *
 * @typedef {"white" | "black"} Side
 * @typedef {Common & Climb} RaceView
 * @typedef {Common & Sitting} TableView
 * @typedef {RaceView | TableView} View
 * @typedef {Record<string, string>} Men FEN letters by square.
 */

export const SIZE = 8;

/** @param {View} view @returns {view is RaceView} */
export const isRace = (view) => "puzzle" in view;

/** @param {View} view @returns {Side} */
export const turnOf = ({ fen }) => (fen.split(" ")[1] === "w" ? "white" : "black");

/** @param {string} move */
export const originOf = (move) => move.slice(0, 2);

/** @param {string} move */
export const targetOf = (move) => move.slice(2, 4);

/** Castling by putting the king on its rook, and the move that this stands for. @type {Record<string, string>} */
const ONTO_ROOK = { e1h1: "e1g1", e1a1: "e1c1", e8h8: "e8g8", e8a8: "e8c8" };

/** The legal moves between two squares: four if a pawn promotes.
 * @param {View} view @param {string} origin @param {string} target */
export function movesBetween(view, origin, target) {
  const castling = ONTO_ROOK[origin + target];
  const squares = castling && menOf(view)[origin]?.toLowerCase() === "k" ? castling : origin + target;
  return view.legal.filter((move) => move.slice(0, 4) === squares);
}

/** @param {View} view @returns {Men} */
export function menOf({ fen }) {
  const rows = fen.split(" ")[0].split("/").reverse();
  const letters = [...rows.join("").replace(/\d/g, (gap) => " ".repeat(Number(gap)))];
  return Object.fromEntries(letters.flatMap((letter, at) => (letter === " " ? [] : [[squareName(at, SIZE), letter]])));
}

/** The men with one of them shifted: what is shown until the server has answered.
 * @param {Men} men @param {string} move @returns {Men} */
export function shifted(men, move) {
  const { [originOf(move)]: letter, ...others } = men;
  return letter ? { ...others, [targetOf(move)]: letter } : men;
}
