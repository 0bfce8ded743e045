// A club's page: who has played today, and who leads the month. What is shown is in the address.

import { dayTable } from "../clubs/day.js";
import { pastMonths, pastSeries } from "../clubs/history.js";
import { invitation, membersAndSettings, showInvitation } from "../clubs/members.js";
import { firstAndMine, monthRows, monthTable } from "../clubs/month.js";
import { turnout } from "../clubs/own.js";
import { ApiError, address, findGame, games, get } from "../core/api.js";
import { listen, online } from "../core/connection.js";
import { plural, t } from "../core/i18n.js";
import { enterRoom } from "../core/membership.js";
import { authorization, me, watchMe } from "../core/player.js";
import { stored } from "../core/storage.js";
import { eventsCard, scheduleLink } from "../events/list.js";
import { button } from "../ui/actions.js";
import { download } from "../ui/download.js";
import { dayName } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { moderateClubButton } from "../ui/moderation.js";
import { monthName, monthOf, shiftedMonth } from "../ui/months.js";
import { draw } from "../ui/page.js";
import { gameField, latestOnly, stepLink } from "../ui/records.js";
import { failure, tabs } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @typedef {Awaited<ReturnType<typeof read>>} Page */

/** A larger club has more pages open, and each costs the server more, so they refresh less often. */
const REFRESH = { least: 60_000, forEachMember: 1000 };
const MONTH_ROWS = 30;
const DAY_ROWS = 10;

/** @param {string} id @param {URLSearchParams} query */
async function read(id, query) {
  const remembered = (await games()).find((game) => game.ranked && game.id === stored().game);
  const game = await findGame(query.get("game") ?? remembered?.id);
  const chosenDay = query.get("date");
  const asked = { club: id, game: game.id, version: query.get("version"), bots: query.get("bots") === "true" || null };
  const [club, { months }, rooms] = await Promise.all([
    get("clubs/{club}", { ...asked, month: chosenDay ? monthOf(chosenDay) : query.get("month") }, authorization()),
    get("clubs/{club}/months", asked, authorization()),
    get("clubs/{club}/series", { club: id }, authorization()),
  ]);
  const date = chosenDay ?? (club.month === monthOf(club.today) ? club.today : Object.keys(club.winners).at(-1));
  const [day, { attempt }] = await Promise.all([
    date ? get("clubs/{club}/day", { ...asked, date }, authorization()) : null,
    get("daily", { game: game.id, player: me.player }),
  ]);
  return { game, club, months, rooms, date, day, playedToday: attempt === "done" };
}

/** @param {Page} page @param {import("../core/api.js").Search} change */
const linkTo = ({ club, game }, change) =>
  address(`clubs/${club.club}`, { game: game.id, bots: club.bots || null, ...change });

/** @param {Page} page */
function header({ club, game, playedToday }) {
  const [room] = club.rooms;
  const open = () => enterRoom({ type: "open_club_room", club: club.club, game: game.id });
  return html`
    <header class="dark-panel stack club-header">
      <div>
        <h1><bdi>${club.name}</bdi></h1>
        <p class="small muted">${plural(club.members.length, "{{count}} member", "{{count}} members")}</p>
      </div>
      <div class="row">
        ${playedToday ? nothing : html`<a class="button primary" href=${address("daily", { game: game.id })}>${icon("hammer")} ${t("Play the daily")}</a>`}
        ${room ? html`<a class="button" href="r/${room.room}">${icon("play")} ${t("Join the room")}</a>` : nothing}
        ${button(t("Open a room"), open)} ${button(t("Invite", { context: "verb" }), () => showInvitation(club))}
        ${club.owner === me.player ? scheduleLink(club.club) : nothing}
        ${moderateClubButton(club.club, club.name, () => location.reload())}
      </div>
    </header>
  `;
}

/** @param {Page} page */
function versionTabs(page) {
  const { month, version: shown, versions } = page.club;
  if (versions.every((version) => version === shown)) return nothing;
  return tabs(
    t("The game's rules changed in this month"),
    [...new Set([...versions, shown])].map((version) => ({
      text: t("Version {{version}}", { version }),
      href: linkTo(page, { month, version }),
      current: version === shown,
    })),
  );
}

/** People and programs have separate tables. @param {Page} page */
function otherTables(page) {
  const { bots, members, month } = page.club;
  if (!bots && !members.some(({ program }) => program)) return nothing;
  const text = bots ? t("People's leaderboard") : t("Programs' leaderboard");
  return html`<p class="small"><a href=${linkTo(page, { month, bots: !bots || null })}>${text}</a></p>`;
}

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { id, query, signal, setTitle }) {
  if (!me.player) await online(signal);
  const ranked = (await games()).filter((game) => game.ranked);
  const nextRequest = latestOnly(signal);
  const unfolded = { month: false, day: false, members: false };
  /** @type {Page | undefined} */
  let page;
  const coming = eventsCard({ club: id, show: "coming" }, signal);
  const results = eventsCard({ club: id, show: "finished" }, signal);

  /** @param {keyof typeof unfolded} part @param {boolean} open */
  function unfold(part, open = true) {
    unfolded[part] = open;
    show();
  }

  /** @param {"month" | "day"} part @param {unknown[]} shown @param {unknown[]} all */
  const showAll = (part, shown, all) =>
    shown.length < all.length
      ? button(t("Show all {{total}}", { total: all.length }), () => unfold(part), { look: "quiet small" })
      : nothing;

  /** @param {Page} page */
  function monthCard(page) {
    const { club, game } = page;
    const { month, version } = club;
    const all = monthRows(club);
    const rows = unfolded.month ? all : firstAndMine(all, MONTH_ROWS);
    const next = month < monthOf(club.today) ? linkTo(page, { month: shiftedMonth(month, 1) }) : null;
    const sheet = address(`api/clubs/${id}/table.csv`, { game: game.id, month, version, bots: club.bots || null });
    return html`
      <section class="card sheet club-month">
        <div class="row apart">
          ${stepLink("previous", t("Previous month"), linkTo(page, { month: shiftedMonth(month, -1) }))}
          <h2>${monthName(month)} ${club.bots ? html`<span class="badge">${t("programs")}</span>` : nothing}</h2>
          ${stepLink("next", t("Next month"), next)}
        </div>
        ${versionTabs(page)} ${monthTable(club, rows, (date) => linkTo(page, { date }))}
        <div class="row apart">
          <p class="detail">
            ${t("The total is of your best {{most}} dailies. Each day's winner is in gold.", { most: club.counted })}
          </p>
          ${showAll("month", rows, all)}
          ${button(t("CSV"), () => download(sheet), { picture: "download", look: "quiet small" })}
        </div>
        ${otherTables(page)}
      </section>
    `;
  }

  /** @param {Page} page */
  function dayCard({ club, game, date, day, playedToday }) {
    if (!date || !day) return nothing;
    const rows = unfolded.day ? day.rows : firstAndMine(day.rows, DAY_ROWS);
    const secret = date === club.today && !playedToday;
    /** @param {string} player */
    const linkToRun = (player) => address(`runs/${id}`, { game: game.id, date, player, bots: club.bots || null });
    return html`
      <section class="card sheet club-day" tabindex="-1">
        <h2>${date === club.today ? t("Today") : dayName(date)}</h2>
        <p class="small muted">${turnout(day.rows.length, club.members.filter(({ program }) => program === club.bots).length)}</p>
        ${rows.length ? dayTable(rows, secret ? null : linkToRun) : nothing} ${showAll("day", rows, day.rows)}
        ${secret && rows.length ? html`<p class="detail">${t("Finish today's daily to watch their runs.")}</p>` : nothing}
      </section>
    `;
  }

  /** @param {Page} page */
  async function earlierSeries({ rooms }) {
    const { series, more } = await get(
      "clubs/{club}/series",
      { club: id, offset: rooms.series.length },
      authorization(),
    );
    Object.assign(rooms, { series: [...rooms.series, ...series], more });
    show();
  }

  function show() {
    if (!page) return;
    const shown = page;
    const { club, game, months, rooms } = shown;
    setTitle(club.name);
    const alone = html`
      <section class="card stack">
        <h2>${t("Now invite the others")}</h2>
        ${invitation(club)}
      </section>
    `;
    /** @param {{target: HTMLDetailsElement}} event */
    const toggled = ({ target }) => unfold("members", target.open);
    const template = html`
      <div class="stack club">
        ${header(shown)} ${club.members.length === 1 ? alone : nothing}
        <div class="filters">${gameField(ranked, game, (game) => linkTo(shown, { game, month: query.get("month") }))}</div>
        ${monthCard(shown)} ${coming}
        <div class="columns">
          ${dayCard(shown)}
          <div class="stack">
            ${results}
            ${pastMonths(months, (month) => linkTo(shown, { month }))}
            ${pastSeries(rooms.series, rooms.more ? button(t("Show earlier"), () => earlierSeries(shown), { look: "quiet small" }) : nothing)}
            <details class="card club-members" @toggle=${toggled}>
              <summary>${t("Members and settings")}</summary>
              ${unfolded.members ? membersAndSettings(club, () => load()) : nothing}
            </details>
          </div>
        </div>
      </div>
    `;
    draw(template, root);
  }

  /** @param {{quietly?: boolean}} [how] Quietly, a lost connection leaves the page as it is. */
  async function load({ quietly = false } = {}) {
    const request = nextRequest();
    try {
      const next = await read(id, query);
      if (request.aborted) return;
      if (quietly && next.rooms.series[0]?.series === page?.rooms.series[0]?.series && page?.rooms.series.length)
        next.rooms = page.rooms;
      page = next;
      show();
    } catch (error) {
      const refused = error instanceof ApiError && error.status === 404;
      if (!request.aborted && (refused || !quietly))
        draw(failure(error, { heading: t("This club cannot be shown"), retry: () => load() }), root);
    }
  }

  const refresh = () => !document.hidden && load({ quietly: true });
  function refreshLater() {
    const wait = Math.max(REFRESH.least, REFRESH.forEachMember * (page?.club.members.length ?? 0));
    setTimeout(() => {
      if (signal.aborted) return;
      refresh();
      refreshLater();
    }, wait);
  }
  document.addEventListener("visibilitychange", refresh, { signal });
  listen("club_room", ({ club }) => club === id && refresh(), signal);
  watchMe(() => load(), signal);
  await load();
  refreshLater();
  return async (next) => {
    query = next;
    await load();
    const part = root.querySelector(query.has("date") ? ".club-day" : ".club-month");
    part?.scrollIntoView({ block: "nearest" });
  };
}
