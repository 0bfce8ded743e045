// Small SVG charts. Labels are placed in percent and never scaled, so they read at any width.

import { t } from "../core/i18n.js";
import { html, svg } from "../vendor/lit-html.js";
import { number } from "./format.js";

/**
 * @typedef {[x: number, y: number]} Point
 * @typedef {{points: Point[], pen: number}} Line There are four pens, told apart by colour and by dash.
 * @typedef {{from: number, to: number, ticks: number[], label: (value: number) => string}} Axis
 */

/** Round values, whole numbers all, that span `low` to `high` in a few steps.
 * @param {number} low @param {number} high @returns {Axis} */
export function roundAxis(low, high) {
  const rough = Math.max(1, (high - low) / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const from = Math.floor(low / step) * step;
  const steps = Math.max(1, Math.ceil((high - from) / step));
  const ticks = Array.from({ length: steps + 1 }, (_, i) => from + i * step);
  return { from, to: from + steps * step, ticks, label: number };
}

/** How far along an axis a value lies, in percent. @param {Axis} axis @param {number} value */
const along = ({ from, to }, value) => Number(((100 * (value - from)) / (to - from || 1)).toFixed(2));

/** @param {string} description @param {Axis} x @param {Axis} y @param {unknown} marks */
const frame = (description, x, y, marks) => html`
  <div class="chart">
    <svg role="img" aria-label=${description}>
      ${y.ticks.map((tick) => {
        const top = `${100 - along(y, tick)}%`;
        return svg`<line class="chart-rule" x2="100%" y1=${top} y2=${top} /><text class="chart-y" x="-8" y=${top}>${y.label(tick)}</text>`;
      })}
      ${x.ticks.map((tick) => {
        const left = along(x, tick);
        return svg`<text x="${left}%" y="100%" dy="18" text-anchor=${left < 5 ? "start" : left > 95 ? "end" : "middle"}>${x.label(tick)}</text>`;
      })}
      ${marks}
    </svg>
  </div>
`;

/** A sample of a pen's line, for a legend. @param {number} pen */
export const penSample = (pen) =>
  html`<svg class="pen-sample" aria-hidden="true"><path class="pen pen-${pen}" d="M0 4h24" /></svg>`;

/**
 * @param {string} description What the chart shows, for those who cannot see it.
 * @param {Axis} x
 * @param {Axis} y
 * @param {Line[]} lines Each ends in a dot, so that a line of one point shows too.
 */
export function lineChart(description, x, y, lines) {
  const marks = lines.map(({ points, pen }) => {
    const spots = points.map((point) => [along(x, point[0]), 100 - along(y, point[1])]);
    const [left, top] = spots[spots.length - 1];
    return svg`
      <svg viewBox="0 0 100 100" preserveAspectRatio="none"><path class="pen pen-${pen}" d="M${spots.join(" ")}" /></svg>
      <circle class="pen-${pen}" cx="${left}%" cy="${top}%" r="4" />
    `;
  });
  return frame(description, x, y, marks);
}

/**
 * How many fell in each range. The range that holds `mine` is marked "You".
 * @param {string} description
 * @param {{low: number, high: number, count: number}[]} bars Whole numbers, from `low` to `high` inclusive.
 * @param {number} [mine]
 */
export function histogram(description, bars, mine) {
  const edges = [...bars.map(({ low }) => low), bars[bars.length - 1].high + 1];
  const stride = Math.ceil(bars.length / 4);
  const x = { from: edges[0], to: edges[bars.length], ticks: edges.filter((_, i) => i % stride === 0), label: number };
  const y = roundAxis(0, Math.max(...bars.map(({ count }) => count)));
  const width = 100 / bars.length;
  const marks = bars.map(({ low, high, count }, i) => {
    const height = along(y, count);
    const middle = `${(i + 0.5) * width}%`;
    const isMine = mine !== undefined && low <= mine && mine <= high;
    return svg`
      <rect class=${isMine ? "chart-bar chart-mine" : "chart-bar"} x="${(i + 0.08) * width}%" y="${100 - height}%" width="${0.84 * width}%" height="${height}%" rx="2" />
      ${isMine ? svg`<g class="chart-you"><line x1=${middle} x2=${middle} y1="-4" y2="${100 - height}%" /><text x=${middle} y="-8">${t("You")}</text></g>` : ""}
    `;
  });
  return frame(description, x, y, marks);
}
