// All that the board says: in its status line, to a screen reader, and as a coach.

import { GAP, left, nameOf } from "./preview.js";

/** @typedef {import("./preview.js").View} View */
/** @typedef {import("./preview.js").Tables} Tables */
/** @typedef {import("./preview.js").Effect} Effect */

/** @type {Record<string, string>} */
export const TOOL_NAMES = {
  "enamel red": "Red enamel",
  "enamel yellow": "Yellow enamel",
  "enamel blue": "Blue enamel",
  "plane h": "Plane across",
  "plane v": "Plane down",
  saw: "Saw",
};

/** @param {string} move */
export function moveName(move) {
  const [verb, first, last] = move.split(" ");
  if (verb === "refill") return "Refill";
  if (verb === "saw") return first === last ? `Saw ${first}` : `Saw ${first}–${last}`;
  return `${TOOL_NAMES[`${verb} ${first}`]} on ${last}`;
}

/** @param {string} supply */
const bonusName = (supply) =>
  ({ strokes: "a planer stroke", varnish: "a notch of varnish" })[supply] ?? `a jar of ${supply}`;

/** @param {Tables} tables @param {string} tile */
const colourName = (tables, tile) => (tile === GAP ? "gap" : tables.colours[tile].name);

/** @param {number} count @param {string} kind */
const tileCount = (count, kind) => `${count} ${kind} ${count === 1 ? "tile" : "tiles"}`;

/** @param {Tables} tables @param {View} view @param {number} square */
export function squareLabel(tables, view, square) {
  const bonus = view.bonuses[nameOf(square)];
  const label = `${nameOf(square)}, ${colourName(tables, view.tiles[square])}`;
  return bonus ? `${label}, with ${bonusName(bonus)}` : label;
}

/** An effect in a few words, for those who see its preview.
 * @param {Tables} tables @param {Effect} effect */
export function summary(tables, { tool, tiles, points, colour, streak = 1 }) {
  if (colour) {
    const cut = tileCount(tiles.size, colourName(tables, colour));
    return `${cut}${streak > 1 ? `, streak ×${streak}` : ""}: +${points}`;
  }
  if (!points) return TOOL_NAMES[tool];
  return `${TOOL_NAMES[tool]} loses ${tileCount(-points / tables.lost_tile, "tan")}: −${-points}`;
}

/** An effect in full, for those who do not.
 * @param {Tables} tables @param {View} view @param {Effect} effect */
export function spoken(tables, view, effect) {
  const { tiles, colour } = effect;
  if (colour) {
    const bonuses = [...tiles.keys()].flatMap((square) => view.bonuses[nameOf(square)] ?? []);
    return [summary(tables, effect), ...bonuses.map(bonusName)].join(", and ");
  }
  const changes = [...tiles]
    .filter(([square, tile]) => view.tiles[square] !== tile)
    .map(([square, tile]) => `${nameOf(square)} ${tile === GAP ? "lost" : `to ${colourName(tables, tile)}`}`);
  return changes.join(", ") || "No change";
}

/** @param {Tables} tables @param {View} view @param {string} tool */
export function stockLeft(tables, view, tool) {
  if (tool === "saw") return `Varnish ${view.varnish}`;
  return `${left(view, tables.tools[tool].uses)} left`;
}

/** @param {View} view After the refill. */
export function refilled({ bonuses }) {
  const pieces = Object.entries(bonuses).map(([square, supply]) => `${bonusName(supply)} on ${square}`);
  return pieces.length ? `Refilled. Bonuses: ${pieces.join(", ")}.` : "Refilled.";
}

/** What to do next with the tool in hand.
 * @param {Tables} tables @param {View} view @param {string} tool */
export function prompt(tables, { sawing }, tool) {
  if (tool !== "saw") return `${TOOL_NAMES[tool]}: choose a tile`;
  if (!sawing) return "Pick a tool, or saw from corner to corner";
  if (sawing.next_streak === 1) return "Saw again, or refill";
  const next = `${tables.streak_area}+ ${colourName(tables, sawing.colour)} tiles`;
  return `Refill, or saw ${next} for ×${sawing.next_streak}`;
}

/**
 * @param {import("../board.js").Position<View>} position
 * @param {import("../board.js").Game} game
 */
export function coach({ view, n, score, done }, game) {
  const { stock, streak_area, bonus_points, lost_tile, area_points } = /** @type {Tables} */ (game.tables);
  if (done) return `The varnish is gone, and you scored ${score}. A few big cuts beat many small ones.`;
  if (view.sawing) {
    return `Press Refill and new wood slides in. Or saw on: cuts of ${streak_area} or more tiles of one colour, one after another, multiply.`;
  }
  if (n === 0) {
    return "Build a big rectangle of one colour. Pick a jar, then a tile: it takes that colour, and its four neighbours mix with it.";
  }
  if (view.varnish === stock.varnish && !Object.keys(view.bonuses).length) {
    if (view.strokes < stock.strokes) {
      return `Now pick the saw, and two opposite corners of a rectangle of one colour. Size pays: 4 tan tiles earn ${area_points[4]}, and 12 earn ${area_points[12]}.`;
    }
    return n === 1
      ? "Marks mix as colours do: red's corners and blue's ring make purple. Enamel again, to make your patch grow."
      : `Try a planer: it strips three tiles in a line, most of them to tan. Tan itself is lost, and costs ${lost_tile}.`;
  }
  if (Object.keys(view.bonuses).length) {
    return "Saw out a tile with a badge to win what it shows: a jar, a planer stroke or a notch of varnish.";
  }
  return view.varnish % 2
    ? `Each cut uses a notch of varnish; ${view.varnish} left. Primaries pay double, and orange, green and purple triple.`
    : `Every ${bonus_points} points of a sawing bring in a bonus piece. Use up your tools before the varnish is gone.`;
}
