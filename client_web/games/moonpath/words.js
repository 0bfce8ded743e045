// Moonpath in words: names, labels and announcements.

import { plural, t } from "../kit.js";
import { GOAL, PLAYER, START } from "./view.js";

/** @import { Preview, Step, Turn, View } from "./view.js" */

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

/** @param {string} element @param {number} seat */
export const who = (element, seat) => (seat === PLAYER ? t("You") : title(element));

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
export function standing({ impact, leaders, elements }) {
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

/** @param {View} view */
export function pathWords({ elements, places }) {
  const whereabouts = elements.map((element, seat) =>
    t("{{element}} is on {{space}}.", { element: title(element), space: places[seat] }),
  );
  return [t("A path of moons, numbered {{first}} to {{last}}.", { first: START, last: GOAL }), ...whereabouts].join(
    " ",
  );
}

/** @param {View} view @param {Step} step */
export const stepWords = ({ elements }, { seat, token, space, round }) =>
  plural(
    round,
    "In {{count}} round, {{element}} plays {{token}} to {{space}}.",
    "In {{count}} rounds, {{element}} plays {{token}} to {{space}}.",
    { element: title(elements[seat]), token: title(token), space },
  );
