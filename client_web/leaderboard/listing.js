// One page of a leaderboard, or why there is none.

import { address } from "../core/api.js";
import { serverDate } from "../core/clock.js";
import { t } from "../core/i18n.js";
import { playNow } from "../core/membership.js";
import { me } from "../core/player.js";
import { attempt } from "../ui/actions.js";
import { localTime, number, ordinal, runTime } from "../ui/format.js";
import { moderateButton } from "../ui/moderation.js";
import { monthOf } from "../ui/months.js";
import { playerLink, provisionalBadge, publicFrom, replayLink, stepLink } from "../ui/records.js";
import { empty, rankBadge } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { DEEPEST, linkTo, linkToRow, mondayOf, PAGE, today } from "./choice.js";

/**
 * @import { Leaderboard, LeaderboardRow } from "../core/protocol.js"
 * @import { Choice, Period } from "./choice.js"
 */

/** @param {Choice} choice */
const isSecret = ({ period, date }) => period === "daily" && serverDate() < publicFrom(date ?? today());

/** @param {Choice} choice @param {Leaderboard} page @param {() => unknown} reload */
function table(choice, { rows, me: mine, position }, reload) {
  const rated = choice.period === "rating";
  const replays = !rated && choice.period !== "month" && !isSecret(choice);
  const offPage = mine && !rows.some(({ player }) => player === mine.player) ? mine : null;
  const all = offPage ? [...rows, offPage] : rows;
  /** @param {LeaderboardRow} row */
  const tied = (row) => all.some((other) => other !== row && other.score === row.score);
  /** @param {LeaderboardRow} row */
  const line = (row) => html`
    <tr class=${row.player === mine?.player ? "mine" : ""}>
      <td>${rankBadge(row.rank)}</td>
      <td class="wide">
        <div class="who">
          ${playerLink(row)} ${row.player === me.player ? html`<span class="badge hot">${t("you")}</span>` : nothing}
          ${row.provisional ? provisionalBadge : nothing} ${moderateButton(row, reload)}
        </div>
      </td>
      <td class="number">
        <strong>${number(row.score)}</strong>
        ${rated ? nothing : html`<span class="time-taken detail">${runTime(row.ms, tied(row) ? 3 : 1)}</span>`}
      </td>
      ${replays ? html`<td>${replayLink(row.race, row.player, row.name)}</td>` : nothing}
    </tr>
  `;
  const apart =
    offPage &&
    html`<tbody class="off-page">
      ${line(offPage)}
    </tbody>`;
  const above = offPage && (position ?? 0) < choice.offset;
  return html`
    <table class="table">
      <thead>
        <tr>
          <th>${t("Rank")}</th>
          <th>${t("Player")}</th>
          <th class="number">${rated ? t("Rating") : html`${t("Score")} <span class="time-taken">${t("Time")}</span>`}</th>
          ${replays ? html`<th><span class="visually-hidden">${t("Replay")}</span></th>` : nothing}
        </tr>
      </thead>
      ${above ? apart : nothing}
      <tbody>
        ${rows.map(line)}
      </tbody>
      ${above ? nothing : apart}
    </table>
  `;
}

/** @param {Choice} choice @param {Leaderboard} page */
function whereIAm(choice, { rows, total, me: mine, position }) {
  const own = (choice.player ?? me.player) === me.player;
  if (!mine) {
    const absent = own ? t("You are not on this leaderboard.") : t("That player is not on this leaderboard.");
    return html`<p class="small muted">${absent}</p>`;
  }
  const standing = { name: mine.name, place: ordinal(mine.rank), total };
  const around = Math.max(0, (position ?? 0) - Math.floor(PAGE / 2));
  const jump = around <= DEEPEST && !rows.some(({ player }) => player === mine.player);
  return html`
    <p class="row small">
      <strong>${own ? t("You are {{place}} of {{total}}.", standing) : t("{{name}} is {{place}} of {{total}}.", standing)}</strong>
      ${jump ? html`<a href=${linkToRow(choice, around)}>${own ? t("Show those around me") : t("Show those around them")}</a>` : nothing}
    </p>
  `;
}

/** @param {Choice} choice @param {Leaderboard} page @param {boolean} loading */
function pager(choice, { rows, total }, loading) {
  const { offset } = choice;
  if (rows.length === total) return nothing;
  const more = offset + PAGE < total && offset < DEEPEST;
  return html`
    <nav class="row apart" aria-label=${t("Pages")}>
      ${stepLink("previous", t("Previous page"), offset ? linkToRow(choice, Math.max(0, offset - PAGE)) : null)}
      <span class="small muted number">${loading ? t("Loading…") : t("{{first}}–{{last}} of {{total}}", { first: offset + 1, last: offset + rows.length, total })}</span>
      ${stepLink("next", t("Next page"), more ? linkToRow(choice, Math.min(offset + PAGE, DEEPEST)) : null)}
    </nav>
  `;
}

/** What a leaderboard compares. @param {Choice} choice */
export function description({ period }) {
  if (period === "daily") return t("One deal for everyone, and one attempt each.");
  if (period === "month") return t("The same deals for everyone: the sum of each player's best 20 dailies.");
  if (period === "rating") return t("Strength, measured against bots and rivals on the same deal.");
  return t("Each player's best of any number of races, on different deals. Luck and persistence count here.");
}

/** @param {Choice} choice */
function smallPrint(choice) {
  if (choice.period === "rating")
    return t("A rating is provisional for about ten quick matches, and stands below the settled ones until then.");
  if (choice.period === "month") return t("On equal totals, the shorter time wins.");
  const ties = t("On equal scores, the earlier last move wins; a full tie shares a rank.");
  return isSecret(choice)
    ? `${ties} ${t("Replays open at {{time}}, when nobody can still play this deal.", { time: localTime(publicFrom(choice.date ?? today())) })}`
    : ties;
}

/** @param {Choice} choice @param {Leaderboard} page */
function nobody(choice, { total }) {
  const { game, period } = choice;
  const date = choice.date ?? today();
  if (total)
    return empty(
      "trophy",
      t("The list does not go this far."),
      html`<a class="button" href=${linkTo(choice, {})}>${t("Back to the top")}</a>`,
    );
  if (choice.programs) return empty("trophy", t("No program is on this leaderboard."));
  if (choice.version) return empty("trophy", t("Nobody is on this leaderboard."));
  /** @type {Partial<Record<Period, (date: string) => string>>} */
  const spans = { daily: String, week: mondayOf, month: monthOf };
  if (spans[period]?.(date) !== spans[period]?.(today()))
    return empty(
      "calendar",
      t("Nobody has a score for this date."),
      html`<a class="button" href=${linkTo(choice, { date: null })}>${t("Go to today")}</a>`,
    );
  if (period === "daily" || period === "month") {
    return empty(
      "trophy",
      t("Nobody has finished today's daily yet. First place is free."),
      html`<a class="button primary" href=${address("daily", { game: game.id })}>${t("Play the daily")}</a>`,
    );
  }
  const words =
    period === "rating"
      ? t("Nobody has a rating yet. One quick match is enough.")
      : t("Nobody has a ranked race here yet. First place is free.");
  return empty(
    "trophy",
    words,
    html`<button class="button primary" @click=${attempt(() => playNow(game))}>${t("Race now")}</button>`,
  );
}

/** @param {Choice} choice @param {Leaderboard} page @param {{reload: () => unknown, loading: boolean}} state */
export const listing = (choice, page, { reload, loading }) =>
  page.rows.length
    ? html`${whereIAm(choice, page)} ${table(choice, page, reload)} ${pager(choice, page, loading)}
        <p class="detail">${smallPrint(choice)}</p>`
    : nobody(choice, page);
