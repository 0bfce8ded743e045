// What the board says: labels, announcements, the coach, and a table game as PGN.

import { sideOf } from "./pieces.js";
import { isRace, menOf, originOf, targetOf, turnOf } from "./view.js";

/** @import { Position } from "../board.js" */
/** @import { RaceView, Side, TableView, View } from "./view.js" */

/** @type {Record<string, string>} */
export const NAMES = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };

/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {string} letter */
export const manName = (letter) => `${sideOf(letter)} ${NAMES[letter.toLowerCase()]}`;

/** @param {string} move */
export const moveName = (move) => `${originOf(move)}–${targetOf(move)}${move[4] ? `, ${NAMES[move[4]]}` : ""}`;

/** @param {View} view */
export const toMove = (view) => `${capital(turnOf(view))} to move${view.check ? ", in check" : ""}`;

/** Where one side's men stand, so that nobody has to listen to 64 squares.
 * @param {View} view @param {Side} side */
function rollCall(view, side) {
  const men = Object.entries(menOf(view)).filter(([, letter]) => sideOf(letter) === side);
  const groups = Object.entries(NAMES).flatMap(([kind, name]) => {
    const squares = men.filter(([, letter]) => letter.toLowerCase() === kind).map(([square]) => square);
    return squares.length ? [`${name}${squares.length > 1 ? "s" : ""} ${squares.join(", ")}`] : [];
  });
  return `${capital(side)}: ${groups.join("; ")}.`;
}

/** @param {View} view */
export const wholePosition = (view) => `${toMove(view)}. ${rollCall(view, "white")} ${rollCall(view, "black")}`;

/** @param {View} view */
function lastMove(view) {
  const letter = view.last && menOf(view)[targetOf(view.last)];
  if (!view.last || !letter) return "";
  return `${capital(manName(letter))} from ${originOf(view.last)} to ${targetOf(view.last)}.`;
}

/** What the last move did, and what is wanted now.
 * @param {View} view */
export function announcement(view) {
  if (!isRace(view)) return `${lastMove(view)} ${view.ending?.text ?? toMove(view)}.`;
  const { verdict, puzzle, puzzles, step } = view;
  const judged = !verdict ? "" : verdict.right ? `Right, plus ${verdict.points}.` : "Wrong.";
  if (puzzle === puzzles) return `${judged} That was the last puzzle.`;
  return `${judged} ${step ? "Reply:" : `Puzzle ${puzzle + 1}.`} ${lastMove(view)} ${toMove(view)}.`;
}

/** @param {RaceView} view */
function coachRace(view) {
  const { verdict, side, step, streak, worth } = view;
  if (view.puzzle === view.puzzles) return "That was the top of the ladder. In a race, the highest score wins.";
  if (!verdict) {
    return `You are ${capital(side)}, and the marked move was a blunder. One answer mates or wins material: pick a piece, then its square.`;
  }
  if (!verdict.right)
    return "A wrong move costs 5 points and your streak, and the next puzzle comes. Look at every check and capture first.";
  if (step) return "Right so far, and your opponent has replied. Find the move that finishes the job.";
  if (streak < 3)
    return `Solved! A right move earns 10, and 1 more for each one in a row before it. Now you are ${capital(side)}.`;
  return `${streak} in a row, so the next is worth ${worth}. The puzzles get harder as you climb, and everyone gets the same ones.`;
}

/** @param {Position<View>} position */
export function coach({ view, n }) {
  if (isRace(view)) return coachRace(view);
  if (view.ending) return `${view.ending.text}. Save the game as PGN to open it in any chess program.`;
  if (view.check) return `${capital(turnOf(view))} is in check: move the king, block the attack or take the attacker.`;
  if (n === 0)
    return "Two people share this board, and White begins. Pick a piece to see its moves, then pick a square, or drag it there.";
  if (n === 1) return "Now Black. Escape or a right click puts a piece down again, and Flip turns the board round.";
  return "To castle, move the king two squares. Threefold repetition and fifty quiet moves are drawn without a claim.";
}

/** The moves in pairs, White's and Black's.
 * @param {TableView} view */
export function turnsOf({ sheet }) {
  const plies = sheet ? sheet.split(" ") : [];
  return Array.from({ length: Math.ceil(plies.length / 2) }, (_, turn) => plies.slice(2 * turn, 2 * turn + 2));
}

/** The game in PGN's export form. A view does not say when it was played, or by whom.
 * @param {TableView} view */
export function pgn(view) {
  const result = view.ending?.result ?? "*";
  const tags = {
    Event: "ChessNuts table",
    Site: "Sameboard",
    Date: "????.??.??",
    Round: "-",
    White: "?",
    Black: "?",
    Result: result,
  };
  const heading = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`);
  const moves = [...turnsOf(view).map((turn, at) => `${at + 1}. ${turn.join(" ")}`), result].join(" ");
  return `${heading.join("")}\n${moves.replace(/(.{1,79})(?: |$)/g, "$1\n")}\n`;
}
