// What the board says: labels, announcements, the coach, and a table game as PGN.

import { plural, t, translated } from "../kit.js";
import { sideOf } from "./pieces.js";
import { isRace, menOf, originOf, targetOf, turnOf } from "./view.js";

/** @import { Position } from "../board.js" */
/** @import { RaceView, Side, TableView, View } from "./view.js" */

/** @type {Record<string, string>} */
export const NAMES = {
  k: t("king"),
  q: t("queen"),
  r: t("rook"),
  b: t("bishop"),
  n: t("knight"),
  p: t("pawn"),
};

/** By FEN letter. @type {Record<string, string>} */
const MEN = {
  K: t("white king"),
  Q: t("white queen"),
  R: t("white rook"),
  B: t("white bishop"),
  N: t("white knight"),
  P: t("white pawn"),
  k: t("black king"),
  q: t("black queen"),
  r: t("black rook"),
  b: t("black bishop"),
  n: t("black knight"),
  p: t("black pawn"),
};

/** @type {Record<string, (squares: string[]) => string>} */
const GROUPS = {
  k: (squares) => plural(squares.length, "king {{squares}}", "kings {{squares}}", { squares: squares.join(", ") }),
  q: (squares) => plural(squares.length, "queen {{squares}}", "queens {{squares}}", { squares: squares.join(", ") }),
  r: (squares) => plural(squares.length, "rook {{squares}}", "rooks {{squares}}", { squares: squares.join(", ") }),
  b: (squares) => plural(squares.length, "bishop {{squares}}", "bishops {{squares}}", { squares: squares.join(", ") }),
  n: (squares) => plural(squares.length, "knight {{squares}}", "knights {{squares}}", { squares: squares.join(", ") }),
  p: (squares) => plural(squares.length, "pawn {{squares}}", "pawns {{squares}}", { squares: squares.join(", ") }),
};

/** @type {Record<string, string>} */
const CONCESSIONS = { "resign white": t("White resigns"), "resign black": t("Black resigns"), draw: t("Agree a draw") };

/** @param {string} text */
export const capital = (text) => text[0].toUpperCase() + text.slice(1);

/** @param {string} letter */
export const manName = (letter) => MEN[letter];

/** @param {Side} side */
export const sideToMove = (side) => (side === "white" ? t("White to move") : t("Black to move"));

/** A view words its ending in English only. @param {{text: string}} ending */
export const endingText = ({ text }) => translated(text);

/** @param {string} move */
export const moveName = (move) =>
  CONCESSIONS[move] ?? `${originOf(move)}–${targetOf(move)}${move[4] ? `, ${NAMES[move[4]]}` : ""}`;

/** @param {View} view */
export function toMove(view) {
  if (!view.check) return sideToMove(turnOf(view));
  return turnOf(view) === "white" ? t("White to move, in check") : t("Black to move, in check");
}

/** Where one side's men stand, so that nobody has to listen to 64 squares.
 * @param {View} view @param {Side} side */
function rollCall(view, side) {
  const men = Object.entries(menOf(view)).filter(([, letter]) => sideOf(letter) === side);
  const groups = Object.entries(GROUPS).flatMap(([kind, group]) => {
    const squares = men.filter(([, letter]) => letter.toLowerCase() === kind).map(([square]) => square);
    return squares.length ? [group(squares)] : [];
  });
  const pieces = groups.join("; ");
  return side === "white" ? t("White: {{pieces}}.", { pieces }) : t("Black: {{pieces}}.", { pieces });
}

/** @param {View} view */
export const wholePosition = (view) => `${toMove(view)}. ${rollCall(view, "white")} ${rollCall(view, "black")}`;

/** @param {View} view */
function lastMove(view) {
  const letter = view.last && menOf(view)[targetOf(view.last)];
  if (!view.last || !letter) return "";
  return t("{{piece}} from {{origin}} to {{target}}.", {
    piece: capital(manName(letter)),
    origin: originOf(view.last),
    target: targetOf(view.last),
  });
}

/** What the last move did, and what is wanted now.
 * @param {View} view */
export function announcement(view) {
  if (!isRace(view)) return `${lastMove(view)} ${view.ending ? endingText(view.ending) : toMove(view)}.`;
  const { verdict, puzzle, puzzles, step } = view;
  const judged = !verdict ? "" : verdict.right ? t("Right, plus {{points}}.", { points: verdict.points }) : t("Wrong.");
  if (puzzle === puzzles) return `${judged} ${t("That was the last puzzle.")}`;
  return `${judged} ${step ? t("Reply:") : t("Puzzle {{n}}.", { n: puzzle + 1 })} ${lastMove(view)} ${toMove(view)}.`;
}

/** @param {RaceView} view */
function coachRace(view) {
  const { verdict, side, step, streak, worth } = view;
  if (view.puzzle === view.puzzles) return t("That was the top of the ladder. In a race, the highest score wins.");
  if (!verdict) {
    return side === "white"
      ? t(
          "You are White, and the marked move was a blunder. One answer mates or wins material: pick a piece, then its square.",
        )
      : t(
          "You are Black, and the marked move was a blunder. One answer mates or wins material: pick a piece, then its square.",
        );
  }
  if (!verdict.right)
    return t(
      "A wrong move costs 5 points and your streak, and the next puzzle comes. Look at every check and capture first.",
    );
  if (step) return t("Right so far, and your opponent has replied. Find the move that finishes the job.");
  if (streak < 3)
    return `${t("Solved! A right move earns 10, and 1 more for each one in a row before it.")} ${side === "white" ? t("Now you are White.") : t("Now you are Black.")}`;
  return t(
    "{{streak}} in a row, so the next is worth {{worth}}. The puzzles get harder as you climb, and everyone gets the same ones.",
    { streak, worth },
  );
}

/** @param {Position<View>} position */
export function coach({ view, n }) {
  if (isRace(view)) return coachRace(view);
  if (view.ending) return `${endingText(view.ending)}. ${t("Save the game as PGN to open it in any chess program.")}`;
  if (view.check)
    return turnOf(view) === "white"
      ? t("White is in check: move the king, block the attack or take the attacker.")
      : t("Black is in check: move the king, block the attack or take the attacker.");
  if (n === 0)
    return t(
      "Two people share this board, and White begins. Pick a piece to see its moves, then pick a square, or drag it there.",
    );
  if (n === 1) return t("Now Black. Flip turns the board round.");
  return t(
    "To castle, move the king two squares. Threefold repetition and fifty quiet moves are drawn without a claim.",
  );
}

/** The moves in pairs, White's and Black's.
 * @param {TableView} view */
export function turnsOf({ sheet }) {
  const plies = sheet ? sheet.split(" ") : [];
  return Array.from({ length: Math.ceil(plies.length / 2) }, (_, turn) => plies.slice(2 * turn, 2 * turn + 2));
}

/** The game in PGN's export form. Nobody has said who played which side.
 * @param {TableView} view @param {Date} day */
export function pgn(view, day) {
  const date = [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((part) => `${part}`.padStart(2, "0"));
  const result = view.ending?.result ?? "*";
  const tags = {
    Event: "ChessNuts table", // untranslated: PGN is read by programs.
    Site: "Sameboard",
    Date: date.join("."),
    Round: "-",
    White: "?",
    Black: "?",
    Result: result,
  };
  const heading = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`);
  const moves = [...turnsOf(view).map((turn, at) => `${at + 1}. ${turn.join(" ")}`), result].join(" ");
  return `${heading.join("")}\n${moves.replace(/(.{1,79})(?: |$)/g, "$1\n")}\n`;
}
