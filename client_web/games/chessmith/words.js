// All that the board says: labels, call-outs, announcements and advice in practice.

import { language, plural, squareIndex, squareName, t } from "../kit.js";
import { destinations, LAYERS, SIZE } from "./forecast.js";
import { FAMILIES, SYMBOLS, WILD } from "./symbols.js";

/** @import { Game, Position } from "../board.js" */
/** @import { Forecast, Tables, View } from "./forecast.js" */

const HEATS = [t("grey, 3 strikes left"), t("green, 2 strikes left"), t("orange, 1 strike left")];
const either = new Intl.ListFormat(language, { type: "disjunction" });

/** @param {string} symbol */
const nameOf = (symbol) => SYMBOLS[symbol]?.name ?? t("still glowing");

/** @param {number} square @param {Forecast} board @param {Tables} tables */
export function squareLabel(square, { faces, strikes, last, legal }, tables) {
  const name = squareName(square, SIZE);
  const here = square === last ? `, ${t("just struck")}` : "";
  if (strikes[square] >= LAYERS) return `${name}, ${t("complete")}${here}`;
  const label = `${name}, ${nameOf(faces[square])}, ${HEATS[strikes[square]]}${here}`;
  const onward = legal?.includes(square) && destinations(faces[square], square, strikes, tables);
  if (!onward || faces[square] === WILD) return label;
  const squares = onward.map((to) => squareName(to, SIZE)).join(" ");
  return `${label}, ${squares ? t("leads to {{squares}}", { squares }) : t("leads nowhere")}`;
}

/** What the last strike earned beyond its own points.
 * @param {Position<View>} position */
export function callouts({ view: { bonus, streak }, n }) {
  const { chain, set, order = 0, milestone } = bonus;
  const setName = streak > 1 ? t("Set ×{{streak}}", { streak }) : order ? t("In order") : t("Set");
  return [
    { kind: "chain", text: t("Chain"), points: chain ?? 0 },
    { kind: "set", text: setName, points: (set ?? 0) + order },
    { kind: "milestone", text: plural(n, "{{count}} strike", "{{count}} strikes"), points: milestone ?? 0 },
  ].filter(({ points }) => points);
}

/** @param {View} view */
const ending = ({ faces }) => (/^\.+$/.test(faces) ? t("Board cleared!") : t("No square in reach"));

/** Where the hammer may fall next, in a few words.
 * @param {Forecast} board @param {Position<View>} position */
export function guidance({ struck, legal }, { view, done, pending }) {
  if (!view.legal.length) return ending(view);
  if (done && !pending?.length) return t("Hammer down");
  if (!struck) return t("Strike any square");
  if (legal?.length === 0) return t("The last strike");
  const rule = SYMBOLS[struck]?.rule ?? `${t("still glowing")}…`;
  return rule[0].toUpperCase() + rule.slice(1);
}

/** @param {Position<View>} position */
export function announcement(position) {
  const { view } = position;
  const earned = callouts(position).map(({ text, points }) =>
    t("{{bonus}}, plus {{points}}.", { bonus: text, points }),
  );
  const choices = view.legal.map((name) => `${name} ${nameOf(view.faces[squareIndex(name, SIZE)])}`);
  const next = view.struck === WILD ? t("any other square") : choices.join(", ");
  const struck = t("Struck {{symbol}} on {{square}}.", { symbol: nameOf(view.struck ?? ""), square: view.last });
  return [struck, ...earned, choices.length ? t("Next: {{squares}}.", { squares: next }) : ending(view)].join(" ");
}

/** @param {Position<View>} position @param {Game} _game */
export function coach({ view, n }, _game) {
  const { struck, bonus, set, faces, strikes, legal } = view;
  if (!struck) return t("Strike any square. The symbol on it says where you may strike next.");
  if (!legal.length) {
    return /[^.]/.test(faces)
      ? t("Every square in reach is gone, so the run is over. Heat the board evenly to last longer.")
      : t("All 108 strikes: you cleared the board!");
  }
  const rule = t("You struck a {{symbol}}. Your next strike: {{rule}}.", {
    symbol: nameOf(struck),
    rule: SYMBOLS[struck].rule,
  });
  if (n === 1) return `${rule} ${t("Strike a lit square.")}`;
  if (n === 2) return `${rule} ${t("A struck square heats up and shows a new symbol.")}`;
  if (n === 3) return t("Each square takes three strikes: grey, green, orange, gone. Its dots count them down.");
  if (bonus.set) return t("A set! Follow it at once with a set of the other family for a streak.");
  if (bonus.chain) return t("A chain! The same symbol again earns more each time.");
  if (set.length > 1) {
    const missing = [...(FAMILIES.find((family) => family.includes(set[0])) ?? "")].filter((s) => !set.includes(s));
    return t("All four numbers, or all four pieces, in a row make a set. Next you want a {{symbols}}.", {
      symbols: either.format(missing.map(nameOf)),
    });
  }
  if (faces.includes(WILD)) return t("The fleur-de-lis is wild: from there you may strike any square.");
  if (strikes.includes("3")) return `${rule} ${t("Holes cannot be struck, and with nothing in reach the run ends.")}`;
  return `${rule} ${t("Grey squares first: an even board lasts longest.")}`;
}
