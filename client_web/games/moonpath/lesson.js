// Moonpath's lesson, and advice for the practice after it.

import { t } from "../kit.js";
import { isClassic, stepsOf } from "./view.js";
import { standing, title, verdict } from "./words.js";

/** @import { Game, Position, Step } from "../board.js" */
/** @import { Preview, Tables, View } from "./view.js" */

/** A game on version 2's deal of the seed "lesson". After it, the player can win on the goal. */
const LINE = [
  ...["fire", "full", "waxing-gibbous", "mercury", "leo", "waning-crescent", "last-quarter"],
  ...["waxing-gibbous", "first-quarter", "waning-gibbous", "full", "new"],
];

/** Asks for move `n` of the line. @param {number} n @param {string} say @returns {Step<View>} */
const ask = (n, say) => ({ from: LINE.slice(0, n), move: LINE[n], point: `[data-move="${LINE[n]}"]`, say });

/** @param {Tables} tables @param {boolean} touch @returns {Step<View>[]} */
const withForesight = ({ points }, touch) => [
  ask(
    0,
    t("The goal: leave more marks on this path than three rivals do. Every element has the same luck: choose Fire."),
  ),
  {
    ...ask(
      1,
      t(
        "Your tokens are at the bottom. A moon takes you, row by row, to the next moon like it: see its yellow number. Play the full moon.",
      ),
    ),
    point: '[data-move="full"], [data-space="4"]',
  },
  {
    from: LINE.slice(0, 2),
    say: t(
      "The round pieces show where everyone stands. Each has left a mark. Yours are white, and score {{mark}} while you hold them.",
      points,
    ),
    point: '[data-space="4"]',
  },
  {
    from: LINE.slice(0, 2),
    say: t(
      "At the top are each rival's next three tokens. The dashed rings show where they will land, in 1, 2 and 3 rounds.",
    ),
    point: ".impact li:not(.mine)",
  },
  ask(
    2,
    t(
      "A ring on your token warns that a rival will land there and take your mark. Play the framed token, which has none.",
    ),
  ),
  ask(
    3,
    t(
      "A sign or planet leaps to its full moon, forwards or back. Play the framed one: covering a rival's mark scores {{cover}} more.",
      points,
    ),
  ),
  {
    from: [...LINE.slice(0, 5), "waxing-gibbous", "last-quarter"],
    say: t(
      "Red stripes: a rival is about to cover this mark of yours, and you will lose its {{mark}} points. Follow behind your rivals.",
      points,
    ),
    point: ".threatened",
  },
  controls(touch),
  {
    from: LINE.slice(0, 11),
    say: t(
      "The marks you hold are your impact. The highest gets the crown. If only you have it after the last round, you win {{win}} points.",
      points,
    ),
    point: ".impact .mine",
  },
  {
    from: LINE.slice(0, 11),
    say: t(
      "The last space sends you back to the start, unless you alone wear the crown. You do: play a framed token to win now.",
    ),
    point: ".token.win, .goal",
    until: ({ done }) => done,
  },
  {
    from: LINE,
    say: t(
      "An early win scores {{win}}, plus {{round_left}} for each round left. A new mark is worth more than that, so it often pays to play on.",
      points,
    ),
  },
];

/** For Classic and version 1, on whatever deal. @param {Tables} tables @param {boolean} touch @returns {Step<View>[]} */
const withoutForesight = ({ points }, touch) => [
  {
    from: [],
    say: t("Leave more marks on this path than three rivals do. Choose any element: all have the same luck."),
    point: ".hand",
    until: ({ n }) => n > 0,
  },
  playOn(
    t(
      "Play a token. Its yellow number shows where you will land. A sign or planet leaps to its full moon, forwards or back.",
    ),
  ),
  playOn(
    t(
      "A moon takes you to the next moon like it. Each mark that you leave scores {{mark}} while you hold it. Play on.",
      points,
    ),
  ),
  playOn(t("Covering a rival's mark scores {{cover}} more, but rivals can cover yours too. Play on.", points)),
  {
    say: t(
      "The marks you hold are your impact. The highest gets the crown. If only you have it after the last round, you win {{win}} points.",
      points,
    ),
    point: ".impact",
  },
  {
    say: t(
      "Whoever alone wears the crown wins at once by landing on the golden space. Anyone else goes back to the start.",
    ),
    point: ".goal",
  },
  controls(touch),
];

/** @param {string} say @returns {Step<View>} */
const playOn = (say) => ({ say, point: ".token", until: (now, first) => now.n > first.n });

/** @param {boolean} touch @returns {Step<View>} */
const controls = (touch) => ({
  say: touch
    ? t("Tap a token, or its yellow number on the path, to play it. “Moves” lists every round so far.")
    : t(
        "Click a token or its yellow number, or press that number. The arrow keys and Enter work too. “Moves” lists every round so far.",
      ),
  point: ".log-toggle",
});

/** @param {Game} game @param {{touch: boolean}} device */
export function lesson(game, { touch }) {
  const steps = isClassic(game) || game.version === "1" ? withoutForesight : withForesight;
  return steps(/** @type {Tables} */ (game.tables), touch);
}

/** What to say of a token with each effect, the most pressing first.
 * @type {Record<string, (token: string) => string>} */
const HINTS = {
  win: (token) =>
    t("{{token}} wins now, and ends the game. Or play on for more marks, if you trust your lead.", { token }),
  restart: (token) =>
    t("{{token}} reaches the goal, but you are not the sole leader: it would send you back to the start.", { token }),
  cover: (token) =>
    t("{{token}} would cover a rival's mark: 15 points for you, and one mark less for them.", { token }),
};

/** @param {Position<View>} position @param {Game} game */
export function coach({ view }, game) {
  if (!view.legal.length) return verdict(view);
  const coming = stepsOf(view, /** @type {Tables} */ (game.tables));
  /** @param {Preview} preview */
  const safe = ({ space }) => !coming.some((step) => step.space === space);
  for (const [effect, hint] of Object.entries(HINTS)) {
    const held = view.hand.find((preview) => preview.effect === effect && safe(preview));
    if (held) return hint(title(held.token));
  }
  return `${standing(view)} ${t("Marks last longest just behind your rivals, and off the full moons.")}`;
}
