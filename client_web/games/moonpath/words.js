// The view's shape, and the words for it: names, labels, announcements and the lesson.

import { plural, t } from "../../core/i18n.js";
import { GOAL } from "./geometry.js";

/**
 * @typedef {object} Preview A token in hand, and what playing it would do.
 * @property {string} token
 * @property {number} space
 * @property {"mark" | "cover" | "own" | "win" | "restart"} effect
 * @property {number} points
 */

/**
 * @typedef {object} View Lists go by seat, and the player has seat 0.
 * @property {string[]} legal
 * @property {string[]} elements Empty until the player has chosen.
 * @property {number[]} places
 * @property {string} marks For each space, a seat or ".".
 * @property {number[]} impact
 * @property {number[]} leaders
 * @property {Preview[]} hand
 * @property {number} rounds_left
 * @property {number[][]} log
 * @property {number | null} winner
 */

/** @typedef {{phases: string[], tokens: string[], full_moons: [number, string, string][]}} Tables */
/** @typedef {{seat: number, token: string, space: number, covered?: number}} Turn */

export const PLAYER = 0;

/** @param {View} view @param {Tables} tables @returns {Turn[][]} */
export function roundsOf({ log, places }, { tokens }) {
  const seats = places.length;
  const turns = log.map(([token, space, covered], i) => ({ seat: i % seats, token: tokens[token], space, covered }));
  return Array.from({ length: Math.ceil(turns.length / seats) }, (_, i) => turns.slice(i * seats, (i + 1) * seats));
}

/** @type {Record<string, string>} */
const TITLES = {
  "new": t("New moon"),
  "waxing-crescent": t("Waxing crescent"),
  "first-quarter": t("First quarter"),
  "waxing-gibbous": t("Waxing gibbous"),
  full: t("Full moon"),
  "waning-gibbous": t("Waning gibbous"),
  "last-quarter": t("Last quarter"),
  "waning-crescent": t("Waning crescent"),
  aries: t("Aries"),
  taurus: t("Taurus"),
  gemini: t("Gemini"),
  cancer: t("Cancer"),
  leo: t("Leo"),
  virgo: t("Virgo"),
  libra: t("Libra"),
  scorpio: t("Scorpio"),
  sagittarius: t("Sagittarius"),
  capricorn: t("Capricorn"),
  aquarius: t("Aquarius"),
  pisces: t("Pisces"),
  sun: t("Sun"),
  moon: t("Moon"),
  mercury: t("Mercury"),
  venus: t("Venus"),
  mars: t("Mars"),
  jupiter: t("Jupiter"),
  saturn: t("Saturn"),
  uranus: t("Uranus"),
  neptune: t("Neptune"),
  pluto: t("Pluto"),
  fire: t("Fire"),
  water: t("Water"),
  air: t("Air"),
  earth: t("Earth"),
  better: t("Better"),
  played: t("Played"),
};

/** @param {string} name A token, an element or a debrief's note. */
export const title = (name) => TITLES[name];

/** @param {Preview} preview */
export const effectWords = ({ effect, space }) =>
  ({
    mark: t("Mark {{space}}", { space }),
    cover: t("Cover {{space}}", { space }),
    own: t("Yours: {{space}}", { space }),
    win: t("Win on {{space}}", { space }),
    restart: t("Back to 0"),
  })[effect];

/** @param {View} view */
export const roundsWords = ({ rounds_left }) =>
  rounds_left === 1 ? t("Last round") : plural(rounds_left, "{{count}} round left", "{{count}} rounds left");

/** @param {View} view */
export function verdict({ winner, elements, impact }) {
  if (winner === null) return t("The pool is spent: a draw.");
  const values = { element: title(elements[winner]), impact: impact[winner] };
  return winner === PLAYER
    ? t("You win with an impact of {{impact}}.", values)
    : t("{{element}} wins with an impact of {{impact}}.", values);
}

/** @param {View} view */
function standing({ impact, leaders, elements }) {
  const [mine, ...rivals] = impact;
  const best = Math.max(...rivals);
  if (!leaders.includes(PLAYER))
    return t("Impact {{mine}}, behind {{element}} with {{best}}.", {
      mine,
      element: title(elements[leaders[0]]),
      best,
    });
  return leaders.length > 1
    ? t("Impact {{mine}}, tied for the lead.", { mine })
    : t("Impact {{mine}}, leading by {{lead}}.", { mine, lead: mine - best });
}

/** What a listener needs of a round: the player's landing, their losses and the standing.
 * @param {View} view @param {Turn[]} round */
export function roundWords(view, [mine, ...rivals]) {
  const covering =
    mine.covered === undefined ? "" : `, ${t("covering {{element}}", { element: title(view.elements[mine.covered]) })}`;
  const restart = mine.space === GOAL && view.winner !== PLAYER ? `, ${t("and back to 0")}` : "";
  const losses = rivals
    .filter(({ covered }) => covered === PLAYER)
    .map(({ seat, space }) =>
      t("{{element}} covered your mark on {{space}}.", { element: title(view.elements[seat]), space }),
    );
  const ending = view.legal.length ? `${standing(view)} ${roundsWords(view)}.` : verdict(view);
  const landing = t("{{token}} to {{space}}", { token: title(mine.token), space: mine.space });
  return [`${landing}${covering}${restart}.`, ...losses, ending].join(" ");
}

const LESSONS = [
  t("Four elements travel this star of moons. Choose yours: the luck is the same for all."),
  t("Play a token. A phase takes you to the next moon like it; its flag on the star shows where."),
  t("You left a mark, worth 10, and the others moved too. The marks you hold are your impact."),
  t("The crown shows who has the most impact. Be the sole leader when the rounds run out, and you win 100."),
  t("The sole leader also wins at once by landing on 96, the golden space. Anyone else goes back to 0."),
];

/** What to say of a token with each effect, the most pressing first.
 * @type {Record<string, (token: string) => string>} */
const HINTS = {
  win: (token) => t("{{token}} wins now, on 96. Or play on for more marks, if you trust your lead.", { token }),
  restart: (token) =>
    t("{{token}} reaches 96, but you are not the sole leader: it would send you back to 0.", { token }),
  cover: (token) =>
    t("{{token}} would cover a rival's mark: 15 points for you, and one mark less for them.", { token }),
  own: (token) => t("{{token}} lands on your own mark and gains nothing.", { token }),
};

/**
 * @param {import("../board.js").Position<View>} position
 * @param {import("../board.js").Game} game
 */
export function coach({ view, n }, { tables }) {
  if (!view.legal.length) return `${verdict(view)} ${t("A mark held scores 10, each mark covered 5, and a win 100.")}`;
  if (n < LESSONS.length) return LESSONS[n];
  /** A small board hides the tokens' names, so their numbers are given too. @param {Preview} held */
  const named = (held) => `${title(held.token)} (${view.hand.indexOf(held) + 1})`;
  for (const [effect, hint] of Object.entries(HINTS)) {
    const held = view.hand.find((preview) => preview.effect === effect);
    if (held) return hint(named(held));
  }
  const leap = view.hand.find(({ token }) => !tables.phases.includes(token));
  if (leap)
    return t("{{token}} leaps to its full moon, forwards or back. Full moons change hands often.", {
      token: named(leap),
    });
  return `${standing(view)} ${t("Marks last longest just behind your rivals, and off the full moons.")}`;
}
