// All that the board says: in its status line, to a screen reader, and as a coach.

import { plural, t } from "../kit.js";
import { GAP, gapsIn, inStock, left, nameOf } from "./preview.js";

/** @typedef {import("./preview.js").View} View */
/** @typedef {import("./preview.js").Tables} Tables */
/** @typedef {import("./preview.js").Effect} Effect */

/** @type {Record<string, string>} */
export const TOOL_NAMES = {
  "enamel red": t("Red enamel"),
  "enamel yellow": t("Yellow enamel"),
  "enamel blue": t("Blue enamel"),
  "plane h": t("Plane across"),
  "plane v": t("Plane down"),
  saw: t("Saw"),
};

/** What fits under a tool's picture. @type {Record<string, string>} */
export const TOOL_CAPTIONS = {
  "enamel red": t("Red"),
  "enamel yellow": t("Yellow"),
  "enamel blue": t("Blue"),
  "plane h": t("Plane"),
  "plane v": t("Plane"),
};

/** @type {Record<string, string>} */
const BONUSES = {
  strokes: t("a planer stroke"),
  varnish: t("a notch of varnish"),
  red: t("a jar of red"),
  yellow: t("a jar of yellow"),
  blue: t("a jar of blue"),
};

/** By supply. @type {Record<string, string>} */
export const NONE_LEFT = {
  strokes: t("No planer strokes left"),
  red: t("No red left"),
  yellow: t("No yellow left"),
  blue: t("No blue left"),
};

/** By the engine's name. @type {Record<string, string>} */
const COLOURS = {
  tan: t("tan"),
  red: t("red"),
  yellow: t("yellow"),
  blue: t("blue"),
  orange: t("orange"),
  green: t("green"),
  purple: t("purple"),
  brown: t("brown"),
};

/** @param {string} move */
export function moveName(move) {
  const [verb, first, last] = move.split(" ");
  if (verb === "refill") return t("Refill");
  if (verb === "saw") return t("Saw {{squares}}", { squares: first === last ? first : `${first}–${last}` });
  return t("{{tool}} on {{square}}", { tool: TOOL_NAMES[`${verb} ${first}`], square: last });
}

/** @param {string} supply */
const bonusName = (supply) => BONUSES[supply];

/** @param {Tables} tables @param {string} tile */
const colourName = (tables, tile) => (tile === GAP ? t("gap") : COLOURS[tables.colours[tile].name]);

/** @param {number} count @param {string} colour */
const tileCount = (count, colour) =>
  plural(count, "{{count}} {{colour}} tile", "{{count}} {{colour}} tiles", { colour });

/** @param {Tables} tables @param {View} view @param {number} square */
export function squareLabel(tables, view, square) {
  const bonus = view.bonuses[nameOf(square)];
  const label = `${nameOf(square)}, ${colourName(tables, view.tiles[square])}`;
  return bonus ? `${label}, ${t("with {{bonus}}", { bonus: bonusName(bonus) })}` : label;
}

/** An effect in a few words, for those who see its preview.
 * @param {Tables} tables @param {Effect} effect */
export function summary(tables, { tool, tiles, points, colour, streak = 1 }) {
  if (colour) {
    const cut = tileCount(tiles.size, colourName(tables, colour));
    return `${cut}${streak > 1 ? `, ${t("streak ×{{streak}}", { streak })}` : ""}: +${points}`;
  }
  const lost = gapsIn(tiles).length;
  if (!lost) return TOOL_NAMES[tool];
  const values = { tool: TOOL_NAMES[tool], tiles: tileCount(lost, COLOURS.tan), points: -points };
  return points ? t("{{tool}} loses {{tiles}}: −{{points}}", values) : t("{{tool}} loses {{tiles}}", values);
}

/** An effect in full, for those who do not.
 * @param {Tables} tables @param {View} view @param {Effect} effect */
export function spoken(tables, view, effect) {
  const { tiles, colour } = effect;
  if (colour) {
    const bonuses = [...tiles.keys()].flatMap((square) => view.bonuses[nameOf(square)] ?? []);
    return [summary(tables, effect), ...bonuses.map((supply) => t("and {{bonus}}", { bonus: bonusName(supply) }))].join(
      ", ",
    );
  }
  const changes = [...tiles]
    .filter(([square, tile]) => view.tiles[square] !== tile)
    .map(([square, tile]) =>
      tile === GAP
        ? t("{{square}} lost", { square: nameOf(square) })
        : t("{{square}} to {{colour}}", { square: nameOf(square), colour: colourName(tables, tile) }),
    );
  return changes.join(", ") || t("No change");
}

/** @param {Tables} tables @param {View} view @param {string} tool */
export function stockLeft(tables, view, tool) {
  if (tool === "saw") return t("Varnish {{n}}", { n: view.varnish });
  return plural(left(view, tables.tools[tool].uses), "{{count}} left", "{{count}} left");
}

/** @param {View} view After the refill. */
export function refilled({ bonuses }) {
  const pieces = Object.entries(bonuses).map(([square, supply]) =>
    t("{{bonus}} on {{square}}", { bonus: bonusName(supply), square }),
  );
  return pieces.length ? t("Refilled. Bonuses: {{bonuses}}.", { bonuses: pieces.join(", ") }) : t("Refilled.");
}

/** What to do next with the tool in hand.
 * @param {Tables} tables @param {View} view @param {string} tool */
export function prompt(tables, view, tool) {
  const { sawing } = view;
  if (!inStock(tables, view, tool)) return NONE_LEFT[tables.tools[tool].uses];
  if (tool !== "saw") return t("{{tool}}: choose a tile", { tool: TOOL_NAMES[tool] });
  if (!sawing) return t("Pick a tool, or saw from corner to corner");
  if (sawing.next_streak === 1) return t("Saw again, or refill");
  return t("Refill, or saw {{n}}+ {{colour}} tiles for ×{{streak}}", {
    n: tables.streak_area,
    colour: colourName(tables, sawing.colour),
    streak: sawing.next_streak,
  });
}

/**
 * @param {import("../board.js").Position<View>} position
 * @param {import("../board.js").Game} game
 */
export function coach({ view, n, score, done }, game) {
  const { stock, streak_area, bonus_points, lost_tile, area_points } = /** @type {Tables} */ (game.tables);
  if (done) return t("The varnish is gone, and you scored {{score}}. A few big cuts beat many small ones.", { score });
  if (view.sawing) {
    return t(
      "Press Refill and new wood slides in. Or saw on: cuts of {{n}} or more tiles of one colour, one after another, multiply.",
      { n: streak_area },
    );
  }
  if (n === 0) {
    return t(
      "Build a big rectangle of one colour. Pick a jar, then a tile: it takes that colour, and its four neighbours mix with it.",
    );
  }
  if (view.varnish === stock.varnish && !Object.keys(view.bonuses).length) {
    if (view.strokes < stock.strokes) {
      return t(
        "Now pick the saw, and two opposite corners of a rectangle of one colour. Size pays: 4 tan tiles earn {{small}}, and 12 earn {{large}}.",
        { small: area_points[4], large: area_points[12] },
      );
    }
    return n === 1
      ? t("Marks mix as colours do: red's corners and blue's ring make purple. Enamel again, to make your patch grow.")
      : t(
          "Try a planer: it strips three tiles in a line, most of them to tan. Tan itself is lost, and costs {{points}}.",
          { points: lost_tile },
        );
  }
  if (Object.keys(view.bonuses).length) {
    return t("Saw out a tile with a badge to win what it shows: a jar, a planer stroke or a notch of varnish.");
  }
  return view.varnish % 2
    ? t("Each cut uses a notch of varnish; {{n}} left. Primaries pay double, and orange, green and purple triple.", {
        n: view.varnish,
      })
    : t("Every {{points}} points of a sawing bring in a bonus piece. Use up your tools before the varnish is gone.", {
        points: bonus_points,
      });
}
