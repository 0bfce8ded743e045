// What a club has behind it: the winners of past months, and the series of its rooms.

import { plural, t } from "../core/i18n.js";
import { list, localTime, number } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { monthName } from "../ui/months.js";
import { playerName, programBadge, rankBadge } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { ClubSeries, PastMonth } from "../core/protocol.js" */

/** @param {PastMonth[]} months @param {(month: string) => string} linkTo */
export function pastMonths(months, linkTo) {
  if (!months.length) return nothing;
  /** @param {PastMonth} past */
  const item = ({ month, winners, score }) => html`
    <li class="row apart">
      <a href=${linkTo(month)}>${monthName(month)}</a>
      <span class="who">${icon("trophy")} ${playerName(list(winners.map(({ name }) => name)))} <span class="muted number">${number(score)}</span></span>
    </li>
  `;
  return html`
    <section class="card stack tight">
      <h2>${t("Past months")}</h2>
      <ul class="lines">${months.map(item)}</ul>
    </section>
  `;
}

/** @param {ClubSeries[]} series @param {unknown} more A way to the earlier ones. */
export function pastSeries(series, more) {
  if (!series.length) return nothing;
  /** @param {ClubSeries} each */
  const item = ({ series, at, rounds, leaders }) => html`
    <li>
      <div class="row apart small">
        <span class="muted">${localTime(at)} · ${plural(rounds, "{{count}} round", "{{count}} rounds")}</span>
        <a class="button quiet small" href="api/series/${series}/results.csv" download>${icon("download")} ${t("CSV")}</a>
      </div>
      ${leaders.map(
        ({ rank, name, program, points }) => html`
          <p class="who">${rankBadge(rank)} ${playerName(name)} ${programBadge({ program })} <span class="muted small">${plural(points, "{{count}} point", "{{count}} points")}</span></p>
        `,
      )}
    </li>
  `;
  return html`
    <section class="card stack tight">
      <h2>${t("Races together")}</h2>
      <ul class="lines">${series.map(item)}</ul>
      ${more}
    </section>
  `;
}
