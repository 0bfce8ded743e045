// What an event's room shows of its schedule and its event, on a phone and on the projector.

import { get } from "../core/api.js";
import { serverNow } from "../core/clock.js";
import { request } from "../core/connection.js";
import { t } from "../core/i18n.js";
import { authorization } from "../core/player.js";
import { isHost, refresh } from "../core/room-state.js";
import { button } from "../ui/actions.js";
import { clockTime } from "../ui/format.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * @import { EventPage, RoomSchedule, SeriesRow } from "../core/protocol.js"
 * @import { Game } from "../games/board.js"
 */

const RETRY_AFTER = 3000;

/** @type {EventPage | undefined} */
let known;
let askedFor = "";

/** The room's event, which has the title and the teams. With teams, it is read again after each round.
 * @param {RoomSchedule} schedule */
export function eventOf({ event, played }) {
  const wanted = `${event} ${played}`;
  if (askedFor !== wanted && (known?.event !== event || known.teams.length)) {
    askedFor = wanted;
    get("events/{event}", { event }, authorization()).then(
      (answer) => {
        if (askedFor === wanted) known = answer;
        refresh();
      },
      () => setTimeout(readEventAgain, RETRY_AFTER),
    );
  }
  return known?.event === event ? known : undefined;
}

export function readEventAgain() {
  askedFor = "";
  refresh();
}

/** The event, once it has the room's latest round. @param {RoomSchedule} schedule */
export function eventWithResult(schedule) {
  const event = eventOf(schedule);
  return event?.rounds[schedule.played - 1]?.race ? event : undefined;
}

/** The room's own table, with each racer's team. @param {SeriesRow[]} series @param {EventPage} [event] */
export function withTeams(series, event) {
  const teams = new Map(event?.standings.map(({ player, team }) => [player, team]));
  return series.map((row) => ({ ...row, team: teams.get(row.player) }));
}

/** When the next round starts. @param {RoomSchedule} schedule @param {Game} game */
export function nextRound({ played, rounds, next_at, paused, waiting }, game) {
  if (played === rounds) return nothing;
  const values = { n: played + 1, of: rounds, game: game.title, time: clockTime(next_at - serverNow()) };
  const text = paused
    ? t("The host has paused the event. Next is round {{n}} of {{of}}: {{game}}.", values)
    : waiting
      ? t("Round {{n}} of {{of}} starts as soon as a racer is here.", values)
      : t("Round {{n}} of {{of}}, {{game}}, starts in {{time}}.", values);
  return html`<p class="next-round" role="timer">${text}</p>`;
}

/** @param {RoomSchedule} schedule */
export function scheduleButtons({ played, rounds, paused }) {
  if (!isHost() || played === rounds) return nothing;
  const toggle = () => request({ type: "pause", paused: !paused });
  return html`
    ${button(paused ? t("Go on") : t("Pause"), toggle, { picture: paused ? "next" : "pause" })}
    ${button(t("Start now"), () => request({ type: "start" }), { picture: "play" })}
  `;
}
