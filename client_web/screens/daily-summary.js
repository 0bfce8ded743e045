// After a daily: my place in my clubs and in the world, my streak, a result to pass on, and my debrief.

import { clubList, ownClubs } from "../clubs/own.js";
import { address, get } from "../core/api.js";
import { markup, plural, rich, t } from "../core/i18n.js";
import { authorization, me, watchMe } from "../core/player.js";
import { loadScreen } from "../core/release.js";
import { site } from "../core/site.js";
import { runPicture } from "../daily/picture.js";
import { button } from "../ui/actions.js";
import { histogram } from "../ui/chart.js";
import { number, ordinal, runTime } from "../ui/format.js";
import { namePrompt, needsName, saveNameOnLeaving } from "../ui/name-prompt.js";
import { draw } from "../ui/page.js";
import { recoveryOffer } from "../ui/recovery.js";
import { copyButton, publicLink } from "../ui/share.js";
import { failure, waiting } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * @import { Game } from "../games/board.js"
 * @import { DailySummary } from "../core/protocol.js"
 */

/** @param {unknown} text */
const small = (text) => html`<small>${text}</small>`;

/** No move and no part of the deal. @param {Game} game @param {DailySummary} day @param {string} picture */
function shareText(game, { date, total, me: mine, streak, closed }, picture) {
  const lines = [
    `${site.name} · ${t("{{game}} daily", { game: game.title })}`,
    mine ? `${date} · ${t("{{place}} of {{total}}", { place: ordinal(mine.rank), total })}` : date,
    picture,
    mine &&
      plural(mine.score, "{{count}} point in {{time}}", "{{count}} points in {{time}}", { time: runTime(mine.ms) }),
    streak > 1 && !closed && plural(streak, "{{count}} day in a row", "{{count}} days in a row"),
    publicLink(address("daily", { game: game.id, date })),
  ];
  return lines.filter(Boolean).join("\n");
}

/** The result is worth passing on without it, so a failure leaves it out. @param {string} race */
const pictureOf = (race) =>
  get("races/{race}/replay", { race, player: me.player, compact: true }, authorization()).then(
    ({ frames }) => runPicture(frames.map(({ score }) => score)),
    () => "",
  );

/** @param {DailySummary} day */
function spreadChart({ spread, total, me: mine, closed }) {
  const ranges = spread
    .filter((bar) => bar.count)
    .map(({ count, low, high }) =>
      plural(count, "{{count}} player scored {{low}} to {{high}}", "{{count}} players scored {{low}} to {{high}}", {
        low,
        high,
      }),
    );
  const scores = t("The day's scores: {{ranges}}.", { ranges: ranges.join("; ") });
  const description = mine ? `${scores} ${t("You scored {{score}}.", { score: mine.score })}` : scores;
  return html`
    <figure>
      ${histogram(description, spread, mine?.score)}
      <figcaption class="small muted">
        ${closed ? t("Players by score.") : mine && total === 1 ? t("You are the first. Others will show here as they finish.") : t("Players by score. Ranks can change until the day ends.")}
      </figcaption>
    </figure>
  `;
}

/** @param {Game} game @param {DailySummary} day @param {string} picture */
function summary(game, day, picture) {
  const { me: mine } = day;
  const text = shareText(game, day, picture);
  return html`
    <dl class="stats">
      ${
        mine
          ? html`
              <div>
                <dt>${t("Rank")}</dt>
                <dd>${rich("{{place}} <small>of {{total}}</small>", { place: ordinal(mine.rank), total: day.total, small })}</dd>
              </div>
              <div>
                <dt>${t("Score")}</dt>
                <dd>${number(mine.score)}</dd>
              </div>
            `
          : nothing
      }
      <div>
        <dt>${t("Streak")}</dt>
        <dd>${markup(plural(day.streak, "{{count}} <small>day</small>", "{{count}} <small>days</small>"), { small })}</dd>
      </div>
    </dl>
    ${mine ? nothing : html`<p class="small muted">${rich("Your run is not ranked. <a>Your page</a> says why.", { a: (text) => html`<a href="me">${text}</a>` })}</p>`}
    <div class="summary-parts">
      ${day.spread.length ? spreadChart(day) : nothing}
      <div class="stack tight">
        <p class="share-text" .textContent=${text}></p>
        ${copyButton(t("Copy your result"), text, "primary")}
      </div>
    </div>
  `;
}

/**
 * @param {HTMLElement} root
 * @param {{game: Game, date: string, race?: string, signal: AbortSignal}} daily With `race`, the debrief opens at once.
 */
export async function mount(root, daily) {
  const { game, date, signal } = daily;
  const debrief = Object.assign(document.createElement("div"), { className: "stack", hidden: true });
  /** @param {string} race */
  async function openDebrief(race) {
    const screen = await loadScreen("debrief");
    screen.mount(debrief, { race, player: me.player, game, signal });
  }
  /** @param {unknown} body */
  const show = (body) =>
    draw(
      html`<div class="stack">
        ${namePrompt()}
        <section class="card stack daily-summary">
          <h2>${t("Your daily")}</h2>
          ${body}
        </section>
        ${needsName() ? nothing : recoveryOffer(true)} ${debrief}
      </div>`,
      root,
    );
  saveNameOnLeaving(signal);
  show(waiting(t("Adding up the day's scores…")));
  const reading = Promise.all([get("daily", { game: game.id, date, player: me.player }), ownClubs(game.id, date)]);
  const body = await reading.then(
    async ([day, clubs]) => {
      const race = daily.race ?? day.me?.race;
      debrief.hidden = !race;
      if (race && daily.race) openDebrief(race).catch((error) => draw(failure(error), debrief));
      else if (race && game.rates_moves)
        draw(
          button(t("See what cost you most"), () => openDebrief(race), { picture: "flame" }),
          debrief,
        );
      /** @param {string} picture */
      const parts = (picture) => [clubs.length ? clubList(clubs, game.id, date) : nothing, summary(game, day, picture)];
      if (!signal.aborted) show(parts(""));
      return parts(race ? await pictureOf(race) : "");
    },
    (error) => failure(error, { retry: () => mount(root, daily) }),
  );
  if (signal.aborted) return;
  show(body);
  watchMe(() => show(body), signal);
}
