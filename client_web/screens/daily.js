// The daily: one board for everyone, one attempt, and the time to the next.

import { address, findGame, games, get, limits } from "../core/api.js";
import { everyTick, observeDate, serverDate, watchSleep } from "../core/clock.js";
import { plural, t } from "../core/i18n.js";
import { enterRoom } from "../core/membership.js";
import { me, watchMe } from "../core/player.js";
import { loadScreen } from "../core/release.js";
import { replaceAddress } from "../core/router.js";
import { earlierDays } from "../daily/earlier-days.js";
import { attempt } from "../ui/actions.js";
import { clockTime, dayName, duration, localTime, utcDate } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { draw } from "../ui/page.js";
import { publicFrom } from "../ui/records.js";
import { switchPlayerButton } from "../ui/switch-player.js";
import { failure, gamePicture, tabs } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * @import { Game } from "../games/board.js"
 * @import { DailySummary } from "../core/protocol.js"
 */

/** @param {DailySummary} day */
const isToday = ({ date, now }) => date === utcDate(now);

/** @param {Game} game @param {DailySummary} day @param {string} label */
function startButton(game, { date }, label) {
  const start = () => enterRoom({ type: "daily", game: game.id, date, utc_offset: -new Date().getTimezoneOffset() });
  return html`<button class="button primary big" @click=${attempt(start)}>${icon("hammer")} ${label}</button>`;
}

/** A day that is over, or has not begun. @param {Game} game @param {DailySummary} day */
function anotherDay(game, day) {
  const [begins, opens] = [Date.parse(day.date), publicFrom(day.date)];
  if (day.now < begins)
    return html`<p>${t("This daily begins on {{time}}, your time.", { time: localTime(begins) })}</p>`;
  if (day.closed)
    return html`
      <p>${t("This daily is over. You can still play it, but it counts for no leaderboard, club or streak.")}</p>
      ${startButton(game, day, t("Play it unranked"))}
    `;
  return day.now < opens
    ? html`<p>${t("This daily is over. From {{time}}, your time, you can play it unranked.", { time: localTime(opens) })}</p>`
    : html`<p>${t("Come back in a few minutes, when the last attempt has ended.")}</p>`;
}

/** @param {Game} game @param {DailySummary} day */
function invitation(game, day) {
  if (day.attempt === "playing")
    return html`<p>${t("Your attempt is open, and its clock is running.")}</p>
      ${startButton(game, day, t("Resume the daily"))}`;
  if (!isToday(day)) return anotherDay(game, day);
  if (day.attempt === "done")
    return html`
      <p>
        <strong>${t("You have played today's board.")}</strong>
        ${t("The next begins on {{time}}, your time.", { time: localTime(day.next_at) })}
      </p>
      <p class="row small">${t("Not {{name}}?", { name: me.name })} ${switchPlayerButton("small")}</p>
    `;
  return html`
    <p>${t("You have one attempt of {{time}}. The clock starts when you do.", { time: duration(limits.daily_seconds) })}</p>
    ${startButton(game, day, t("Start the daily"))}
  `;
}

/** The way to an attempt that is under way on another day, or else to today. @param {Game} game @param {DailySummary} day */
function elsewhere(game, day) {
  const date = day.open_attempt === day.date ? null : day.open_attempt;
  if (!date && isToday(day)) return nothing;
  return html`
    <section class="card row apart other-daily">
      <p>${date ? t("Your attempt of {{date}} is still open.", { date: dayName(date) }) : t("This is not today's board.")}</p>
      <a class="button" href=${address("daily", { game: game.id, date })}>${date ? t("Go to it") : t("Today's daily")}</a>
    </section>
  `;
}

/** @param {DailySummary} day */
function turnout({ total, closed }) {
  if (closed) return plural(total, "{{count}} player finished it.", "{{count}} players finished it.");
  return total
    ? plural(total, "{{count}} player so far.", "{{count}} players so far.")
    : t("Nobody has finished it yet.");
}

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { query, signal, setTitle }) {
  const ranked = (await games()).filter((game) => game.ranked);
  /** @type {{game: Game, day: DailySummary, summary?: HTMLElement} | undefined} */
  let shown;
  let asking = new AbortController();
  signal.addEventListener("abort", () => asking.abort());

  async function load() {
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    try {
      const game = await findGame(query.get("game"));
      const day = await get("daily", { game: game.id, date: query.get("date"), player: me.player });
      const summary = day.attempt === "done" ? await loadScreen("daily-summary") : null;
      if (signal.aborted) return;
      observeDate(day.now);
      setTitle(t("{{game}} daily", { game: game.title }));
      shown = { game, day, summary: summary && document.createElement("div") };
      summary?.mount(shown.summary, { game, date: day.date, signal });
      const changesAt = Math.min(...[day.next_at, publicFrom(day.date)].filter((moment) => moment > day.now));
      everyTick(() => (serverDate() < changesAt ? show() : turnOver(game, day)), signal);
      show();
    } catch (error) {
      if (!signal.aborted) draw(failure(error, { heading: t("No daily to show"), retry: load }), root);
    }
  }

  /** At midnight a day that the player has begun stays on the page. @param {Game} game @param {DailySummary} day */
  function turnOver(game, { date, attempt }) {
    if (attempt) {
      query.set("date", date);
      replaceAddress(address("daily", { game: game.id, date }));
    }
    load();
  }

  function show() {
    if (!shown) return;
    const { game, day, summary } = shown;
    const page = html`
      <div class="stack daily">
        ${tabs(
          t("Games"),
          ranked.map(({ id, title }) => ({
            text: title,
            href: address("daily", { game: id, date: query.get("date") }),
            current: id === game.id,
          })),
        )}
        ${elsewhere(game, day)}
        <header class="dark-panel daily-header ${summary ? "played" : ""}">
          <div class="stack">
            <div>
              <p class="eyebrow">${dayName(day.date)}</p>
              <h1>${t("{{game}} daily", { game: game.title })}</h1>
            </div>
            ${invitation(game, day)}
            <p class="small muted">
              ${turnout(day)}
              ${day.streak && !summary ? plural(day.streak, "Your streak: {{count}} day.", "Your streak: {{count}} days.") : nothing}
              <a href=${address("leaderboard", { game: game.id, board: "daily", date: day.date })}>${isToday(day) ? t("Today's leaderboard") : t("Its leaderboard")}</a> ·
              <a href=${address("learn", { game: game.id })}>${t("How to play")}</a>
            </p>
          </div>
          ${gamePicture(game)}
        </header>
        ${summary ?? nothing}
        <section class="card row apart next-daily">
          <div>
            <h2>${t("Next daily")}</h2>
            <p class="small muted">${t("{{time}}, your time", { time: localTime(day.next_at) })}</p>
          </div>
          <p class="number" role="timer">${clockTime(day.next_at - serverDate())}</p>
        </section>
        ${day.now < Date.parse(day.date) ? nothing : earlierDays(game.id, day)}
      </div>
    `;
    draw(page, root);
  }

  let { player } = me;
  function followPlayer() {
    if (player !== me.player) load();
    player = me.player;
  }
  watchSleep(load, signal);
  // A first visit gets its player meanwhile. Starting over for that would delay the page by a round trip.
  await load();
  watchMe(followPlayer, signal);
  if (!signal.aborted) followPlayer();
  return (next) => {
    query = next;
    load();
  };
}
