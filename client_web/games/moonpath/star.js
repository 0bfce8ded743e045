// The path as the original game's star: its spaces and their marks, the pawns, and the token's flag.

import { html, svg } from "../kit.js";
import { beside, HALF_HEIGHT, HALF_WIDTH, headFinder, SPOTS } from "./geometry.js";
import { symbol } from "./symbols.js";
import { GOAL, PLAYER, START } from "./view.js";
import { pathWords, title } from "./words.js";

export { travel } from "./hops.js";

/** @import { Flag, Scene } from "./board.js" */
/** @import { Point } from "./geometry.js" */

const TOP = "M0-8.8 10-4.4V4.4L0 8.8-10 4.4V-4.4Z";
const SIDES = "M-10 4.4V12L0 16.4 10 12V4.4Z";
const FAR_TO_NEAR = [...Array(GOAL).keys()].sort((a, b) => SPOTS[a].y - SPOTS[b].y);
const GOAL_LABEL = { x: 0, y: SPOTS[GOAL].y + 24 };

/** @param {Point} point */
const at = ({ x, y }) => `translate(${x} ${y})`;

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

/** @param {Flag} flag @param {Point} head @param {Scene["play"]} play */
const flag = ({ space, slot }, head, play) => svg`
  <g class="flag" @click=${() => play(slot)} data-lands=${space} transform=${at(SPOTS[space])}>
    <path class="line" d="M${head.x / 3.5} ${head.y / 3.5} ${head.x} ${head.y}" /><path class="line" d=${TOP} />
    <g transform=${at(head)}><rect x="-12" y="-12" width="24" height="24" rx="5" /><text>${slot + 1}</text></g>
  </g>`;

/** @param {Point & {name: string}} spot */
const zodiacSymbol = (spot) =>
  svg`<g class="zodiac" transform=${at(spot)}><title>${title(spot.name)}</title>${symbol(spot.name)}</g>`;

/** @param {Scene} scene */
export function path({ view, tables: { phases, full_moons }, places, marks, flags, play }) {
  const zodiac = full_moons.flatMap(([space, sign, planet]) => {
    const out = beside(space, 1, 0).y > SPOTS[space].y ? 31 : 25; // The near side has the tiles' depth to clear.
    return [
      { name: sign, ...beside(space, out, -12.5) },
      { name: planet, ...beside(space, out, 12.5) },
    ];
  });
  const findHead = headFinder([...zodiac, GOAL_LABEL]);
  const { elements } = view;
  const pawns = elements.map((element, seat) => pawn(element, seat, places[seat], findHead(places[seat])));
  const box = [-HALF_WIDTH, -HALF_HEIGHT, 2 * HALF_WIDTH, 2 * HALF_HEIGHT].join(" ");
  return html`<svg class="star" viewBox=${box} role="img" aria-label=${pathWords(view)}>
    ${FAR_TO_NEAR.map((space) => {
      const seat = Number(marks[space]);
      return tile(space, phases[space % phases.length], elements[seat], seat === PLAYER);
    })}
    ${zodiac.map(zodiacSymbol)}
    <text class="goal-label" transform=${at(GOAL_LABEL)}>${GOAL}</text>
    ${flags.map((each) => flag(each, findHead(each.space), play))} ${pawns.reverse()}
  </svg>`;
}
