// Which scene of a room is showing: the lobby, the race, the results, and so on.

import { findVersion, games, versionOf } from "../core/api.js";
import { listen, status } from "../core/connection.js";
import { t } from "../core/i18n.js";
import { askToLeave, takeOver } from "../core/membership.js";
import { watchMe } from "../core/player.js";
import { loadMore } from "../core/release.js";
import { mySeat, refresh, roomState, watchRoomState } from "../core/room-state.js";
import { askToKeepStorage } from "../core/storage.js";
import { loadBoard } from "../games/board.js";
import { icon } from "../ui/icons.js";
import { announce, draw, find } from "../ui/page.js";
import { sound } from "../ui/sound.js";
import { keepScreenAwake } from "../ui/wake-lock.js";
import { failure, waiting } from "../ui/widgets.js";
import { html } from "../vendor/lit-html.js";
import { lobby, matchmaking } from "./lobby.js";
import { race } from "./race.js";

/**
 * @import { ListedGame, Room } from "../core/protocol.js"
 * @import { Game } from "../games/board.js"
 */

/**
 * @typedef {object} SceneContext What a scene is given.
 * @property {ListedGame[]} games
 * @property {AbortSignal} signal Aborted when the scene is over.
 * @property {(title: string) => void} setTitle
 * @property {() => void} exit Leaves the room.
 *
 * @typedef {(root: HTMLElement, context: SceneContext) => (room: Room, game: Game) => void} Scene
 *   Gives the function that draws it, which is called after every change.
 */

/** How long a finished race stays on screen, so that its last move is seen and a late tap does not start a rematch. */
const LINGER = 1000;

/** A scene of more.js, which is fetched when one first opens.
 * @param {Exclude<keyof typeof import("../more.js"), "screens">} name @returns {Scene} */
const onDemand = (name) => (root, context) => {
  /** @type {ReturnType<Scene> | undefined} */
  let redraw;
  draw(waiting(t("Loading…")), root);
  loadMore().then(
    (more) => {
      if (context.signal.aborted) return;
      redraw = more[name](root, context);
      refresh();
    },
    (error) => draw(failure(error), root),
  );
  return (room, game) => redraw?.(room, game);
};

const results = onDemand("results");
const watch = onDemand("watch");
const projector = onDemand("projector");
const eventRoom = onDemand("eventRoom");

/** @type {Scene} */
const replaced =
  (root, { setTitle }) =>
  () => {
    setTitle(t("Open in another tab"));
    const page = html`
      <div class="state">
        ${icon("screen")}
        <h1>${t("This tab has stopped")}</h1>
        <p role="alert">${t("Your seat was taken up in another tab or on another device. Your score goes on there.")}</p>
        <button class="button primary" @click=${takeOver}>${t("Play here instead")}</button>
      </div>
    `;
    draw(page, root);
  };

/** @param {() => void} exit @param {string} [event] The one whose room it was. */
const outOfRoom = (exit, event) => html`
  <div class="state">
    ${icon("people")}
    <h1>${t("You are out of the room")}</h1>
    <p role="alert">${roomState.leftReason || t("You have left it.")}</p>
    <div class="row centred">
      <button class="button primary" @click=${exit}>${t("Find another race")}</button>
      ${
        event
          ? html`<a class="button" href="e/${event}">${t("The event's page")}</a>`
          : html`<button class="button" @click=${() => location.reload()}>${t("Try to rejoin")}</button>`
      }
    </div>
  </div>
`;

/** @param {Room} room @returns {Scene} */
function sceneOf({ phase, mode, schedule }) {
  if (schedule && (phase === "lobby" || phase === "finished")) return eventRoom;
  if (phase === "lobby") return mode.matchmade ? matchmaking : lobby;
  if (phase === "finished") return results;
  return mySeat()?.racing && !roomState.spectating ? race : watch;
}

/** The results of a room with a next round are its lobby too. @param {Room} room */
const hasRaceToCome = ({ phase, mode }) => phase !== "finished" || mode.has_next_round;

/**
 * Shows this tab's room in `root` until the signal aborts.
 * @param {HTMLElement} root
 * @param {SceneContext & {projector: boolean}} page
 */
export function showRoom(root, page) {
  /** @type {{scene: Scene, round: string, over: AbortController, redraw: ReturnType<Scene>} | undefined} */
  let showing;
  let lingering = 0;
  let lookedFor = "";
  let event = roomState.room?.schedule?.event;
  const exit = async () => {
    if (await askToLeave()) page.exit();
  };

  /** @param {Scene} scene @param {string} round */
  function open(scene, round) {
    showing?.over.abort();
    clearTimeout(lingering);
    lingering = 0;
    const container = document.createElement("div");
    const over = new AbortController();
    draw(container, root);
    scrollTo(0, 0);
    showing = { scene, round, over, redraw: scene(container, { ...page, exit, signal: over.signal }) };
    return showing;
  }

  /** The server has gained a game or a version since this page read its list. @param {Room} room */
  async function lookFor(room) {
    const wanted = `${room.game} ${room.version}`;
    if (lookedFor === wanted) return;
    lookedFor = wanted;
    draw(waiting(t("Loading…")), root);
    try {
      await findVersion(room);
      page.games = await games();
      update();
    } catch (error) {
      if (!page.signal.aborted) draw(failure(error), root);
    }
  }

  function update(mayLinger = true) {
    if (page.signal.aborted) return;
    const { room } = roomState;
    if (room) event = room.schedule?.event;
    const game = room && versionOf(page.games, room);
    keepScreenAwake(Boolean(room && status !== "replaced" && (page.projector || hasRaceToCome(room))));
    if (!room || !game) {
      showing?.over.abort();
      showing = undefined;
      if (room) return lookFor(room);
      page.setTitle(t("Out of the room"));
      return draw(outOfRoom(page.exit, event), root);
    }
    const scene = status === "replaced" ? replaced : page.projector ? projector : sceneOf(room);
    const round = `${room.series} ${room.round}`;
    if ((scene === results || scene === eventRoom) && showing?.scene === race && showing.round === round && mayLinger) {
      if (!lingering) {
        lingering = setTimeout(() => update(false), LINGER);
        loadMore().catch(() => {}); // The scene reports a failure.
        sound("finish");
        announce(t("The race is over."));
        askToKeepStorage();
      }
      return showing.redraw(room, game);
    }
    const fresh = showing?.scene !== scene || (showing.round !== round && scene !== projector);
    (fresh || !showing ? open(scene, round) : showing).redraw(room, game);
    if (fresh && document.hasFocus() && !root.contains(document.activeElement))
      find(document, "main").focus({ preventScroll: true });
    // Fetched ahead, so that a slow line costs no racing time. The race reports a failure.
    if (room.phase === "lobby" && mySeat()) loadBoard(game).catch(() => {});
  }

  const changed = () => update();
  watchRoomState(changed, page.signal);
  watchMe(changed, page.signal);
  listen("status", changed, page.signal);
  page.signal.addEventListener("abort", () => {
    showing?.over.abort();
    keepScreenAwake(false);
  });
  update();
}
