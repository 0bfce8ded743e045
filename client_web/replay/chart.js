// Score over time, for the racers on show.

import { t } from "../core/i18n.js";
import { lineChart, roundAxis } from "../ui/chart.js";
import { clockTime } from "../ui/format.js";

/**
 * @import { Point } from "../ui/chart.js"
 * @import { Lane } from "./lane.js"
 */

const TICK_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900];

/** A score holds until the next move, so a line climbs in steps. @param {Lane} lane @returns {Point[]} */
const steps = ({ frames }) =>
  frames.flatMap(
    ({ ms, score }, n) =>
      /** @type {Point[]} */ ([
        [ms, frames[n - 1]?.score ?? score],
        [ms, score],
      ]),
  );

/** @param {Lane} lane @param {number[]} moments */
function inWords({ run, frames }, moments) {
  const scores = moments.map((moment) =>
    t("{{score}} at {{time}}", {
      score: frames.findLast(({ ms }) => ms <= moment)?.score ?? 0,
      time: clockTime(moment),
    }),
  );
  return `${run.name}: ${[...scores, t("{{score}} in the end", { score: run.score })].join(", ")}.`;
}

/** @param {Lane[]} lanes */
export function scoreChart(lanes) {
  const frames = lanes.flatMap((lane) => lane.frames);
  const scores = frames.map(({ score }) => score);
  const length = Math.max(...frames.map(({ ms }) => ms));
  const every = 1000 * (TICK_SECONDS.find((seconds) => length < 5000 * seconds) ?? 900);
  const ticks = Array.from({ length: Math.floor(length / every) + 1 }, (_, i) => i * every);
  return lineChart(
    `${t("Score over time")}. ${lanes.map((lane) => inWords(lane, ticks.slice(1))).join(" ")}`,
    { from: 0, to: length, ticks, label: clockTime },
    roundAxis(Math.min(...scores), Math.max(...scores)),
    lanes.map((lane) => ({ points: steps(lane), pen: lane.pen })),
  );
}
