// A challenge to a daily that is still secret: the friend's score, and the way to that day.

import { address, findGame, get } from "../core/api.js";
import { plural, rich, t } from "../core/i18n.js";
import { dayName, localTime, ordinal, utcDate } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { publicFrom } from "../ui/records.js";
import { bold, gamePicture, playerName } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @param {string} id The game's. @param {string} date @param {string | null} player */
export async function dailyChallenge(id, date, player) {
  const [game, day] = await Promise.all([findGame(id), get("daily", { game: id, date, player })]);
  const { me: rival, now, total } = day;
  const open = date === utcDate(now);
  const title = t("{{game}} daily", { game: game.title });
  const score =
    rival &&
    rich("{{name}} scored {{points}}, and is {{place}} of {{total}}.", {
      name: playerName(rival.name),
      points: bold(plural(rival.score, "{{count}} point", "{{count}} points")),
      place: ordinal(rival.rank),
      total,
    });
  const ghost =
    now < publicFrom(date)
      ? t("From {{time}}, your time, this link lets you race their ghost.", { time: localTime(publicFrom(date)) })
      : t("Come back in a few minutes, when the last attempt has ended.");
  return html`
    <div class="dark-panel stack challenge">
      ${gamePicture(game)}
      <p class="eyebrow">${title} · ${dayName(date)}</p>
      <h1>${rival ? rich("Can you beat {{name}}?", { name: html`<bdi translate="no">${rival.name}</bdi>` }) : title}</h1>
      <p class="muted">${score ?? nothing} ${ghost}</p>
      <a class="button primary big" href=${address("daily", { game: id, date: open ? date : null })}>
        ${icon("hammer")} ${open ? t("Play the daily") : t("Today's daily")}
      </a>
    </div>
  `;
}
