// A club's month: members by days, the newest day first, so that a phone shows today without scrolling.

import { address } from "../core/api.js";
import { language, t } from "../core/i18n.js";
import { me } from "../core/player.js";
import { dayName, number } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { daysOfMonth } from "../ui/months.js";
import { playerName, rankBadge } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * @import { ClubMonth, ClubRow } from "../core/protocol.js"
 * @typedef {Omit<ClubRow, "rank"> & {rank?: number}} Row One who has not played has no rank.
 */

/** Every person, or every program, those with a score first. @param {ClubMonth} club @returns {Row[]} */
export function monthRows({ table, members, bots }) {
  const playing = new Set(table.map(({ player }) => player));
  return [
    ...table,
    ...members
      .filter(({ player, program }) => program === bots && !playing.has(player))
      .map((m) => ({ ...m, score: 0, days: {} })),
  ];
}

/** The first few rows, and the player's own. @template {{player: string}} T @param {T[]} rows @param {number} most */
export const firstAndMine = (rows, most) => rows.filter(({ player }, i) => i < most || player === me.player);

/** A day that the player missed can still be played. @param {string} game @param {string} date */
function playLink(game, date) {
  const label = t("Go to the daily of {{date}}", { date: dayName(date) });
  return html`<a href=${address("daily", { game, date })} aria-label=${label} title=${label}>${icon("play")}</a>`;
}

/** @param {ClubMonth} club @param {Row} row @param {string[]} days */
function line({ winners, counted, game }, row, days) {
  const dropped = Object.keys(row.days)
    .sort((a, b) => row.days[b] - row.days[a])
    .slice(counted);
  /** @param {string} day */
  function cell(day) {
    if (!(day in row.days))
      return html`<td class="absent">${row.player === me.player ? playLink(game, day) : "–"}</td>`;
    const score = number(row.days[day]);
    if (winners[day]?.includes(row.player))
      return html`<td><mark>${score}</mark><span class="visually-hidden"> ${t("won the day")}</span></td>`;
    return html`<td>${dropped.includes(day) ? html`<s>${score}</s>` : score}</td>`;
  }
  return html`
    <tr class=${row.player === me.player ? "mine" : ""}>
      <th scope="row"><div class="who">${row.rank ? rankBadge(row.rank) : html`<span class="rank"></span>`} ${playerName(row.name)}</div></th>
      <td class="total">${row.rank ? number(row.score) : nothing}</td>
      ${days.map(cell)}
    </tr>
  `;
}

/** @param {ClubMonth} club @param {Row[]} rows @param {(date: string) => string} linkToDay */
export function monthTable(club, rows, linkToDay) {
  const days = daysOfMonth(club.month)
    .filter((day) => day === club.today || day in club.winners)
    .reverse();
  const short = new Intl.DateTimeFormat(language, { day: "numeric", month: "short", timeZone: "UTC" });
  /** @param {string} day */
  const heading = (day) => html`
    <th scope="col"><a href=${linkToDay(day)} title=${dayName(day)}>${day === club.today ? t("Today") : short.format(new Date(day))}</a></th>
  `;
  return html`
    <div class="month-table" role="region" tabindex="0" aria-label=${t("Scores by day")}>
      <table>
        <thead>
          <tr>
            <th scope="col">${t("Member")}</th>
            <th scope="col" class="total">${t("Total")}</th>
            ${days.map(heading)}
          </tr>
        </thead>
        <tbody>${rows.map((row) => line(club, row, days))}</tbody>
      </table>
    </div>
  `;
}
