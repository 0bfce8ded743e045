// After a daily: my rank, the day's spread of scores, my streak, and a result to pass on.

import { address, get } from "../core/api.js";
import { me } from "../core/player.js";
import { histogram } from "../ui/chart.js";
import { count, number, ordinal, runTime } from "../ui/format.js";
import { draw } from "../ui/page.js";
import { copyButton, publicLink } from "../ui/share.js";
import { failure, waiting } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * @import { Game } from "../games/board.js"
 * @import { DailySummary } from "../core/protocol.js"
 */

/** Figures only: no move and no part of the deal. @param {Game} game @param {DailySummary} day */
function shareText(game, { date, total, me: mine, streak }) {
  const lines = [
    `Sameboard · ${game.title} daily`,
    mine ? `${date} · ${ordinal(mine.rank)} of ${number(total)}` : date,
    mine && `${count(mine.score, "point")} in ${runTime(mine.ms)}`,
    streak > 1 && `${streak} days in a row`,
    publicLink(address("daily", { game: game.id })),
  ];
  return lines.filter(Boolean).join("\n");
}

/** @param {DailySummary} day */
function spreadChart({ spread, total, me: mine }) {
  const ranges = spread
    .filter((bar) => bar.count)
    .map((bar) => `${count(bar.count, "player")} scored ${number(bar.low)} to ${number(bar.high)}`);
  const description = `The day's scores: ${ranges.join("; ")}.${mine ? ` You scored ${number(mine.score)}.` : ""}`;
  return html`
    <figure>
      ${histogram(description, spread, mine?.score)}
      <figcaption class="small muted">
        ${mine && total === 1 ? "You are the first. Others will show here as they finish." : "Players by score. Ranks can change until the day ends."}
      </figcaption>
    </figure>
  `;
}

/** @param {Game} game @param {DailySummary} day */
function summary(game, day) {
  const { me: mine } = day;
  const text = shareText(game, day);
  return html`
    <dl class="stats">
      ${
        mine
          ? html`
              <div>
                <dt>Rank</dt>
                <dd>${ordinal(mine.rank)} <small>of ${number(day.total)}</small></dd>
              </div>
              <div>
                <dt>Score</dt>
                <dd>${number(mine.score)}</dd>
              </div>
            `
          : nothing
      }
      <div>
        <dt>Streak</dt>
        <dd>${number(day.streak)} <small>${day.streak === 1 ? "day" : "days"}</small></dd>
      </div>
    </dl>
    ${mine ? nothing : html`<p class="small muted">Your run is not ranked. <a href="me">Your page</a> says why.</p>`}
    <div class="summary-parts">
      ${day.spread.length ? spreadChart(day) : nothing}
      <div class="stack tight">
        <p class="share-text" .textContent=${text}></p>
        ${copyButton("Copy your result", text, "primary")}
      </div>
    </div>
  `;
}

/** @param {HTMLElement} root @param {{game: Game, date: string, signal: AbortSignal}} daily */
export async function mount(root, daily) {
  const { game, date, signal } = daily;
  /** @param {unknown} body */
  const show = (body) =>
    draw(
      html`<section class="card stack daily-summary">
        <h2>Your daily</h2>
        ${body}
      </section>`,
      root,
    );
  show(waiting("Adding up the day's scores…"));
  const body = await get("daily", { game: game.id, date, player: me.player }).then(
    (day) => summary(game, day),
    (error) => failure(error, { retry: () => mount(root, daily) }),
  );
  if (!signal.aborted) show(body);
}
