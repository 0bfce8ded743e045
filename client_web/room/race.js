// The race, for a racer: the board, with the clock, the score and the rivals around it.

import { me } from "../core/player.js";
import { isHost, isLarge, play, refresh, resign, seat } from "../core/seat.js";
import { confirmed } from "../ui/actions.js";
import { count, number, ordinal } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { draw, part } from "../ui/page.js";
import { isMuted, toggleMute } from "../ui/sound.js";
import { mountBoard } from "../ui/stage.js";
import { failure, waiting } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { endButton, lockSwitch } from "./controls.js";
import { followClock, makeTimekeeper, raceClock, runners, timing } from "./field.js";
import { makeRoster } from "./roster.js";
import { track } from "./track.js";

/**
 * @import { Room } from "../core/wire.js"
 * @import { Board, Game } from "../games/board.js"
 * @import { Runner } from "./field.js"
 */

export function muteButton() {
  const toggle = () => {
    toggleMute();
    refresh();
  };
  return html`<button class="button quiet square" aria-label="Mute" title="Mute" aria-pressed=${isMuted()} @click=${toggle}>${icon(isMuted() ? "muted" : "sound")}</button>`;
}

async function askToResign() {
  if (await confirmed("Resign?", "Your run ends here. Your score so far stands.", "Resign")) resign();
}

/** @param {Room} room @param {Game} game */
export const countdown = (room, game) => html`
  <div class="countdown">
    <p class="count" role="timer">${timing(room).countdown || "Go"}</p>
    <h2>${game.title}</h2>
    <p class="muted">${game.blurb}</p>
  </div>
`;

/** @param {Room} room @param {Runner[]} field */
function verdict(room, field) {
  const racing = field.filter(({ done }) => !done).length;
  if (room.phase === "finished") return "The race is over";
  if (!seat.board?.done) return "";
  return racing || isLarge(room) ? `Finished. Waiting for ${isLarge(room) ? "the others" : count(racing, "rival")}` : "Finished";
}

/** @type {import("./scenes.js").Scene} */
export function race(root, { signal, setTitle, exit }) {
  const keepTime = makeTimekeeper();
  const roster = makeRoster();
  const surface = Object.assign(document.createElement("div"), { className: "board-root" });
  const hostPanel = () => /** @type {HTMLDialogElement | null} */ (root.querySelector("dialog"));
  /** @type {Promise<unknown> | undefined} */
  let mounting;
  /** @type {Board | undefined} */
  let board;
  /** @type {unknown} */
  let fault;
  /** @type {Partial<typeof seat>} */
  let shown = {};
  followClock(signal);

  function showPosition() {
    if (!board || !seat.board || (shown.board === seat.board && shown.pending === seat.pending)) return;
    const first = !shown.board;
    shown = { ...seat };
    board.show({ ...seat.board, pending: seat.pending });
    if (first && document.hasFocus()) (part(surface, '[tabindex="0"]') ?? part(surface, "button"))?.focus({ preventScroll: true });
  }

  /** @param {Room} room @param {Game} game */
  function curtain(room, game) {
    if (fault) return failure(fault);
    if (board && seat.board) return nothing;
    return room.phase === "countdown" ? countdown(room, game) : waiting("Fetching the board…");
  }

  return (room, game) => {
    mounting ??= mountBoard(surface, game, signal, play).then((mounted) => (board = mounted), (error) => (fault = error)).then(refresh);
    const field = runners(room);
    const mine = field.find(({ player }) => player === me.player);
    const news = verdict(room, field);
    surface.hidden = !(board && seat.board);
    setTitle(`${game.title} race`);
    keepTime(room);
    const page = html`
      <div class="race whole-window">
        <h1 class="visually-hidden">${game.title} race</h1>
        <div class="hud">
          <div class="tools">
            ${news
              ? html`<button class="button quiet square" aria-label="Leave room" title="Leave room" @click=${exit}>${icon("back")}</button>`
              : html`<button class="button quiet square" aria-label="Resign" title="Resign" @click=${seat.board ? askToResign : nothing} aria-disabled=${!seat.board}>${icon("flag")}</button>`}
            ${muteButton()}
            ${isHost() ? html`<button class="button quiet square" aria-label="Host's controls" title="Host's controls" @click=${() => { hostPanel()?.showModal(); refresh(); }}>${icon("people")}</button>` : nothing}
          </div>
          ${raceClock(room)}
          <p class="score">
            <span class="eyebrow">${mine && room.count > 1 && seat.board?.n ? `${ordinal(mine.rank)} of ${isLarge(room) ? room.count : field.length}` : "Score"}</span>
            <strong>${number(seat.board?.score ?? 0)}</strong>
          </p>
          <div class="fuse" .style=${`--spent: ${timing(room).spent.toFixed(3)}`}></div>
        </div>
        ${track(room, field)}
        <div class="anvil" tabindex="-1">${surface} ${curtain(room, game)}</div>
        <p class="verdict" role="status">${news ? html`<span aria-hidden="true">${news}</span><span class="visually-hidden">Your run is over.</span>` : nothing}</p>
        <dialog class="card" aria-label="Host's controls">
          <div class="stack">
            <div class="row apart"><button class="button" @click=${() => hostPanel()?.close()}>Back to the race</button>${endButton()}</div>
            ${hostPanel()?.open ? html`${lockSwitch(room)} ${roster(room)}` : nothing}
          </div>
        </dialog>
      </div>
    `;
    draw(page, root);
    showPosition();
  };
}
