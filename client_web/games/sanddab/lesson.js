// Sanddab's lesson. Each level has its own deal, so the steps follow the position and not a script.

import { t } from "../kit.js";
import { cutEffect, nameOf, SIZE } from "./preview.js";

/** @import { Game, Step } from "../board.js" */
/** @import { Tables, View } from "./preview.js" */

const SQUARES = [...Array(SIZE * SIZE).keys()];
const SAW = '[data-tool="saw"]';

/** A selector of the two corners of the largest cut. @param {Tables} tables @param {View} view */
function largestCut(tables, view) {
  let best = { area: 0, corners: [0] };
  for (const corner of SQUARES) {
    for (const opposite of SQUARES.slice(corner)) {
      const area = cutEffect(tables, view, corner, opposite)?.tiles.size ?? 0;
      if (area > best.area) best = { area, corners: [corner, opposite] };
    }
  }
  return best.corners.map((square) => `[data-square="${nameOf(square)}"]`).join();
}

/** @param {View} view */
const jarsLeft = ({ jars }) => Object.values(jars).reduce((sum, count) => sum + count);

/** @param {Game} game @param {{touch: boolean}} device @returns {Step<View>[]} */
export function lesson(game, { touch }) {
  const tables = /** @type {Tables} */ (game.tables);
  const { area_points, lost_tile, streak_area, longest_streak, bonus_points } = tables;
  const keys = {
    say: t("On a keyboard, 1 to 6 pick a tool, the arrow keys aim, Enter works the tile and Escape gives up a corner."),
  };
  return [
    {
      say: touch
        ? t(
            "The goal: saw out big rectangles of one colour. With the Saw, tap the two framed corners, or drag from one to the other.",
          )
        : t(
            "The goal: saw out big rectangles of one colour. With the Saw, click the two framed corners, or drag from one to the other.",
          ),
      from: [],
      point: ({ view, pending }) => (pending?.length ? "" : `${SAW}, ${largestCut(tables, view)}`),
      until: ({ view }) => view.sawing,
    },
    {
      say: t(
        "Each cut uses one varnish, and the run ends when it is gone. So cut big: 4 tiles count {{small}}, but 12 count {{large}}.",
        {
          small: area_points[4],
          large: area_points[12],
        },
      ),
      point: ".vat",
    },
    {
      say: t(
        "Colour multiplies that. Tan (bare wood) and brown score ×1; red, yellow and blue ×2; orange, green and purple ×3.",
      ),
    },
    {
      say: t("Now press Refill, and new wood slides into the gap."),
      skip: ({ view }) => !view.sawing,
      point: ".refill",
      until: ({ view }) => !view.sawing,
    },
    {
      say: touch
        ? t(
            "Paint with enamel to make bigger rectangles. Tap a jar, then a tile to see what it would do. Tap that tile again to paint.",
          )
        : t(
            "Paint with enamel to make bigger rectangles. Click a jar, point at a tile to see what it would do, and click to paint.",
          ),
      point: '[data-tool^="enamel"]',
      until: ({ view }, first) => jarsLeft(view) < jarsLeft(first.view),
    },
    {
      say: t(
        "That tile took the jar's colour, and its four neighbours mixed with it: red and yellow make orange, and all three make brown.",
      ),
    },
    {
      say: t(
        "Use a planer like a jar. It takes a coat of colour off three tiles in a line. A tan tile is planed away, and costs {{points}} points.",
        { points: lost_tile },
      ),
      point: '[data-tool^="plane"]',
      until: ({ view }, first) => view.strokes < first.view.strokes,
    },
    {
      say: t(
        "Saw the same colour again before you refill: cuts of {{n}} tiles or more score ×2, ×3, up to ×{{most}}. Picking another tool refills too.",
        { n: streak_area, most: longest_streak },
      ),
      point: SAW,
    },
    {
      say: t(
        "For every {{points}} points that you saw before a refill, a new tile has a badge. Saw it out to win a jar, a planer stroke or varnish.",
        { points: bonus_points },
      ),
    },
    {
      say: t(
        "After the first corner, each possible second one shows its points. To give up a corner, choose another colour.",
      ),
    },
    ...(touch ? [] : [keys]),
  ];
}
