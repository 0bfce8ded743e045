// The leaderboards. Game, period, date and place in the list are all in the address.

import { address, findGame, games, get } from "../core/api.js";
import { observeDate, serverDate } from "../core/clock.js";
import { t } from "../core/i18n.js";
import { playNow } from "../core/membership.js";
import { me, watchMe } from "../core/player.js";
import { navigate } from "../core/router.js";
import { attempt } from "../ui/actions.js";
import { dayName, localTime, number, ordinal, runTime, utcDate } from "../ui/format.js";
import { moderateButton } from "../ui/moderation.js";
import { monthName, monthOf, shiftedMonth } from "../ui/months.js";
import { announce, draw } from "../ui/page.js";
import { DAY, gameField, latestOnly, provisionalBadge, publicFrom, replayLink, stepLink } from "../ui/records.js";
import { empty, failure, playerName, rankBadge, tabs, waiting } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * @import { Game } from "../games/board.js"
 * @import { Leaderboard, LeaderboardRow, Query } from "../core/protocol.js"
 * @typedef {NonNullable<Query["board"]>} Period
 * @typedef {{game: Game, period: Period, date: string | null, offset: number, player: string | null, reload: () => unknown}} Choice
 *   A null date is today. `player` is whose row to point out, if not the visitor's.
 */

const PAGE = 25;
/** The API pages no deeper. */
const DEEPEST = 10_000;
/** @type {Record<Period, string>} */
const PERIODS = { daily: t("Daily"), week: t("Week"), month: t("Month"), all: t("All time"), rating: t("Rating") };

/** @param {string} text @returns {text is Period} */
const isPeriod = (text) => Object.hasOwn(PERIODS, text);
const today = () => utcDate(serverDate());
/** @param {string} date @param {number} days */
const shifted = (date, days) => utcDate(Date.parse(date) + days * DAY);
/** @param {string} date */
const mondayOf = (date) => shifted(date, -((new Date(date).getUTCDay() + 6) % 7));
/** @param {string} date */
const isDate = (date) =>
  /^2\d{3}-\d\d-\d\d$/.test(date) && !Number.isNaN(Date.parse(date)) && shifted(date, 0) === date;

/** @param {URLSearchParams} query @param {Choice["reload"]} reload @returns {Promise<Choice>} */
async function read(query, reload) {
  const game = await findGame(query.get("game"));
  const period = query.get("board") || "daily";
  const date = query.get("date") || null;
  if (!isPeriod(period))
    throw new Error(t("There is no such leaderboard. There are daily, week, month, all and rating."));
  if (date && !isDate(date)) throw new Error(t("The date in this address is not one. Write it as YYYY-MM-DD."));
  return {
    game,
    period,
    date,
    player: query.get("player"),
    reload,
    offset: Math.min(Math.max(0, Math.floor(Number(query.get("offset"))) || 0), DEEPEST),
  };
}

/** Any change but of the offset starts at the top. @param {Choice} choice @param {import("../core/api.js").Search} change */
const linkTo = ({ game, period, date, player }, change) =>
  address("leaderboard", { game: game.id, board: period, date, player, ...change });

/** @param {Choice} choice */
function monthField(choice) {
  const month = monthOf(choice.date ?? today());
  /** @param {number} months */
  const linkAway = (months) => linkTo(choice, { date: `${shiftedMonth(month, months)}-01` });
  return html`
    <div class="date-field row apart">
      ${stepLink("previous", t("Previous month"), linkAway(-1))}
      <strong>${monthName(month)}</strong>
      ${stepLink("next", t("Next month"), month < monthOf(today()) ? linkAway(1) : null)}
    </div>
  `;
}

/** @param {Choice} choice */
function dateField(choice) {
  const date = choice.date ?? today();
  const [days, first, previous, next] =
    choice.period === "week"
      ? [7, mondayOf(date), t("Previous week"), t("Next week")]
      : [1, date, t("Previous day"), t("Next day")];
  const later = shifted(date, days) < today() ? shifted(date, days) : null;
  /** @param {{target: HTMLInputElement}} event */
  const pick = ({ target }) =>
    isDate(target.value) && navigate(linkTo(choice, { date: target.value }), { replace: true });
  return html`
    <div class="date-field">
      ${stepLink("previous", previous, linkTo(choice, { date: shifted(date, -days) }))}
      <input class="input" type="date" aria-label=${t("Date")} max=${today()} @change=${pick} />
      ${stepLink("next", next, shifted(first, days) > today() ? null : linkTo(choice, { date: later }))}
    </div>
  `;
}

/** @param {Choice} choice */
function heading({ game, period, date }) {
  if (period === "daily") return t("{{game}} daily, {{date}}", { game: game.title, date: dayName(date ?? today()) });
  if (period === "week")
    return t("{{game}}, week of {{date}}", { game: game.title, date: dayName(mondayOf(date ?? today())) });
  if (period === "month")
    return t("{{game}} dailies, {{month}}", { game: game.title, month: monthName(monthOf(date ?? today())) });
  return period === "all" ? t("{{game}}, all time", { game: game.title }) : t("{{game}} ratings", { game: game.title });
}

/** @param {Choice} choice */
const isSecret = ({ period, date }) => period === "daily" && serverDate() < publicFrom(date ?? today());

/** @param {Choice} choice @param {Leaderboard} page */
function table(choice, { rows, me: mine }) {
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
          ${playerName(row.name)} ${row.player === me.player ? html`<span class="badge hot">${t("you")}</span>` : nothing}
          ${row.provisional ? provisionalBadge : nothing} ${moderateButton(row, choice.reload)}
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
  const above = offPage && offPage.rank < rows[0].rank;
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
function whereIAm(choice, { rows, total, me: mine }) {
  if (!mine) return html`<p class="small muted">${t("You are not on this leaderboard.")}</p>`;
  const standing = { name: mine.name, place: ordinal(mine.rank), total };
  const around = Math.max(0, mine.rank - Math.ceil(PAGE / 2));
  const jump = around !== choice.offset && around <= DEEPEST && !rows.some(({ player }) => player === mine.player);
  return html`
    <p class="row small">
      <strong>${mine.player === me.player ? t("You are {{place}} of {{total}}.", standing) : t("{{name}} is {{place}} of {{total}}.", standing)}</strong>
      ${jump ? html`<a href=${linkTo(choice, { offset: around })}>${t("Show those around me")}</a>` : nothing}
    </p>
  `;
}

/** @param {Choice} choice @param {Leaderboard} page */
function pager(choice, { rows, total }) {
  const { offset } = choice;
  if (rows.length === total) return nothing;
  const more = offset + PAGE < total && offset < DEEPEST;
  return html`
    <nav class="row apart" aria-label=${t("Pages")}>
      ${stepLink("previous", t("Previous page"), offset ? linkTo(choice, { offset: Math.max(0, offset - PAGE) || null }) : null)}
      <span class="small muted number">${t("{{first}}–{{last}} of {{total}}", { first: offset + 1, last: offset + rows.length, total })}</span>
      ${stepLink("next", t("Next page"), more ? linkTo(choice, { offset: Math.min(offset + PAGE, DEEPEST) }) : null)}
    </nav>
  `;
}

/** @param {Choice} choice */
function rules(choice) {
  if (choice.period === "rating")
    return t(
      "Ratings come from races among people. One is provisional until its player has raced enough for it to settle. Equal ratings share a rank.",
    );
  const ties = t("On equal scores, the earlier last move wins; a full tie shares a rank.");
  if (choice.period === "month")
    return t("The sum of each player's best 20 dailies. On equal totals, the shorter time wins.");
  if (choice.period !== "daily")
    return `${t("Each player's best race on a drawn deal, in the game's usual time.")} ${ties}`;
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
      ? t("Nobody has a rating yet. It takes a race between two people or more.")
      : t("Nobody has a ranked race here yet. First place is free.");
  return empty(
    "trophy",
    words,
    html`<button class="button primary" @click=${attempt(() => playNow(game))}>${t("Race now")}</button>`,
  );
}

/** @param {Choice} choice @param {Leaderboard} page */
const listing = (choice, page) =>
  page.rows.length
    ? html`${whereIAm(choice, page)} ${table(choice, page)} ${pager(choice, page)}
        <p class="detail">${rules(choice)}</p>`
    : nobody(choice, page);

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { query, signal, setTitle }) {
  // Which day it is, and which dailies are still secret, is for the server's clock to say.
  const [all, { now }] = await Promise.all([games(), get("daily")]);
  observeDate(now);
  const ranked = all.filter((game) => game.ranked);
  const nextRequest = latestOnly(signal);
  let shown = "";

  /** @param {Choice} choice @param {unknown} body */
  function show(choice, body) {
    const { game, period } = choice;
    const page = html`
      <div class="stack leaderboard">
        <div class="row apart">
          <h1>${t("Leaderboard")}</h1>
          <a href=${address("scores", { game: game.id })}>${t("Recent games")}</a>
        </div>
        <div class="filters">
          ${gameField(ranked, game, (id) => linkTo(choice, { game: id }))}
          ${tabs(
            t("Period"),
            Object.entries(PERIODS).map(([id, text]) => ({
              text,
              href: linkTo(choice, { board: id }),
              current: id === period,
            })),
          )}
          ${period === "daily" || period === "week" ? dateField(choice) : nothing}
          ${period === "month" ? monthField(choice) : nothing}
        </div>
        <section class="card sheet" tabindex="-1">
          <h2>${heading(choice)}</h2>
          ${body}
        </section>
      </div>
    `;
    draw(page, root);
    // Set by hand, and only when it differs: setting it starts a half-typed date afresh.
    const field = root.querySelector("input");
    if (field && field.value !== (choice.date ?? today())) field.value = choice.date ?? today();
  }

  /** @returns {Promise<Leaderboard | void>} */
  async function load() {
    const request = nextRequest();
    const choice = await read(query, load).catch((error) =>
      draw(failure(error, { heading: t("No such leaderboard") }), root),
    );
    if (!choice || request.aborted) return;
    const { game, period, date, offset } = choice;
    if (!game.ranked) return navigate(address("scores", { game: game.id }), { replace: true });
    setTitle(t("Leaderboard: {{which}}", { which: heading(choice) }));
    // While paging, the last page stays until the next is here, and its buttons keep the focus.
    const paging = shown === heading(choice);
    if (!paging) show(choice, waiting(t("Fetching the leaderboard…")));
    shown = heading(choice);
    try {
      const page = await get("leaderboard", {
        game: game.id,
        board: period,
        date,
        offset,
        limit: PAGE,
        player: choice.player ?? me.player,
      });
      if (request.aborted) return;
      show(choice, listing(choice, page));
      return page;
    } catch (error) {
      if (!request.aborted) show(choice, failure(error, { retry: load }));
    }
  }

  watchMe(load, signal);
  load();
  return async (next) => {
    const before = shown;
    query = next;
    const page = await load();
    if (!page?.rows.length) return;
    announce(t("{{which}}, from {{place}} place.", { which: shown, place: ordinal(page.rows[0].rank) }));
    if (shown !== before) return;
    // Another page of the same list is read from my own row, or else from its top.
    const start = root.querySelector("tbody:not(.off-page) .mine") ?? root.querySelector("thead");
    start?.scrollIntoView({ block: "center" });
  };
}
