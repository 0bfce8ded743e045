// A finished race in tables: the podium, the standings and the series.

import { t } from "../core/i18n.js";
import { me } from "../core/player.js";
import { roomState } from "../core/room-state.js";
import { number, ordinal, runTime } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { playerName, rankBadge } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { botBadge } from "./roster.js";

/** @import { Results, Standing } from "../core/protocol.js" */

export const SHORT_LIST = 10;

/** The roster knows a bot's strength, and a ghost from a bot. @param {{player: string, bot?: boolean, program?: boolean}} row */
const badge = (row) => botBadge(roomState.room?.players.find(({ player }) => player === row.player) ?? row);

/** @param {string} label @param {string} path */
export const csvLink = (label, path) =>
  html`<a class="button quiet small" href="api/${path}/results.csv" download>${icon("download")} ${label}</a>`;

/** The first rows, and the player's own. @template {{player: string}} Row @param {Row[]} rows */
const shortList = (rows) => rows.filter(({ player }, i) => i < SHORT_LIST || player === me.player);

/** How the player did, in a race or a series. @param {{player: string, rank: number, outcome?: string}[]} rows */
export function headline(rows) {
  const mine = rows.find(({ player }) => player === me.player);
  if (!mine) return t("Results");
  if (rows.length === 1) return mine.outcome ?? t("Results");
  if (mine.rank > 1) return t("You came {{place}} of {{total}}", { place: ordinal(mine.rank), total: rows.length });
  return rows[1].rank === 1 ? t("You share first place") : t("You won!");
}

/** Chinese, Japanese and Korean characters, which are nearly as wide as two Latin letters. */
const WIDE = /[\u2e80-\ud7af]/g;

/** In Latin letters. @param {string} name */
const longestWord = (name) => Math.max(...name.split(" ").map((word) => word.replace(WIDE, "..").length));

/** @param {Standing[]} standings */
export const podium = (standings) => html`
  <ol class="podium" aria-label=${t("Podium")}>
    ${standings.slice(0, 3).map(
      (standing) => html`
        <li class="step-${standing.rank}" .style=${`--letters: ${longestWord(standing.name)}`}>
          ${playerName(standing.name)} ${badge(standing)}
          <div class="block">${rankBadge(standing.rank)}<strong>${number(standing.score)}</strong></div>
        </li>
      `,
    )}
  </ol>
`;

/** @param {Standing[]} standings @param {boolean} whole */
export function standingsTable(standings, whole) {
  /** @param {Standing} one */
  const tied = (one) => standings.some((other) => other !== one && other.score === one.score);
  const rows = whole ? standings : shortList(standings);
  return html`
    <table class="table standings">
      <thead>
        <tr>
          <th><span class="visually-hidden">${t("Rank")}</span></th>
          <th>${t("Racer")}</th>
          <th class="number">${t("Score")}</th>
          <th class="number">${t("Time")}</th>
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (standing) => html`
            <tr class=${standing.player === me.player ? "mine" : ""}>
              <td>${rankBadge(standing.rank)}</td>
              <td class="wide">
                <div class="racer">${playerName(standing.name)}</div>
                <div class="racer outcome">${badge(standing)}<span>${standing.outcome}</span></div>
              </td>
              <td class="number"><strong>${number(standing.score)}</strong></td>
              <td class="number small">${runTime(standing.ms, tied(standing) ? 3 : 1)}</td>
            </tr>
          `,
        )}
      </tbody>
    </table>
    ${rows.some(tied) ? html`<p class="small muted">${t("On equal scores, the earlier last move wins.")}</p>` : nothing}
  `;
}

/** @param {Results["series"]} series @param {boolean} whole */
export const seriesTable = (series, whole) => html`
  <table class="table series">
    <thead>
      <tr>
        <th>${t("Racer")}</th>
        <th class="number">${t("Wins")}</th>
        <th class="number">${t("Points")}</th>
      </tr>
    </thead>
    <tbody>
      ${(whole ? series : shortList(series)).map(
        ({ player, name, program, wins, points }) => html`
          <tr class=${player === me.player ? "mine" : ""}>
            <td class="wide"><div class="racer">${playerName(name)} ${badge({ player, program })}</div></td>
            <td class="number">${wins}</td>
            <td class="number"><strong>${number(points)}</strong></td>
          </tr>
        `,
      )}
    </tbody>
  </table>
`;
