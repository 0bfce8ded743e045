// Chessmith's lesson. Its moves are those of the deal with the seed "lesson".

import { list, number, t } from "../kit.js";

/** @import { BoardModule, Step } from "../board.js" */
/** @import { Tables } from "./forecast.js" */

/** A good run, up to where a wild is in reach. */
const WALK = `a4 b2 c4 e4 b1 b6 b3 d1 a1 f6 f5 f1 a6 d6 f4 c1 a3 d6 f4 f2 e1 e3 a3 c3 a5 c6 d5 f3 f6 f1 b5 d3
  b1 d2 a2 f2 e2 e5 e6 f5 b5 d4 a4 d4 b4 b2 c1 c5 e6 b3 d1 a1 a2 a6 b6 c6 f3 e3 e5 c4 c2 e4 e1 a1
  a2 a6 a4 d4 c2 e2 d3 d5 a5 c3 d2 d6 d2 b4 b6 b4 d3 f3 d5 e6 c6 c4 c5 b5 f1 f4 c1 a3 e3 e4 c3 a5`.split(/\s+/);

/** A step that asks for the last strike of `line`. @param {string[]} line @param {string} say @returns {Step} */
const strike = (line, say) => ({
  say,
  from: line.slice(0, -1),
  move: line.at(-1),
  point: `[data-square="${line.at(-1)}"]`,
});

/** @type {NonNullable<BoardModule["lesson"]>} */
export function lesson(game, { touch }) {
  const { milestones, sets } = /** @type {Tables} */ (game.tables);
  const keys = { say: t("On a keyboard, type a square's name, such as c3, or use the arrow keys and Enter.") };
  return [
    {
      say: t(
        "The goal: strike every square three times, without getting stuck. Each strike scores 10. Begin on any square.",
      ),
      from: [],
      until: () => true,
    },
    {
      say: t(
        "The symbol that you struck, framed below, says where you may go next. Its square gets a new symbol. Strike a lit square.",
      ),
      skip: ({ n }) => !n,
      point: ".cs-next",
      until: () => true,
    },
    strike(
      ["c4", "a4"],
      t(
        "A number leads exactly that many squares, straight or diagonally. In this new run you struck a 2. Strike the framed knight.",
      ),
    ),
    strike(
      ["c4", "a4", "b2"],
      t(
        "A knight leaps as in chess. The same symbol twice in a row is a chain: +2, then +4, up to +10. Strike the framed one.",
      ),
    ),
    strike(
      ["b2", "d1", "a1"],
      t(
        "A rook leads straight, a bishop diagonally and a queen both ways, always to the border. In this new run you struck a rook. Now the queen.",
      ),
    ),
    {
      ...strike(
        ["b2", "d1", "a1", "f1"],
        t(
          "All four pieces one after another, or all four numbers, make a set. You have knight, rook and queen. Strike the bishop!",
        ),
      ),
      point: '[data-square="f1"], .cs-sets',
    },
    {
      say: t(
        "A set earns +{{first}}, and 10 more in the order 1234 or 4321. Sets of numbers and of pieces in turn, back to back, earn up to +{{most}}.",
        { first: sets[0], most: sets.at(-1) },
      ),
      point: ".cs-sets",
    },
    strike(
      WALK.slice(0, 64),
      t(
        "Later in a run. Squares turn from grey to green to orange; dots count the strikes left. Give the framed one its last.",
      ),
    ),
    {
      say: t(
        "It is gone, and nothing can land there. When no square is in reach, your run ends. So leave orange squares for last.",
      ),
    },
    strike(
      [...WALK, "c5"],
      t(
        "The last square to turn green shows a wild, and so does the last to turn orange. From a wild you may go anywhere. Strike it.",
      ),
    ),
    {
      say: t(
        "The bar counts your strikes. Reaching {{strikes}} earns bonuses of {{points}}. The last strike clears the board.",
        {
          strikes: list(milestones.map(([at]) => number(at))),
          points: list(milestones.map(([, points]) => number(points))),
        },
      ),
      point: ".cs-progress",
    },
    ...(touch ? [] : [keys]),
  ];
}
