// After a race: how it went, what there is to learn from it, and how to start the next.

import { address, versionOf } from "../core/api.js";
import { markup, plural, t } from "../core/i18n.js";
import { enterRoom, playNow } from "../core/membership.js";
import { me } from "../core/player.js";
import { loadScreen } from "../core/release.js";
import { isHost, refresh, roomState } from "../core/room-state.js";
import { screenName } from "../core/router.js";
import { button, mainButton } from "../ui/actions.js";
import { dayName } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { mountBoard } from "../ui/mount-board.js";
import { saveNameOnLeaving } from "../ui/name-prompt.js";
import { announce, draw } from "../ui/page.js";
import { canBeChallenged, challengePath } from "../ui/records.js";
import { countRace, recoveryOffer } from "../ui/recovery.js";
import { copyButton, publicLink } from "../ui/share.js";
import { bold, failure, gamePicture } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { raceChanges } from "./changes.js";
import { privacyNote, startButton, unrankedNote } from "./controls.js";
import { inviteCard, ownSettings } from "./lobby.js";
import { makeRoster } from "./roster.js";
import { csvLink, headline, podium, SHORT_LIST, seriesTable, standingsTable } from "./standings.js";

/**
 * @import { Results, Room, Standing } from "../core/protocol.js"
 * @import { Game } from "../games/board.js"
 */

/** @param {Room} room */
const isDaily = ({ mode }) => mode.leaderboard === "daily";

/** @param {Standing[]} standings */
const ownStanding = (standings) => standings.find(({ player }) => player === me.player);

/** @param {Room} room @param {Game} game */
function playAgain(room, game) {
  const { openedBy } = roomState;
  if (isHost()) return startButton(t("Rematch"));
  if (room.mode.has_next_round)
    return html`<p class="awaiting">${t("The host starts the next race. Stay here to be in it.")}</p>`;
  if (room.date && !isDaily(room))
    return html`<a class="button primary big" href=${address("daily", { game: game.id })}>${t("Today's daily")}</a>`;
  const retry = openedBy?.type === "challenge" && (() => enterRoom(openedBy));
  return html`
    ${mainButton(room.mode.matchmade ? t("Play again") : t("Race a new deal"), () => playNow(game))}
    ${retry ? button(t("Same deal again"), retry, { picture: "rematch" }) : nothing}
  `;
}

/** @param {Room} room @param {Game} game @param {Game} nextGame @param {Standing[]} standings @param {unknown} changes */
function banner(room, game, nextGame, standings, changes) {
  const mine = ownStanding(standings);
  const score = standings[0]?.score ?? 0;
  const loneScore = game.scored
    ? html`<p class="lone-score">${markup(plural(score, "<b>{{count}}</b> point", "<b>{{count}}</b> points"), { b: bold })}</p>`
    : gamePicture(game);
  return html`
    <header class="dark-panel outcome-banner ${standings.length > 1 ? "" : "alone"}">
      <div class="stack">
        <div>
          <p class="eyebrow">${room.date ? html`${t("{{game}} daily", { game: game.title })} · ${dayName(room.date)}` : game.title}</p>
          <h1>${headline(standings)}</h1>
          ${mine?.unranked ? html`<p class="small muted unranked">${t("Not ranked: {{why}}", { why: mine.unranked })}</p>` : nothing}
          ${changes}
        </div>
        <div class="row">${playAgain(room, nextGame)}</div>
        ${nextGame.id === game.id ? nothing : html`<p class="small" role="status">${t("Next: {{game}}", { game: nextGame.title })}</p>`}
      </div>
      ${standings.length > 1 ? podium(standings) : loneScore}
    </header>
  `;
}

/** @param {Room} room @param {Game} game @param {Results} results */
function links(room, game, { race, seed, standings }) {
  const mine = ownStanding(standings);
  const beatable = mine && canBeChallenged(mine.n, game) && seed !== null;
  const challenge = publicLink(address(`challenge/${race}`, { player: me.player }));
  const { openedBy } = roomState;
  const taken = openedBy?.type === "challenge" && !openedBy.n && openedBy;
  // An embed's links open the site itself, where the browser keeps another player.
  const own = mine && screenName() === "embed" ? { player: me.player } : {};
  const board = room.date ? { board: "daily", date: room.date } : { board: room.mode.leaderboard ?? "week" };
  const [rivals, path] = game.ranked
    ? [t("Leaderboard"), address("leaderboard", { game: game.id, ...board, ...own })]
    : [t("Scores"), address("scores", { game: game.id })];
  return html`
    <div class="row">
      ${taken ? html`<a class="button" href=${challengePath(taken.race, taken.player)}>${icon("people")} ${t("Challengers")}</a>` : nothing}
      ${beatable ? copyButton(t("Challenge a friend"), challenge) : nothing}
      ${seed === null ? nothing : html`<a class="button" href=${address(`replay/${race}`, own)}>${icon("play")} ${t("Replay")}</a>`}
      <a class="button" href=${path}>${icon("trophy")} ${rivals}</a>
    </div>
  `;
}

/** @param {Results} results @param {boolean} whole @param {() => void} toggle */
function standingsCard({ race, seed, standings }, whole, toggle) {
  const more = button(whole ? t("Show the leaders only") : t("Show all {{n}}", { n: standings.length }), toggle);
  return html`
    <section class="card stack tight">
      <div class="row apart">
        <h2>${t("Standings")}</h2>
        ${seed === null ? nothing : csvLink(t("Race CSV"), `races/${race}`)}
      </div>
      ${standingsTable(standings, whole)} ${standings.length > SHORT_LIST ? more : nothing}
    </section>
  `;
}

/** @param {Room} room @param {Results} results @param {boolean} whole */
const seriesCard = (room, { series }, whole) => html`
  <section class="card stack tight">
    <div class="row apart">
      <h2>${t("Series of {{n}}", { n: room.round })}</h2>
      ${csvLink(t("Series CSV"), `series/${room.series}`)}
    </div>
    ${seriesTable(series, whole)}
    <p class="small muted">${t("A point for each race, and one for each racer beaten.")}</p>
  </section>
`;

const unsaved = () => html`
  <div class="state waiting">
    ${icon("hammer")}
    <h1>${t("The race is over")}</h1>
    <p role="status">${t("The result is not saved yet. It will be as soon as the server can store it.")}</p>
  </div>
`;

/** @param {Room} room @param {Game} game @param {Game[]} games @param {() => void} exit */
const nextRaceCard = (room, game, games, exit) => html`
  <section class="card stack">
    <h2>${t("Next race")}</h2>
    ${unrankedNote(room) ? html`<p class="small muted">${unrankedNote(room)}</p>` : nothing}
    ${privacyNote(room)} ${ownSettings(room, game, games, exit)}
  </section>
`;

/** An element that the screen `name` fills once it has loaded. @param {string} name @param {object} props */
function embeddedScreen(name, props) {
  const root = document.createElement("div");
  loadScreen(name)
    .then((screen) => screen.mount(root, props))
    .catch((error) => draw(failure(error), root));
  return root;
}

/** @param {Game} game @param {AbortSignal} signal */
function finalBoard(game, signal) {
  const position = roomState.position;
  if (!position) return nothing;
  const root = Object.assign(document.createElement("div"), { className: "board-root" });
  /** @type {Promise<void> | undefined} */
  let mounting;
  const open = () =>
    (mounting ??= mountBoard(root, game, signal).then(
      (board) => board.show(position),
      (error) => draw(failure(error), root),
    ));
  return html`<details class="card final-board" ?open=${!game.ranked} @toggle=${open}>
    <summary>${t("Your final board")}</summary>
    ${root}
  </details>`;
}

/** @type {import("./scenes.js").Scene} */
export function results(root, { games, signal, setTitle, exit }) {
  const roster = makeRoster();
  saveNameOnLeaving(signal);
  let whole = false;
  /** @type {unknown} */
  let reviewCard;
  /** @type {unknown} */
  let lastPosition;
  /** @type {unknown} */
  let changes;
  const showAll = () => {
    whole = !whole;
    refresh();
  };

  /** @param {Room} room @param {Game} game @param {Results} results */
  function review(room, game, { race, seed }) {
    if (isDaily(room)) return embeddedScreen("daily-summary", { game, date: room.date, race, signal });
    return game.ranked && seed !== null
      ? embeddedScreen("debrief", { race, player: me.player, game, signal })
      : nothing;
  }

  return (room, nextGame) => {
    const { results } = roomState;
    setTitle(t("Results"));
    if (!results) return draw(unsaved(), root);
    const game = versionOf(games, results) ?? nextGame;
    const mine = ownStanding(results.standings);
    const { has_next_round } = room.mode;
    if (!reviewCard)
      announce(
        `${headline(results.standings)}. ${mine ? plural(mine.score, "{{count}} point", "{{count}} points") : ""}`,
      );
    if (mine && !reviewCard) queueMicrotask(() => countRace(results.race));
    reviewCard ??= mine ? review(room, game, results) : nothing;
    if (mine?.n && game.ranked && room.mode.leaderboard === "week") changes ??= raceChanges(results);
    if (mine && roomState.position) lastPosition ??= finalBoard(game, signal);

    // A daily is raced alone, and first of one would belie the rank in its summary.
    const placed = !room.date && (game.scored || results.standings.length > 1);
    const tables = [
      placed && standingsCard(results, whole, showAll),
      room.round > 1 && seriesCard(room, results, whole),
    ].filter(Boolean);
    const inviteAndRoster = () => html`
      <div class="columns">
        ${inviteCard(room)}
        <section class="card stack">${roster(room, nextGame.ranked)}</section>
      </div>
    `;
    const page = html`
      <div class="stack results">
        ${banner(room, game, nextGame, results.standings, changes)} ${links(room, game, results)}
        <div class="columns ${tables.length && mine && has_next_round ? "three-cards" : ""}">
          ${tables.length ? html`<div class="stack">${tables}</div>` : nothing}
          ${mine ? html`<div class="stack review">${reviewCard} ${lastPosition} ${isDaily(room) ? nothing : recoveryOffer()}</div>` : nothing}
          ${has_next_round ? nextRaceCard(room, nextGame, games, exit) : nothing}
        </div>
        ${has_next_round ? inviteAndRoster() : html`<div>${button(t("Choose another game"), exit, { picture: "back" })}</div>`}
      </div>
    `;
    draw(page, root);
  };
}
