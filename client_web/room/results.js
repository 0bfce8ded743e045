// After a race: how it went, what there is to learn from it, and the way into the next.

import { address } from "../core/api.js";
import { me } from "../core/player.js";
import { loadScreen } from "../core/release.js";
import { enterRoom, isHost, playNow, refresh, seat } from "../core/seat.js";
import { attempt } from "../ui/actions.js";
import { count, number, ordinal, utcDate } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { announce, draw } from "../ui/page.js";
import { copyButton, publicLink } from "../ui/share.js";
import { mountBoard } from "../ui/stage.js";
import { failure } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { startButton, unrankedNote } from "./controls.js";
import { inviteCard, ownSettings } from "./lobby.js";
import { makeRoster } from "./roster.js";
import { SHORT_LIST, podium, seriesTable, standingsTable } from "./standings.js";

/**
 * @import { Results, Room, Standing } from "../core/wire.js"
 * @import { Game } from "../games/board.js"
 */

/** @param {Standing | undefined} mine @param {Standing[]} standings */
function headline(mine, standings) {
  if (!mine) return "Results";
  if (standings.length === 1) return mine.outcome;
  if (mine.rank > 1) return `You came ${ordinal(mine.rank)} of ${standings.length}`;
  return standings[1].rank === 1 ? "You share first place" : "You won!";
}

/** @param {Room} room @param {Game} game */
function nextRace(room, game) {
  /** @param {string} label @param {() => unknown} action */
  const again = (label, action) => html`<button class="button primary big" @click=${attempt(action)}>${icon("hammer")} ${label}</button>`;
  if (room.kind === "private") return isHost() ? startButton("Rematch") : html`<p class="awaiting">The host starts the next race. Stay here to be in it.</p>`;
  if (room.kind === "quick") return again("Play again", () => playNow(game));
  const { entry } = seat;
  return html`
    ${game.ranked ? again("Race a new deal", () => playNow(game)) : nothing}
    ${entry?.type === "challenge" ? html`<button class="button" @click=${attempt(() => enterRoom(entry))}>${icon("rematch")} Same deal again</button>` : nothing}
  `;
}

/** @param {Room} room @param {Game} game @param {Results} results @param {Standing | undefined} mine */
const links = (room, game, { race, seed }, mine) => html`
  <div class="row">
    ${mine && room.kind !== "daily" ? copyButton("Challenge a friend", publicLink(address(`challenge/${race}`, { player: me.player }))) : nothing}
    ${seed === null ? nothing : html`<a class="button" href="replay/${race}">${icon("play")} Replay</a>`}
    ${game.ranked
      ? html`<a class="button" href=${address("leaderboard", { game: game.id, board: room.kind === "daily" ? "daily" : "week" })}>${icon("trophy")} Leaderboard</a>`
      : html`<a class="button" href=${address("scores", { game: game.id })}>${icon("trophy")} Scores</a>`}
  </div>
`;

/** @param {string} label @param {string} path */
export const csvLink = (label, path) => html`<a class="button quiet small" href="api/${path}/results.csv" download>${icon("download")} ${label}</a>`;

/** @param {Room} room @param {Game} game @param {Game[]} games @param {() => void} exit */
const nextRaceCard = (room, game, games, exit) => html`
  <section class="card stack">
    <h2>Next race</h2>
    ${unrankedNote(room, game) ? html`<p class="small muted">${unrankedNote(room, game)}</p>` : nothing}
    ${ownSettings(room, game, games, exit)}
  </section>
`;

/** An element that the screen `name` fills once it has loaded. @param {string} name @param {object} given */
function piece(name, given) {
  const root = document.createElement("div");
  loadScreen(name).then((screen) => screen.mount(root, given)).catch((error) => draw(failure(error), root));
  return root;
}

/** @param {Game} game @param {AbortSignal} signal */
function finalBoard(game, signal) {
  const position = seat.board;
  if (!position) return nothing;
  const root = Object.assign(document.createElement("div"), { className: "board-root" });
  /** @type {Promise<void> | undefined} */
  let mounting;
  const open = () => (mounting ??= mountBoard(root, game, signal).then((board) => board.show(position), (error) => draw(failure(error), root)));
  return html`<details class="card final-board" ?open=${!game.ranked} @toggle=${open}><summary>Your final board</summary>${root}</details>`;
}

/** @type {import("./scenes.js").Scene} */
export function results(root, { games, signal, setTitle, exit }) {
  const roster = makeRoster();
  let whole = false;
  /** @type {unknown} */
  let lessons;
  /** @type {unknown} */
  let lastPosition;
  const showAll = () => {
    whole = !whole;
    refresh();
  };

  /** @param {Room} room @param {Game} game @param {Results} results */
  function learn(room, game, { race, seed }) {
    if (room.kind === "daily") return piece("daily-summary", { game, date: utcDate(room.starts_at ?? 0), signal });
    return game.ranked && seed !== null ? piece("debrief", { race, player: me.player, game, signal }) : nothing;
  }

  return (room, nextGame) => {
    const { results } = seat;
    setTitle("Results");
    if (!results) {
      const unsaved = html`
        <div class="state waiting">
          ${icon("hammer")}
          <h1>The race is over</h1>
          <p role="status">The result is not saved yet. It will be as soon as the server can store it, whether or not you wait.</p>
        </div>
      `;
      return draw(unsaved, root);
    }
    const game = games.find(({ id }) => id === results.game) ?? nextGame;
    const { standings, series } = results;
    const mine = standings.find(({ player }) => player === me.player);
    const hosted = room.kind === "private";
    if (!lessons) announce(`${headline(mine, standings)}. ${mine ? count(mine.score, "point") : ""}`);
    lessons ??= mine ? learn(room, game, results) : nothing;
    if (mine && seat.board) lastPosition ??= finalBoard(game, signal);

    const page = html`
      <div class="stack results">
        <header class="forge outcome-banner">
          <div class="stack">
            <div>
              <p class="eyebrow">${game.title}${room.kind === "daily" ? " daily" : ""}</p>
              <h1>${headline(mine, standings)}</h1>
              ${mine?.unranked ? html`<p class="small muted unranked">Not ranked: ${mine.unranked}</p>` : nothing}
            </div>
            <div class="row">${nextRace(room, nextGame)}</div>
            ${hosted && nextGame !== game ? html`<p class="small" role="status">Next: ${nextGame.title}</p>` : nothing}
          </div>
          ${standings.length > 1 ? podium(standings) : html`<p class="lone-score"><strong>${number(standings[0]?.score ?? 0)}</strong> points</p>`}
        </header>
        ${links(room, game, results, mine)}
        <div class="columns">
          <div class="stack">
            <section class="card stack tight">
              <div class="row apart"><h2>Standings</h2>${results.seed === null ? nothing : csvLink("Race CSV", `races/${results.race}`)}</div>
              ${standingsTable(standings, whole)}
              ${standings.length > SHORT_LIST ? html`<button class="button" @click=${showAll}>${whole ? "Show the leaders only" : `Show all ${standings.length}`}</button>` : nothing}
            </section>
            ${hosted && room.round > 1 ? html`
              <section class="card stack tight">
                <div class="row apart"><h2>Series of ${room.round}</h2>${csvLink("Series CSV", `series/${room.series}`)}</div>
                ${seriesTable(series, whole)}
                <p class="small muted">A point for each race, and one for each racer beaten.</p>
              </section>
            ` : nothing}
            ${hosted ? nextRaceCard(room, nextGame, games, exit) : nothing}
          </div>
          ${mine ? html`<div class="stack">${lessons} ${lastPosition}</div>` : nothing}
        </div>
        ${hosted
          ? html`<div class="columns">${inviteCard(room)}<section class="card stack">${roster(room, nextGame.ranked)}</section></div>`
          : html`<div class="row"><button class="button" @click=${exit}>${icon("back")} Choose another game</button></div>`}
      </div>
    `;
    draw(page, root);
  };
}
