// An event's room while nobody races: before the start, between rounds, and at the end.

import { address } from "../core/api.js";
import { plural, t } from "../core/i18n.js";
import { me } from "../core/player.js";
import { mySeat, roomState } from "../core/room-state.js";
import { champions, pointsTable, teamsCard } from "../events/tables.js";
import { teamChoice } from "../events/teams.js";
import { roundOf } from "../events/words.js";
import { loadBoard } from "../games/board.js";
import { icon } from "../ui/icons.js";
import { namePrompt, saveNameOnLeaving } from "../ui/name-prompt.js";
import { announce, draw } from "../ui/page.js";
import { gamePicture } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { privacyNote, unrankedNote } from "./controls.js";
import { asksName, inviteCard, ownSettings } from "./lobby.js";
import { followClock } from "./race-clock.js";
import { makeRoster } from "./roster.js";
import { eventOf, eventWithResult, nextRound, readEventAgain, scheduleButtons, withTeams } from "./schedule.js";
import { headline, podium, SHORT_LIST, standingsTable } from "./standings.js";

/** @import { EventPage, Results } from "../core/protocol.js" */

/** @param {Results} results @param {EventPage} [event] */
const tables = ({ series, standings }, event) => html`
  <div class="columns">
    <section class="card stack tight">
      <h2>${t("Standings")}</h2>
      ${pointsTable(t("Standings"), withTeams(series, event), { most: SHORT_LIST })}
      <p class="small muted">${t("A point for each race, and one for each racer beaten.")}</p>
    </section>
    <div class="stack">
      ${event ? teamsCard(event, true) : nothing}
      <section class="card stack tight">
        <h2>${t("This round")}</h2>
        ${standingsTable(standings, false)}
      </section>
    </div>
  </div>
`;

/** @type {import("./scenes.js").Scene} */
export function eventRoom(root, { games, signal, setTitle, exit }) {
  const roster = makeRoster();
  let announced = false;
  let fetched = false;
  followClock(signal);
  saveNameOnLeaving(signal);
  return (room, game) => {
    const { schedule } = room;
    if (!schedule) return;
    const { results } = roomState;
    const event = eventOf(schedule);
    const scored = eventWithResult(schedule);
    const over = schedule.played === schedule.rounds;
    const title = event?.title ?? t("Event");
    setTitle(title);
    // Fetched ahead, so that a slow line costs no racing time. The race reports a failure.
    if (!fetched && !over && mySeat()) loadBoard(game).catch(() => {});
    fetched = true;

    const own = results?.series.some(({ player }) => player === me.player);
    const heading = !results ? title : over ? headline(results.series) : headline(results.standings);
    if (results && !announced) announce(heading);
    announced = Boolean(results);
    const caption = !results
      ? plural(room.count, "{{count}} racer", "{{count}} racers")
      : over
        ? title
        : roundOf(schedule.played, schedule.rounds);
    const picture = !results
      ? gamePicture(game)
      : over
        ? champions(results.series, scored?.teams ?? [])
        : podium(results.standings);
    const page = html`
      <div class="stack results event-room">
        <header class="dark-panel event-room-banner">
          <div class="stack">
            <div>
              <p class="eyebrow"><bdi>${caption}</bdi></p>
              <h1><bdi>${heading}</bdi></h1>
            </div>
            ${nextRound(schedule, game)} ${event && !over && !own && mySeat() ? teamChoice(event, readEventAgain) : nothing}
            <div class="row">${scheduleButtons(schedule)}</div>
          </div>
          ${picture}
        </header>
        ${asksName(room) ? namePrompt() : nothing} ${results ? tables(results, scored ?? event) : nothing}
        <div class="row">
          <a class="button" href="e/${schedule.event}">${icon("calendar")} ${t("The event's page")}</a>
          ${results ? html`<a class="button" href="replay/${results.race}">${icon("play")} ${t("Replay")}</a>` : nothing}
          ${over ? nothing : html`<a class="button quiet" href=${address("learn", { game: game.id })}>${t("Learn {{game}}", { game: game.title })}</a>`}
        </div>
        <div class="columns">
          <div class="stack">
            <section class="card stack" aria-label=${t("Settings")}>
              ${privacyNote(room)} ${!over && unrankedNote(room) ? html`<p class="small muted">${unrankedNote(room)}</p>` : nothing}
              ${ownSettings(room, game, games, exit)}
            </section>
            ${over ? nothing : inviteCard(room)}
          </div>
          <section class="card stack">${roster(room, !over)}</section>
        </div>
      </div>
    `;
    draw(page, root);
  };
}
