// The cards of an event's page: its rounds, who is coming, and its table.

import { address, gameNeeded } from "../core/api.js";
import { plural, t } from "../core/i18n.js";
import { me } from "../core/player.js";
import { csvLink } from "../room/standings.js";
import { duration, number } from "../ui/format.js";
import { playerName, programBadge } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { removeButton } from "./hosting.js";
import { pointsTable } from "./tables.js";

/** @import { EventPage, EventRound, EventStanding, ListedGame } from "../core/protocol.js" */

/** @param {EventPage} event @param {ListedGame[]} games */
export function roundsCard(event, games) {
  /** @param {EventRound} round */
  function row({ game: id, seconds, race }) {
    const game = games.find((each) => each.id === id);
    const time = seconds ?? game?.seconds;
    const needed = gameNeeded(games, id);
    const link = race
      ? html`<a href="replay/${race}">${t("Replay")}</a>`
      : html`<a href=${address("learn", { game: id })}>${t("Learn")}</a>`;
    return html`<li>
      <div>
        <strong><bdi>${game?.title ?? id}</bdi></strong> <span class="small muted">${time ? duration(time) : nothing}</span>
        ${needed ? html`<p class="small">${needed}</p>` : nothing}
      </div>
      ${race || game ? link : nothing}
    </li>`;
  }
  return html`
    <section class="card stack tight">
      <h2>${plural(event.rounds.length, "{{count}} round", "{{count}} rounds")}</h2>
      <ol class="event-rounds">
        ${event.rounds.map(row)}
      </ol>
      <p class="small muted">
        ${event.rounds.length > 1 ? t("Between rounds: {{time}}.", { time: duration(event.pause) }) : nothing}
        ${event.unlisted ? t("Its races are on no public leaderboard or page.") : t("Its races are public, under the racers' names.")}
      </p>
    </section>
  `;
}

const evenTeamsNote = () =>
  html`<p class="small muted">${t("If some do not come, those who did not choose a team may be moved to keep the teams even.")}</p>`;

/** @param {EventPage} event @param {() => unknown} changed */
export function comingCard(event, changed) {
  const { standings, teams, host } = event;
  /** @param {EventStanding[]} racers */
  const names = (racers) => html`
    <ul class="coming">
      ${racers.map(
        (racer) => html`
          <li class=${racer.player === me.player ? "mine" : ""}>
            ${playerName(racer.name)} ${programBadge(racer)}
            ${host === me.player && racer.player !== host ? removeButton(event, racer, changed) : nothing}
          </li>
        `,
      )}
    </ul>
  `;
  /** @param {{name: string}} team */
  function teamList({ name }) {
    const members = standings.filter(({ team }) => team === name);
    return html`
      <h3><bdi translate="no">${name}</bdi> <span class="badge">${number(members.length)}</span></h3>
      ${names(members)}
    `;
  }
  return html`
    <section class="card stack tight">
      <h2>
        ${standings.length ? plural(standings.length, "{{count}} is coming", "{{count}} are coming") : t("Nobody has signed up yet")}
      </h2>
      ${teams.length && standings.length ? html`${teams.map(teamList)} ${evenTeamsNote()}` : names(standings)}
    </section>
  `;
}

/** @param {EventPage} event */
export const tableCard = ({ standings, series }) => html`
  <section class="card stack tight">
    <div class="row apart">
      <h2>${t("Standings")}</h2>
      ${csvLink(t("Series CSV"), `series/${series}`)}
    </div>
    ${pointsTable(t("Standings"), standings, { moving: false })}
    <p class="small muted">${t("A point for each race, and one for each racer beaten.")}</p>
  </section>
`;
