// The lessons of the race and of the table.

import { t } from "../kit.js";
import { originOf, targetOf } from "./view.js";
import { moveName } from "./words.js";

/** @import { Game, Step } from "../board.js" */
/** @import { RaceView, TableView } from "./view.js" */

/** What solves the first puzzles that the seed "lesson" takes from the built-in pack. */
const SOLUTIONS = ["c4c1", "a5b4"];

const keyboardStep = () => ({
  say: t(
    "On a keyboard, type a move, such as e2e4, or use the arrow keys and Enter. Escape or a right click puts a piece down.",
  ),
});

/** @param {string} move */
const squaresOf = (move) => `[data-square="${originOf(move)}"], [data-square="${targetOf(move)}"]`;

/** A step that asks for the last move of `line`. @param {string} line @param {string} say @returns {Step} */
function playLast(line, say) {
  const from = line.split(" ");
  const move = from.pop() ?? "";
  return { say, from, move, better: move, point: squaresOf(move) };
}

/** @param {boolean} touch @returns {Step<RaceView>[]} */
function builtInPuzzles(touch) {
  const [mate, capture] = SOLUTIONS;
  return [
    playLast(
      mate,
      touch
        ? t(
            "Each puzzle has one best move: it mates or wins a piece. You are Black. Tap the rook, then the tip of the arrow, or drag it there.",
          )
        : t(
            "Each puzzle has one best move: it mates or wins a piece. You are Black. Click the rook, then the tip of the arrow, or drag it there.",
          ),
    ),
    {
      say: t(
        "The next puzzle comes at once. Your side is always at the bottom, and the gold squares show the last move: a blunder. Punish it!",
      ),
      from: [mate],
      until: () => true,
    },
    {
      ...playLast(
        SOLUTIONS.join(" "),
        t("The right move was {{move}}: the pawn takes the queen. Play it.", {
          move: moveName(capture),
        }),
      ),
      skip: ({ view }) => view.solved === "11",
    },
  ];
}

/** A host's own pack may have no other puzzles than these, so their solutions are not shown.
 * @returns {Step<RaceView>[]} */
const ownPuzzles = () => [
  {
    say: t(
      "Each puzzle has one best move. Your side is at the bottom. Pick a piece and then its square, or drag it there.",
    ),
    from: [],
    until: () => true,
  },
];

/** @param {Game} game @param {boolean} touch @returns {Step<RaceView>[]} */
const raceLesson = (game, touch) => [
  ...(game.id === "chessnuts" ? builtInPuzzles(touch) : ownPuzzles()),
  {
    say: t(
      "A right move earns 10, plus your streak, up to 20. You get one try: a wrong move costs 5, and ends the streak and the puzzle.",
    ),
    point: ".cn-streak",
  },
  {
    say: t("The puzzles get harder. In some your opponent replies, and you move again."),
  },
  {
    say: t(
      "Pick a piece again to put it down. To castle, put the king on its rook. When a pawn is promoted, you choose the piece.",
    ),
  },
];

/** @param {boolean} touch @returns {Step<TableView>[]} */
const tableLesson = (touch) => [
  playLast(
    "e2e4",
    touch
      ? t(
          "Two people play chess on this one screen, to checkmate. White begins: tap the pawn, then the tip of the arrow.",
        )
      : t(
          "Two people play chess on this one screen, to checkmate. White begins: click the pawn, then the tip of the arrow.",
        ),
  ),
  playLast(
    "e2e4 e7e5",
    t("Now Black. You may also drag a piece. Dots show where it can go; pick it again to put it down."),
  ),
  playLast(
    "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1",
    t("A few moves later. To castle, move the king two squares, or put it on its rook."),
  ),
  {
    say: t("A pawn that reaches the far side is promoted. Take the rook, and choose what the pawn becomes."),
    from: "e2e4 d7d5 e4d5 c7c6 d5c6 g8f6 c6b7 e7e6".split(" "),
    better: "b7a8q",
    point: squaresOf("b7a8"),
    until: () => true,
  },
  {
    say: t("Flip turns the board round for the other player. Save PGN downloads the game for any chess program."),
    point: ".cn-tools button",
  },
  {
    say: t(
      "In a real game, the flag button lets either side resign, or both agree a draw. Repetition and fifty quiet moves draw by themselves.",
    ),
  },
];

/** @param {Game} game @param {{touch: boolean}} device @returns {Step[]} */
export const lesson = (game, { touch }) => [
  ...(game.scored ? raceLesson(game, touch) : tableLesson(touch)),
  ...(touch ? [] : [keyboardStep()]),
];
