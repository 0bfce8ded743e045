// The path as a calendar: a row for each month of eight moons, so that a phase is always in one column.

import { html, nothing, t } from "../kit.js";
import { flagBadge, flagIcon, icon, pawnBadge, ringBadge } from "./symbols.js";
import { GOAL, PLAYER, START } from "./view.js";
import { pathWords } from "./words.js";

/** @import { Scene } from "./board.js" */

const SLIDE_MS = 200;
const TURN_MS = 70; // Between one seat's start and the next's, so that the order can be seen.
const SPACES = Array.from({ length: GOAL }, (_, i) => i + 1);

/** @param {Scene} scene @param {number} space */
const pawnsOn = ({ view, places }, space) =>
  view.elements.flatMap((element, seat) => (places[seat] === space ? [pawnBadge(element, seat)] : []));

/** What a space shows of itself. @param {Scene} scene @param {number} space */
function scenery({ tables: { phases, full_moons } }, space) {
  const fullMoon = full_moons.find(([at]) => at === space);
  return html`<span class="scenery">
    ${fullMoon ? [icon(fullMoon[1]), icon(fullMoon[2])] : icon(phases[space % phases.length])}
  </span>`;
}

/** @param {Scene} scene @param {number} space */
function cell(scene, space) {
  const { view, marks, play } = scene;
  const seat = Number(marks[space]);
  const holder = view.elements[seat];
  const pawns = pawnsOn(scene, space);
  const flags = scene.flags.filter((flag) => flag.space === space);
  const steps = scene.coming.filter((step) => step.space === space);
  const crowd = pawns.length + flags.length + steps.length;
  const classes = [
    holder && `marked ${holder}`,
    seat === PLAYER && "mine",
    seat === PLAYER && steps.length && "threatened",
    flags.length && `landing ${flags.map(({ note }) => note).join(" ")}`,
    space === GOAL && "goal",
  ];
  const own = space === GOAL ? flagIcon : holder ? icon(holder) : crowd ? nothing : scenery(scene, space);
  return html`<div
    class="space ${classes.filter(Boolean).join(" ")}"
    data-space=${space}
    @click=${() => play(flags[0]?.slot)}
  >
    <small>${crowd > 1 ? nothing : space}</small>${pawns.length || crowd > 1 ? nothing : own}${pawns}
    ${steps.map((step) => ringBadge(view.elements[step.seat], step.round))}${flags.map(flagBadge)}
  </div>`;
}

/** @param {Scene} scene */
export const path = (scene) =>
  html`<div class="calendar" role="img" aria-label=${pathWords(scene.view)}>
    <div class="start" data-space=${START}><span>${t("Start", { context: "space" })}</span>${pawnsOn(scene, START)}</div>
    <div class="months">${SPACES.map((space) => cell(scene, space))}</div>
  </div>`;

/**
 * @param {Element} pawn Already drawn where it ends up.
 * @param {number} seat @param {number} from
 */
export function travel(pawn, seat, from) {
  const origin = /** @type {Element} */ (pawn.closest(".calendar")?.querySelector(`[data-space="${from}"]`));
  const [was, now] = [origin.getBoundingClientRect(), pawn.getBoundingClientRect()];
  const translate = [`${was.x + (was.width - now.width) / 2 - now.x}px ${was.y - now.y}px`, "0 0"];
  return pawn.animate(
    { translate },
    { duration: SLIDE_MS, delay: seat * TURN_MS, easing: "ease-out", fill: "backwards" },
  );
}
