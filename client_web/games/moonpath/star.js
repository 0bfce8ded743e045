// The star: its spaces and their marks, the pawns, and a flag for each token in hand.

import { t } from "../../core/i18n.js";
import { html, svg } from "../../vendor/lit-html.js";
import { beside, GOAL, HALF_HEIGHT, HALF_WIDTH, headFinder, SPOTS, START } from "./geometry.js";
import { symbol } from "./symbols.js";
import { PLAYER, title } from "./words.js";

/** @import { Point } from "./geometry.js" */
/** @import { Tables, View } from "./words.js" */
/** @typedef {{space: number, label: number, note: string}} Flag */

const TOP = "M0-8.8 10-4.4V4.4L0 8.8-10 4.4V-4.4Z";
const SIDES = "M-10 4.4V12L0 16.4 10 12V4.4Z";
const FAR_TO_NEAR = [...Array(GOAL).keys()].sort((a, b) => SPOTS[a].y - SPOTS[b].y);
const GOAL_LABEL = { x: 0, y: SPOTS[GOAL].y + 24 };

/** @param {Point} point */
const at = ({ x, y }) => `translate(${x} ${y})`;

// Steps of two irrational lengths scatter the stars evenly, and the same on every visit.
const STARS = Array.from({ length: 150 }, (_, i) => {
  const [x, y] = [(i * i * Math.SQRT2) % 1, (i * Math.E) % 1];
  return svg`<circle cx="${x * 100}%" cy="${y * 100}%" r=${0.5 + (i % 4) * 0.2} opacity=${0.15 + (i % 5) * 0.1} />`;
});

export const nightSky = html`<svg class="night" aria-hidden="true">${STARS}</svg>`;

/** @param {number} space @param {string} phase @param {string | undefined} element @param {boolean} mine */
const tile = (space, phase, element, mine) => svg`
  <g class="space ${element ? `marked ${element}` : ""} ${mine ? "mine" : ""} ${space === START ? "goal" : ""}"
     data-space=${space} transform=${at(SPOTS[space])}>
    <path class="sides" d=${SIDES} /><path class="top" d=${TOP} />
    <g transform="scale(.72)">${symbol(element ?? phase)}</g>
  </g>`;

/** A wedge from the rim of a space to a head.
 * @param {Point} head */
function stalk({ x, y }) {
  const [dx, dy] = [x / Math.hypot(x, y), y / Math.hypot(x, y)];
  return `M${dx * 6} ${dy * 6} ${x - dy * 9} ${y + dx * 9} ${x + dy * 9} ${y - dx * 9}Z`;
}

/** @param {string} element @param {number} seat @param {number} space @param {Point} head */
const pawn = (element, seat, space, head) => svg`
  <g class="pawn ${element} ${seat === PLAYER ? "mine" : ""}" data-seat=${seat}
     .style=${`translate: ${SPOTS[space].x}px ${SPOTS[space].y}px`}>
    <path class="stalk" d=${stalk(head)} />
    <g transform="${at(head)} scale(${seat === PLAYER ? 1.08 : 0.9})"><circle r="14" />${symbol(element)}</g>
  </g>`;

/** @param {Flag} flag @param {Point} head */
const flag = ({ space, label, note }, head) => svg`
  <g class="flag ${note}" data-lands=${space} transform=${at(SPOTS[space])}>
    <path class="line" d="M${head.x / 3.5} ${head.y / 3.5} ${head.x} ${head.y}" /><path class="line" d=${TOP} />
    <g transform=${at(head)}><rect x="-12" y="-12" width="24" height="24" rx="5" /><text>${label}</text></g>
  </g>`;

/** @param {View} view */
function description({ elements, places }) {
  const whereabouts = elements.map((element, seat) =>
    t("{{element}} is on {{space}}.", { element: title(element), space: places[seat] }),
  );
  return [t("A star of moons, numbered {{first}} to {{last}}.", { first: START, last: GOAL }), ...whereabouts].join(
    " ",
  );
}

/** @param {Point & {name: string}} spot */
const zodiacSymbol = (spot) =>
  svg`<g class="zodiac" transform=${at(spot)}><title>${title(spot.name)}</title>${symbol(spot.name)}</g>`;

/**
 * @param {View} view
 * @param {Tables} tables
 * @param {string[]} marks As far as the pawns have got.
 * @param {Flag[]} flags
 */
export function star(view, { phases, full_moons }, marks, flags) {
  const zodiac = full_moons.flatMap(([space, sign, planet]) => {
    const out = beside(space, 1, 0).y > SPOTS[space].y ? 31 : 25; // The near side has the tiles' depth to clear.
    return [
      { name: sign, ...beside(space, out, -12.5) },
      { name: planet, ...beside(space, out, 12.5) },
    ];
  });
  const findHead = headFinder([...zodiac, GOAL_LABEL]);
  const { elements, places } = view;
  const pawns = elements.map((element, seat) => pawn(element, seat, places[seat], findHead(places[seat])));
  const box = [-HALF_WIDTH, -HALF_HEIGHT, 2 * HALF_WIDTH, 2 * HALF_HEIGHT].join(" ");
  return html`<svg class="star" viewBox=${box} role="img" aria-label=${description(view)}>
    ${FAR_TO_NEAR.map((space) => {
      const seat = Number(marks[space]);
      return tile(space, phases[space % phases.length], elements[seat], seat === PLAYER);
    })}
    ${zodiac.map(zodiacSymbol)}
    <text class="goal-label" transform=${at(GOAL_LABEL)}>${GOAL}</text>
    ${flags.map((each) => flag(each, findHead(each.space)))} ${pawns.reverse()}
  </svg>`;
}
