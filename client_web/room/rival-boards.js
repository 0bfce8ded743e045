// Other racers' boards, live: the leaders', or one chosen racer's.

import { listen, request, send } from "../core/connection.js";
import { plural, t } from "../core/i18n.js";
import { me } from "../core/player.js";
import { duringThisRace, refresh } from "../core/room-state.js";
import { button, dialog } from "../ui/actions.js";
import { number } from "../ui/format.js";
import { mountBoard } from "../ui/mount-board.js";
import { draw } from "../ui/page.js";
import { failure, playerName, programBadge, rankBadge, waiting } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { isProgram, racersOf } from "./racers.js";

/**
 * @import { Racer, RivalBoard, Room } from "../core/protocol.js"
 * @import { Game } from "../games/board.js"
 */

/** How long the leaders' boards stay, however the lead changes, so that they can be followed by eye. */
const HOLD = 6000;
const wide = matchMedia("(min-width: 60rem)");

/** One followed racer's board. */
class Rival {
  root = Object.assign(document.createElement("div"), { className: "board-root" });
  /** @type {RivalBoard | undefined} */
  position;
  #closing = new AbortController();
  #mounted;

  /** @param {string} player @param {Game} game */
  constructor(player, game) {
    this.player = player;
    this.#mounted = mountBoard(this.root, game, this.#closing.signal).catch((error) => draw(failure(error), this.root));
  }

  /** @param {RivalBoard} position */
  async show(position) {
    if (position.n === this.position?.n && position.done === this.position.done) return;
    this.position = position;
    const board = await this.#mounted;
    if (board && !this.#closing.signal.aborted) board.show(position);
  }

  close() {
    this.#closing.abort();
  }
}

/** Those who are still playing come first. @param {Room} room @param {number} most */
const leaders = (room, most) =>
  racersOf(room)
    .filter(({ player }) => player !== me.player)
    .sort((a, b) => Number(a.done) - Number(b.done) || a.rank - b.rank)
    .slice(0, most)
    .map(({ player }) => player);

/** @returns {Promise<Racer | null | undefined>} Null for the leaders, and undefined if nothing was chosen. */
async function askWhom() {
  const { racers } = await request({ type: "list_racers" });
  racers.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const choices = () => html`
    <form method="dialog" class="stack">
      <button class="button primary" value="leaders" autofocus>${t("Follow the leaders")}</button>
      <div class="rival-choices">
        ${racers.map(({ player, name }, i) => html`<button class="button" value=${i}>${playerName(name)} ${programBadge({ program: isProgram(player) })}</button>`)}
      </div>
      <button class="button quiet" value="">${t("Cancel")}</button>
    </form>
  `;
  const answer = await dialog(t("Whose board?"), choices, duringThisRace());
  return answer === "leaders" ? null : answer ? racers[Number(answer)] : undefined;
}

/** @param {Rival} rival @param {Room} room @param {Game} game @param {string} knownAs */
function card({ player, position, root }, room, game, knownAs) {
  const racer = racersOf(room).find((each) => each.player === player);
  const name = racer?.name ?? room.players.find((seat) => seat.player === player)?.name ?? knownAs;
  return html`
    <div class="rival" role="group" aria-label=${name}>
      <p class="rival-name">
        ${racer?.score ? rankBadge(racer.rank) : nothing} ${playerName(name)}
        ${programBadge({ program: isProgram(player) })}
        ${position && game.scored ? html`<strong>${number(position.score)}</strong>` : nothing}
      </p>
      ${position ? root : waiting(t("Fetching the board…"))}
    </div>
  `;
}

/**
 * Makes the boards of one race. They are followed from the first time that they are drawn.
 * @param {AbortSignal} signal
 * @param {number} [most] How many leaders a wide screen shows.
 */
export function makeRivalBoards(signal, most = 2) {
  /** @type {Rival[]} */
  let rivals = [];
  /** @type {Racer | null} */
  let chosen = null;
  let heldUntil = 0;
  let holding = 0;
  /** Why the server shows none, as when this player is racing in another tab. */
  let refusal = "";

  function follow() {
    const [player = null, ...also] = rivals.map((rival) => rival.player);
    send({ type: "follow", player, also });
  }

  /** A board that stays keeps its place on the screen. @param {string[]} players @param {Game} game */
  function change(players, game) {
    const coming = players.filter((player) => !rivals.some((rival) => rival.player === player));
    if (!coming.length && players.length === rivals.length && !refusal) return;
    const added = coming.map((player) => new Rival(player, game));
    for (const rival of rivals) if (!players.includes(rival.player)) rival.close();
    rivals = rivals.flatMap((rival) => (players.includes(rival.player) ? [rival] : added.splice(0, 1))).concat(added);
    follow();
    heldUntil = performance.now() + HOLD;
    clearTimeout(holding);
    holding = setTimeout(refresh, HOLD + 1);
  }

  function endHold() {
    heldUntil = 0;
    refresh();
  }

  async function choose() {
    const answer = await askWhom();
    if (answer === undefined) return;
    chosen = answer;
    endHold();
  }

  /** In a large room nothing else tells that the host has renamed or removed the chosen racer. */
  async function renewChosenName() {
    const { racers } = await request({ type: "list_racers" }).catch(() => ({ racers: [] }));
    chosen = racers.find(({ player }) => player === chosen?.player) ?? chosen;
    refresh();
  }

  listen("room", ({ phase, large }) => phase === "racing" && large && chosen && renewChosenName(), signal);
  listen(
    "rival_board",
    (position) => {
      refusal = "";
      rivals.find(({ player }) => player === position.player)?.show(position);
      refresh();
    },
    signal,
  );
  listen(
    "error",
    ({ about, code, message }) => {
      if (about !== "follow" || code !== "not_allowed") return;
      [refusal, chosen] = [message, null];
      refresh();
    },
    signal,
  );
  // The server forgets a follower whose connection or room has moved, and sends `room` then.
  listen("room", ({ phase }) => phase === "racing" && rivals.length && follow(), signal);
  wide.addEventListener("change", endHold, { signal });
  signal.addEventListener("abort", () => {
    clearTimeout(holding);
    for (const rival of rivals) rival.close();
    if (rivals.length) send({ type: "follow", player: null });
  });

  /** @param {Room} room @param {Game} game @param {unknown} [buttons] More for the row below the boards. */
  return (room, game, buttons = nothing) => {
    if (room.phase === "racing" && performance.now() >= heldUntil)
      change(chosen ? [chosen.player] : leaders(room, wide.matches ? most : 1), game);
    if (refusal) return html`<p class="small muted rivals-refused">${refusal}</p>`;
    const delay = room.board_delay;
    return html`
      <section class="rivals" aria-label=${t("Live boards")}>
        <div class="rival-row">${rivals.map((rival) => card(rival, room, game, chosen?.name ?? ""))}</div>
        <div class="row">
          ${button(t("Choose a racer"), choose, { picture: "people", look: "quiet small" })} ${buttons}
          ${delay ? html`<p class="small muted">${plural(delay, "{{count}} second behind", "{{count}} seconds behind")}</p>` : nothing}
        </div>
      </section>
    `;
  };
}
