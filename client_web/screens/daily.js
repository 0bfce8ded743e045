// The daily: one board for everyone, one attempt, and the time to the next.

import { address, findGame, games, get, limits } from "../core/api.js";
import { everyTick, observeDate, serverDate, watchSleep } from "../core/clock.js";
import { plural, t } from "../core/i18n.js";
import { enterRoom } from "../core/membership.js";
import { me, watchMe } from "../core/player.js";
import { loadScreen } from "../core/release.js";
import { attempt } from "../ui/actions.js";
import { clockTime, dayName, duration, localTime } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { draw } from "../ui/page.js";
import { switchPlayerButton } from "../ui/switch-player.js";
import { failure, gamePicture, tabs } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * @import { Game } from "../games/board.js"
 * @import { DailySummary } from "../core/protocol.js"
 */

/** @param {Game} game @param {DailySummary} day */
function invitation(game, day) {
  if (day.attempt === "done")
    return html`
      <p><strong>${t("You have played today's board.")}</strong></p>
      <p class="row small">${t("Not {{name}}?", { name: me.name })} ${switchPlayerButton("small")}</p>
    `;
  const words = day.attempt
    ? t("Your attempt is open, and its clock is running.")
    : t("You have one attempt of {{time}}. The clock starts when you do.", { time: duration(limits.daily_seconds) });
  const start = attempt(() => enterRoom({ type: "daily", game: game.id }));
  return html`
    <p>${words}</p>
    <button class="button primary big" @click=${start}>
      ${icon("hammer")} ${day.attempt ? t("Resume the daily") : t("Start the daily")}
    </button>
  `;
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
      const day = await get("daily", { game: game.id, player: me.player });
      const summary = day.attempt === "done" ? await loadScreen("daily-summary") : null;
      if (signal.aborted) return;
      observeDate(day.now);
      setTitle(t("{{game}} daily", { game: game.title }));
      shown = { game, day, summary: summary && document.createElement("div") };
      summary?.mount(shown.summary, { game, date: day.date, signal });
      everyTick(() => (serverDate() < day.next_at ? show() : load()), signal);
      show();
    } catch (error) {
      if (!signal.aborted) draw(failure(error, { heading: t("No daily to show"), retry: load }), root);
    }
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
            href: address("daily", { game: id }),
            current: id === game.id,
          })),
        )}
        <header class="dark-panel daily-header">
          <div class="stack">
            <div>
              <p class="eyebrow">${dayName(day.date)}</p>
              <h1>${t("{{game}} daily", { game: game.title })}</h1>
            </div>
            ${invitation(game, day)}
            <p class="small muted">
              ${day.total ? plural(day.total, "{{count}} player so far.", "{{count}} players so far.") : t("Nobody has finished it yet.")}
              ${day.streak && !summary ? plural(day.streak, "Your streak: {{count}} day.", "Your streak: {{count}} days.") : nothing}
              <a href=${address("leaderboard", { game: game.id, board: "daily" })}>${t("Today's leaderboard")}</a> ·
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
      </div>
    `;
    draw(page, root);
  }

  let { player } = me;
  watchMe(() => {
    if (player !== me.player) load();
    player = me.player;
  }, signal);
  watchSleep(load, signal);
  await load();
  return (next) => {
    query = next;
    load();
  };
}
