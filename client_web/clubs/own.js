// The player's own clubs, as the home page, the list of clubs and a daily's result show them.

import { address, get } from "../core/api.js";
import { plural, t } from "../core/i18n.js";
import { authorization, me, watchMe } from "../core/player.js";
import { ordinal } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { draw } from "../ui/page.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { OwnClub } from "../core/protocol.js" */

/** With the player's places in a game's daily. @param {string} game @param {string} [date] Today if left out. */
export const ownClubs = async (game, date) =>
  me.player ? (await get("clubs", { game, date }, authorization())).clubs : [];

/** @param {number} played @param {number} size */
export const turnout = (played, size) =>
  plural(played, "{{count}} of {{size}} has played", "{{count}} of {{size}} have played", { size });

/** @param {OwnClub} club */
function progress({ size, played, rank, month_rank }) {
  const day = rank
    ? t("{{place}} of {{played}} in the daily", { place: ordinal(rank), played })
    : turnout(played, size);
  return month_rank ? `${day} · ${t("{{place}} in the month", { place: ordinal(month_rank) })}` : day;
}

/** @param {OwnClub[]} clubs @param {string} game @param {string} [date] */
export const clubList = (clubs, game, date) => html`
  <ul class="club-list">
    ${clubs.map(
      (club) => html`
        <li>
          <a href=${address(`clubs/${club.club}`, { game, date })}>
            ${icon("people")}
            <span><bdi class="name">${club.name}</bdi><small>${progress(club)}</small></span>
            ${icon("next")}
          </a>
          ${club.room ? html`<a class="button small" href="r/${club.room}">${t("Join the room")}</a>` : nothing}
        </li>
      `,
    )}
  </ul>
`;

/** Fills `root` if there are any. @param {HTMLElement} root @param {string} game @param {AbortSignal} signal */
export function showOwnClubs(root, game, signal) {
  async function load() {
    const { player } = me;
    // The page around it is of use without them, and says itself when the connection is lost.
    const clubs = await ownClubs(game).catch(() => []);
    if (signal.aborted || player !== me.player) return;
    root.hidden = !clubs.length;
    draw(html`<h2>${t("Your clubs")}</h2>${clubList(clubs, game)}`, root);
  }
  watchMe(load, signal);
  load();
}
