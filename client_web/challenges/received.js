// Who has tried the player's challenge links: one line on the home page, and a list on their own.

import { address, get } from "../core/api.js";
import { plural, rich, t } from "../core/i18n.js";
import { authorization, me, note, notes, watchMe } from "../core/player.js";
import { button } from "../ui/actions.js";
import { localTime, number } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { draw } from "../ui/page.js";
import { playerName } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { ReceivedAttempt, ReceivedAttempts } from "../core/protocol.js" */

/** @param {number} offset */
const read = (offset) => get("challenges", { offset }, authorization());

/** @param {ReceivedAttempt} attempt */
function sentence({ name, beat, score, sent_score }) {
  const values = { name: playerName(name), score: number(score), yours: number(sent_score) };
  if (beat && score === sent_score) return rich("{{name}} got your {{yours}} in less time", values);
  return beat
    ? rich("{{name}} beat you, {{score}} to {{yours}}", values)
    : rich("{{name}} tried to beat your {{yours}}, and got {{score}}", values);
}

/** @param {ReceivedAttempt} attempt @param {unknown} detail @param {() => void} [onOpen] */
const line = (attempt, detail, onOpen) => html`
  <a class="received" ?data-beaten=${attempt.beat} href=${address(`challenge/${attempt.sent_race}`, { player: me.player })} @click=${onOpen}>
    ${icon(attempt.beat ? "flame" : "ghost")}
    <span><span>${sentence(attempt)}</span><small class="muted">${detail}</small></span>
  </a>
`;

/**
 * A card that is hidden while `show` has nothing for it, and that follows a change of player.
 * @param {string} className
 * @param {(attempts: ReceivedAttempts, redraw: (attempts: ReceivedAttempts) => void) => unknown} show
 * @param {AbortSignal} signal
 */
function ownCard(className, show, signal) {
  const card = Object.assign(document.createElement("section"), { className, hidden: true });
  let whose = "";
  /** @param {ReceivedAttempts} attempts */
  function redraw(attempts) {
    const content = show(attempts, redraw);
    card.hidden = content === nothing;
    draw(content, card);
  }
  async function load() {
    const asking = me.player;
    if (asking === whose) return;
    [whose, card.hidden] = [asking, true];
    // The card is an extra on its page, which says itself when the connection is lost.
    const attempts = asking && (await read(0).catch(() => null));
    if (attempts && asking === me.player) redraw(attempts);
  }
  watchMe(load, signal);
  load();
  return card;
}

/** The attempts since the notice was last opened or closed. @param {ReceivedAttempt[]} rows */
function unseen(rows) {
  const seen = rows.findIndex(({ race }) => race === notes().seenAttempt);
  return rows.slice(0, seen < 0 ? undefined : seen);
}

/** @param {(game: string) => string} titleOf @param {AbortSignal} signal */
export const challengeNotice = (titleOf, signal) =>
  ownCard(
    "card challenge-notice",
    (attempts, redraw) => {
      const news = unseen(attempts.rows);
      const told = news.find(({ beat }) => beat) ?? news[0];
      if (!told) return nothing;
      const markSeen = () => note({ seenAttempt: attempts.rows[0].race });
      const close = () => {
        markSeen();
        redraw(attempts);
      };
      const others = news.length - 1;
      const more =
        attempts.more && news.length === attempts.rows.length
          ? t("and many more attempts")
          : others && plural(others, "and {{count}} more attempt", "and {{count}} more attempts");
      return html`
        ${line(told, [titleOf(told.game), more].filter(Boolean).join(" · "), markSeen)}
        <button class="button quiet square" aria-label=${t("Close")} @click=${close}>${icon("close")}</button>
      `;
    },
    signal,
  );

/** @param {(game: string) => string} titleOf @param {AbortSignal} signal */
export const challengesCard = (titleOf, signal) =>
  ownCard(
    "card stack tight received-list",
    ({ rows, more }, redraw) => {
      if (!rows.length) return nothing;
      async function older() {
        const page = await read(rows.length);
        const unlisted = page.rows.filter(({ race }) => !rows.some((row) => row.race === race));
        redraw({ rows: [...rows, ...unlisted], more: page.more });
      }
      return html`
        <h2>${t("Your challenges")}</h2>
        <ul>
          ${rows.map((row) => html`<li>${line(row, `${titleOf(row.game)} · ${localTime(row.at)}`)}</li>`)}
        </ul>
        ${more ? button(t("Show older attempts"), older) : nothing}
      `;
    },
    signal,
  );
