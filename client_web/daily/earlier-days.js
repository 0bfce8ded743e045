// The week before a daily, with the days that the player missed.

import { address } from "../core/api.js";
import { language, t } from "../core/i18n.js";
import { utcDate } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { DAY } from "../ui/records.js";
import { html } from "../vendor/lit-html.js";

/** @param {string} game @param {import("../core/protocol.js").DailySummary} day */
export function earlierDays(game, { date, played }) {
  const short = new Intl.DateTimeFormat(language, { day: "numeric", month: "short", timeZone: "UTC" });
  /** @param {number} start */
  function link(start) {
    const done = played.includes(utcDate(start));
    return html`
      <li>
        <a class="button ${done ? "quiet" : ""}" href=${address("daily", { game, date: utcDate(start) })}>
          ${icon(done ? "check" : "play")} ${short.format(start)}
          <span class="visually-hidden">${done ? t("played") : t("missed")}</span>
        </a>
      </li>
    `;
  }
  return html`
    <section class="card stack tight earlier-days">
      <h2>${t("Earlier days")}</h2>
      <p class="small muted">${t("Missed one? You can still play it, unranked.")}</p>
      <ul>
        ${Array.from({ length: 7 }, (_, i) => link(Date.parse(date) - (i + 1) * DAY))}
      </ul>
    </section>
  `;
}
