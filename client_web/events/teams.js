// Signing up for an event, in a team or in none.

import { request } from "../core/connection.js";
import { t } from "../core/i18n.js";
import { me } from "../core/player.js";
import { attempt } from "../ui/actions.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { EventPage } from "../core/protocol.js" */

/** The player's row among those who are coming, or in the table. @param {EventPage} event */
export const ownRow = ({ standings }) => standings.find(({ player }) => player === me.player);

/** @param {EventPage} event */
export const hasResult = ({ rounds }) => rounds[0].race !== null;

/** The player's team, with the others to choose from while they still may.
 * @param {EventPage} event @param {() => unknown} changed */
export function teamChoice(event, changed) {
  const own = ownRow(event)?.team;
  if (!event.teams.length) return nothing;
  if (event.deal_teams || (own && hasResult(event)))
    return own ? html`<p>${t("Your team: {{team}}", { team: own })}</p>` : nothing;
  /** @param {string} team */
  const choose = (team) => attempt(() => request({ type: "join_event", event: event.event, team }).then(changed));
  return html`
    <div class="stack tight">
      <p class="small muted">${own ? t("Your team") : t("Or choose your team")}</p>
      <div class="tabs team-choice" role="group" aria-label=${t("Your team")}>
        ${event.teams.map(
          ({ name }) =>
            html`<button aria-pressed=${name === own} @click=${choose(name)}><bdi translate="no">${name}</bdi></button>`,
        )}
      </div>
    </div>
  `;
}
