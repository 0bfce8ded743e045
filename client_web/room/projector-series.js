// On the projector after a round: its winner, and then the table of the series or the event.

import { serverNow } from "../core/clock.js";
import { plural, t } from "../core/i18n.js";
import { champions, pointsTable, spotlight } from "../events/tables.js";
import { winners } from "../events/words.js";
import { html, nothing } from "../vendor/lit-html.js";
import { eventWithResult, withTeams } from "./schedule.js";

/** @import { Results, Room } from "../core/protocol.js" */

const PLACES = 10;
const PODIUM_FOR = 6000;

/** Makes a function that gives the table, or null while the round's own podium should show. */
export function makeSeriesView() {
  let race = "";
  let tableAt = 0;
  return (/** @type {Room} */ room, /** @type {Results} */ results) => {
    const { schedule } = room;
    const event = schedule && eventWithResult(schedule);
    const over = schedule && schedule.played === schedule.rounds;
    if (race !== results.race) {
      // The table gets at least half of a short pause.
      const half = schedule && !over && !schedule.paused ? (schedule.next_at - serverNow()) / 2 : Infinity;
      [race, tableAt] = [results.race, performance.now() + Math.min(PODIUM_FOR, half)];
    }
    if (performance.now() < tableAt || (!schedule && room.round < 2)) return null;

    const { series, standings } = results;
    const teams = event?.teams ?? [];
    const roundWinner = spotlight(
      t("Winner of round {{n}}", { n: schedule?.played ?? room.round }),
      winners(standings),
      "flag",
    );
    const seriesTitle = plural(room.round, "Winner after {{count}} round", "Winner after {{count}} rounds");
    const lead = over
      ? champions(series, teams)
      : schedule
        ? roundWinner
        : html`<div class="champions">${spotlight(seriesTitle, winners(series))} ${roundWinner}</div>`;
    return html`
      <div class="projector-series ${teams.length > (over ? 2 : 4) ? "many-teams" : ""}">
        <div class="stack">${lead} ${teams.length ? pointsTable(t("Teams"), teams) : nothing}</div>
        ${pointsTable(t("Standings"), withTeams(series, event), { most: PLACES, own: false })}
      </div>
    `;
  };
}
