// What a race did for the player: their rating's change, and a personal best.

import { address, get } from "../core/api.js";
import { language, t } from "../core/i18n.js";
import { me } from "../core/player.js";
import { number } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { draw } from "../ui/page.js";
import { provisionalBadge } from "../ui/records.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { RatingChange, Results } from "../core/protocol.js" */

/** @param {number} points */
const difference = (points) =>
  points
    ? html`<bdi class="number ${points > 0 ? "gain" : ""}">${points.toLocaleString(language, { signDisplay: "always" })}</bdi>`
    : html`<span class="small muted">${t("unchanged")}</span>`;

/** @param {RatingChange} change @param {string} game */
const rating = ({ before, after, provisional }, game) => html`
  <span class="rating-change">
    <a href=${address("leaderboard", { game, board: "rating" })}>${t("Rating")}</a>
    <strong class="number">${number(after)}</strong>
    ${difference(after - before)}
    ${provisional ? provisionalBadge : nothing}
  </span>
`;

/** An element that fills itself. Results are whole without it, so a failure leaves it empty.
 * @param {Results} results */
export function raceChanges({ race, game }) {
  const root = Object.assign(document.createElement("p"), { className: "row race-changes" });
  root.setAttribute("role", "status");
  const best = html`<strong class="personal-best">${icon("trophy")} ${t("New personal best")}</strong>`;
  get("races/{race}/changes", { race, player: me.player }).then(
    (found) => draw(html`${found.rating ? rating(found.rating, game) : nothing} ${found.best ? best : nothing}`, root),
    () => root.classList.remove("race-changes"),
  );
  return root;
}
