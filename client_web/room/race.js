// The race, for a racer: the board, with the clock, the score and the rivals around it.

import { plural, t } from "../core/i18n.js";
import { play, resign } from "../core/moves.js";
import { me } from "../core/player.js";
import { duringThisRace, isHost, refresh, roomState, spectate } from "../core/room-state.js";
import { button, confirmed, dialog } from "../ui/actions.js";
import { number, ordinal } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { mountBoard } from "../ui/mount-board.js";
import { draw, find } from "../ui/page.js";
import { isMuted, toggleMute } from "../ui/sound.js";
import { failure, waiting } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { endButton } from "./controls.js";
import { makeWarning, waitingForAbsent } from "./last-call.js";
import { noteKnown } from "./lobby-lesson.js";
import { followClock, makeTimeAnnouncer, raceClock, timing } from "./race-clock.js";
import { racersOf } from "./racers.js";
import { makeRoster } from "./roster.js";
import { lockSwitch } from "./settings.js";
import { track } from "./track.js";

/**
 * @import { Room } from "../core/protocol.js"
 * @import { Mounted } from "../ui/mount-board.js"
 * @import { Game } from "../games/board.js"
 * @import { IconName } from "../ui/icons.js"
 * @import { Racer } from "./racers.js"
 */

/** @param {string} label @param {IconName} picture @param {() => unknown} action @param {boolean} [pressed] */
const tool = (label, picture, action, pressed) => html`
  <button
    class="button quiet square"
    aria-label=${label}
    title=${label}
    aria-pressed=${pressed ?? nothing}
    @click=${action}
  >
    ${icon(picture)}
  </button>
`;

export function muteButton() {
  const toggle = () => {
    toggleMute();
    refresh();
  };
  return tool(t("Mute"), isMuted() ? "muted" : "sound", toggle, isMuted());
}

/** @param {Mounted} board */
async function askToConcede({ concessions, moveName }) {
  const choices = () => html`
    <form method="dialog" class="stack">
      ${concessions.map((move) => html`<button class="button" value=${move}>${moveName(move)}</button>`)}
      <button class="button quiet" value="" autofocus>${t("Cancel")}</button>
    </form>
  `;
  const move = await dialog(t("End the game?"), choices, duringThisRace());
  if (move) play(move);
}

/** @param {Mounted | undefined} board */
async function askToResign(board) {
  if (board?.concessions.length) return askToConcede(board);
  const consequence = roomState.position?.score
    ? t("Your run ends here. Your score so far stands.")
    : t("Your run ends here.");
  if (await confirmed(t("Resign?"), consequence, t("Resign"), duringThisRace())) resign();
}

/** @param {Room} room @param {Game} game */
export const countdown = (room, game) => html`
  <div class="countdown">
    <p class="count" role="timer">${timing(room).countdown || t("Go")}</p>
    <h2>${game.title}</h2>
    <p class="muted">${game.blurb}</p>
  </div>
`;

/** The count of rivals is hidden from screen readers, which would say it at every change.
 * @param {Room} room @param {Racer[]} field */
function finishNote(room, field) {
  const rivals = field.filter(({ done }) => !done).length;
  const wait = room.large
    ? t("Finished. Waiting for the others")
    : plural(rivals, "Finished. Waiting for {{count}} rival", "Finished. Waiting for {{count}} rivals");
  const over = room.phase === "finished" || (!room.large && field.every(({ done }) => done));
  return html`
    <span aria-hidden="true">${over ? t("The race is over") : room.last_call ? waitingForAbsent(room.last_call) : wait}</span>
    <span class="visually-hidden">${t("Your run is over.")}</span>
  `;
}

/** @param {Room} room @param {Racer[]} field */
function ownScore(room, field) {
  const mine = field.find(({ player }) => player === me.player);
  const racers = room.field ?? 0;
  return html`
    <p class="score">
      <span class="eyebrow">${mine?.n && racers > 1 ? t("{{place}} of {{total}}", { place: ordinal(mine.rank), total: racers }) : t("Score")}</span>
      <strong translate="no">${number(roomState.position?.score ?? 0)}</strong>
    </p>
  `;
}

/** @type {import("./scenes.js").Scene} */
export function race(root, { signal, setTitle, exit }) {
  const announceTime = makeTimeAnnouncer();
  const warning = makeWarning();
  const roster = makeRoster();
  const boardRoot = Object.assign(document.createElement("div"), { className: "board-root" });
  const hostPanel = () => /** @type {HTMLDialogElement | null} */ (root.querySelector("dialog"));
  let requested = false;
  /** @type {Mounted | undefined} */
  let board;
  /** @type {unknown} */
  let loadError;
  /** @type {Partial<typeof roomState>} */
  let shown = {};
  followClock(signal);

  /** @param {Game} game */
  function showPosition(game) {
    if (!board || !roomState.position || (shown.position === roomState.position && shown.pending === roomState.pending))
      return;
    const first = !shown.position;
    shown = { ...roomState };
    board.show({ ...roomState.position, pending: roomState.pending });
    if (roomState.position.n === 1) noteKnown(game);
    if (first && document.hasFocus())
      (find(boardRoot, '[tabindex="0"]') ?? find(boardRoot, "button"))?.focus({ preventScroll: true });
  }

  /** @param {Game} game */
  async function fetchBoard(game) {
    try {
      board = await mountBoard(boardRoot, game, signal, play);
    } catch (error) {
      loadError = error;
    }
    refresh();
  }

  function openHostPanel() {
    hostPanel()?.showModal();
    refresh();
  }

  /** @param {Room} room @param {Game} game */
  function placeholder(room, game) {
    if (loadError) return failure(loadError);
    if (board && roomState.position) return nothing;
    return room.phase === "countdown" ? countdown(room, game) : waiting(t("Fetching the board…"));
  }

  return (room, game) => {
    if (!requested) fetchBoard(game);
    requested = true;
    const field = racersOf(room);
    const done = roomState.position?.done || room.phase === "finished";
    const alone = room.field === 1;
    const mayFollow = done && room.show_boards && room.phase === "racing" && !alone;
    boardRoot.hidden = !(board && roomState.position);
    setTitle(t("{{game}} race", { game: game.title }));
    announceTime(room);
    const page = html`
      <div class="race" data-page="race whole-window" ?data-alone=${alone} ?data-scoreless=${!game.scored}>
        <h1 class="visually-hidden">${t("{{game}} race", { game: game.title })}</h1>
        <div class="hud">
          <div class="tools">
            ${done || !roomState.position ? tool(t("Leave room"), "back", exit) : tool(t("Resign"), "flag", () => askToResign(board))}
            ${muteButton()} ${isHost() ? tool(t("Host's controls"), "people", openHostPanel) : nothing}
          </div>
          ${raceClock(room)} ${ownScore(room, field)}
          <div class="time-bar" .style=${`--spent: ${timing(room).spent.toFixed(3)}`}></div>
        </div>
        ${alone ? nothing : track(room, field)}
        <div class="play-area" tabindex="-1">${boardRoot} ${placeholder(room, game)}</div>
        <p class="finish-note" role="status">${done ? finishNote(room, field) : nothing}</p>
        ${mayFollow ? button(t("Watch the others"), () => spectate(true), { picture: "screen", look: "primary watch-others" }) : nothing}
        ${done ? nothing : warning(room.last_call)}
        <dialog class="card" aria-label=${t("Host's controls")}>
          <div class="stack">
            <div class="row apart">${button(t("Close"), () => hostPanel()?.close())} ${endButton()}</div>
            ${hostPanel()?.open ? html`${lockSwitch(room)} ${roster(room)}` : nothing}
          </div>
        </dialog>
      </div>
    `;
    draw(page, root);
    showPosition(game);
  };
}
