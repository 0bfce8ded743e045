// The projector view: large enough for the back row. Unless the host shows boards, nothing on it helps a racer.

import { versionOf } from "../core/api.js";
import { plural, t } from "../core/i18n.js";
import { roomPath } from "../core/membership.js";
import { isHost, roomState } from "../core/room-state.js";
import { roundOf } from "../events/words.js";
import { duration, number } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { draw } from "../ui/page.js";
import { sound } from "../ui/sound.js";
import { playerName, rankBadge, waiting } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { commentary } from "./commentary.js";
import { endButton, privacyNote, startButton } from "./controls.js";
import { invitation, reachWarning, smallCode } from "./invite.js";
import { makeSeriesView } from "./projector-series.js";
import { countdown, muteButton } from "./race.js";
import { followClock, makeTimeAnnouncer, raceClock } from "./race-clock.js";
import { makeRanking } from "./ranking.js";
import { makeRivalBoards } from "./rival-boards.js";
import { botBadge } from "./roster.js";
import { eventOf, nextRound, scheduleButtons } from "./schedule.js";
import { csvLink, podium } from "./standings.js";
import { makeTopTwo } from "./top-two.js";

/**
 * @import { Results, Room, Standing } from "../core/protocol.js"
 * @import { Game } from "../games/board.js"
 */

const PLACES = 10;
const NEWEST = 18;

/** @param {Room} room */
const arrivals = (room) => html`
  <div class="projector-lobby">
    <div class="stack">${invitation(room)} ${reachWarning(room)}</div>
    <h2>${room.count ? plural(room.count, "{{count}} racer", "{{count}} racers") : t("Waiting for racers")}</h2>
    <ul class="arrivals" aria-label=${t("Newest racers")}>
      ${room.players
        .slice(-NEWEST)
        .reverse()
        .map((entry) => html`<li>${playerName(entry.name)} ${botBadge(entry)}</li>`)}
    </ul>
  </div>
`;

/** @param {Standing} standing */
const runnerUp = (standing) => html`
  <li>
    ${rankBadge(standing.rank)} ${playerName(standing.name)} ${botBadge(standing)}
    <strong>${number(standing.score)}</strong>
  </li>
`;

/** @param {Results} results */
function finalStandings({ standings }) {
  const rest = standings.slice(3, PLACES).map(runnerUp);
  const list = html`<ol class="ranking" aria-label=${t("Runners-up")}>
    ${rest}
  </ol>`;
  return html`<div class="final-standings">${podium(standings)} ${rest.length ? list : nothing}</div>`;
}

/** @param {Room} room @param {Game} game @param {boolean} running */
function heading({ schedule }, game, running) {
  if (!schedule) return html`<h1>${game.title}</h1>`;
  if (!running) return html`<h1><bdi translate="no">${eventOf(schedule)?.title ?? t("Event")}</bdi></h1>`;
  return html`<h1>${game.title} <span class="muted">${roundOf(schedule.played + 1, schedule.rounds)}</span></h1>`;
}

/** @param {Room} room @param {Game} nextGame */
function caption({ schedule, round, seconds }, nextGame) {
  if (schedule) return nextRound(schedule, nextGame);
  return html`<p class="muted">${roomState.results ? t("Round {{n}}", { n: round }) : duration(seconds)}</p>`;
}

/** What the projector shows of one race while it runs. @param {string | undefined} race @param {AbortSignal} signal */
function makeLive(race, signal) {
  const over = new AbortController();
  signal.addEventListener("abort", () => over.abort(), { signal: over.signal });
  return { race, over, boards: makeRivalBoards(over.signal), news: commentary(over.signal) };
}

/** @type {import("./scenes.js").Scene} */
export function projector(root, { games, signal, setTitle }) {
  const ranking = makeRanking(PLACES);
  const announceTime = makeTimeAnnouncer();
  const seriesView = makeSeriesView();
  const topTwo = makeTopTwo(signal);
  /** @type {ReturnType<typeof makeLive> | undefined} */
  let live;
  let wasRunning = false;
  followClock(signal);
  return (room, nextGame) => {
    const { results } = roomState;
    const game = (results && versionOf(games, results)) ?? nextGame;
    const running = room.phase === "countdown" || room.phase === "racing";
    if (running) announceTime(room);
    else if (wasRunning) sound("finish");
    wasRunning = running;
    if (room.phase !== "racing" || live?.race !== room.race) {
      live?.over.abort();
      live = room.phase === "racing" ? makeLive(room.race, signal) : undefined;
    }
    const replay = topTwo(results, game);
    setTitle(t("{{game}} on the projector", { game: game.title }));
    const body = {
      lobby: () => arrivals(room),
      countdown: () => countdown(room, game),
      racing: () =>
        room.show_boards
          ? html`<div class="projector-live">${live?.boards(room, game)}<div>${ranking(room)}</div></div>`
          : ranking(room),
      finished: () =>
        results
          ? (replay.view ?? seriesView(room, results) ?? finalStandings(results))
          : waiting(t("The race is over. The result is not saved yet.")),
    }[room.phase]();
    const { schedule } = room;
    const start = () => startButton(room.phase === "lobby" ? t("Start race") : t("Rematch"));
    const hostButton = running ? endButton() : schedule ? scheduleButtons(schedule) : start();
    const page = html`
      <div class="projector dark-panel" data-page="projector whole-window">
        <header>
          ${heading(room, game, running)} ${live?.news} ${running ? raceClock(room) : caption(room, nextGame)}
        </header>
        <div class="projector-body">${body}</div>
        <footer class="row">
          <a class="button quiet" href=${roomPath(room)}>${icon("back")} ${isHost() ? t("Controls") : t("Room")}</a>
          ${muteButton()} ${replay.offer}
          ${results?.seed ? csvLink(t("Race CSV"), `races/${results.race}`) : nothing}
          ${results && room.round > 1 ? csvLink(t("Series CSV"), `series/${room.series}`) : nothing}
          <div class="lead">${room.phase === "lobby" ? privacyNote(room) : smallCode(room)} ${isHost() ? hostButton : nothing}</div>
        </footer>
      </div>
    `;
    draw(page, root);
  };
}
