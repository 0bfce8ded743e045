// A room's page: joins the room that the address names, and keeps the address up to date.

import { address, games } from "../core/api.js";
import { online, RequestError, request } from "../core/connection.js";
import { t } from "../core/i18n.js";
import {
  confirmLeavingRace,
  currentCode,
  join,
  joinWithHello,
  normalizeCode,
  onLeaveRoomPage,
  roomPath,
} from "../core/membership.js";
import { me } from "../core/player.js";
import { isHost, mySeat, roomState, watchRoomState } from "../core/room-state.js";
import { navigate, replaceAddress, screenName } from "../core/router.js";
import { saveInHistory } from "../core/storage.js";
import { showRoom } from "../room/scenes.js";
import { button } from "../ui/actions.js";
import { icon } from "../ui/icons.js";
import { joinForm } from "../ui/join-form.js";
import { draw } from "../ui/page.js";
import { messageOf, waiting } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/** A broken escape is left as it is, and so names no room. @param {string} text */
function unescaped(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The seat that another tab holds is given up for the projector too, but never during a race. */
function hostHasIdleSeat() {
  const { phase = "", players = [] } = roomState.room ?? {};
  return isHost() && ["lobby", "finished"].includes(phase) && players.some(({ player }) => player === me.player);
}

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { id, query, signal, setTitle }) {
  const projector = query.get("view") === "projector";
  /** @param {Parameters<typeof roomPath>[0]} room */
  const showAddress = (room) => replaceAddress(address(roomPath(room), { view: projector ? "projector" : null }));
  const named = normalizeCode(unescaped(id));
  if (named) {
    if (named !== history.state?.room) saveInHistory({ room: named, watching: false });
    showAddress({ room: named });
  }

  setTitle(t("Room"));
  draw(waiting(t("Finding your place in the room…")), root);
  const [all] = await Promise.all([games(), roomState.room || named ? null : online(signal)]);
  /** What this history entry showed before a reload; a watcher has no seat to go by. */
  const last = history.state ?? {};
  const code = named || roomState.room?.room || (last.watching ? last.room : (roomState.otherSeat?.room ?? last.room));

  function remember() {
    if (!roomState.room) return;
    const { room } = roomState.room;
    const watching = !mySeat();
    if (history.state?.room !== room || history.state.watching !== watching) saveInHistory({ room, watching });
    showAddress(roomState.room);
  }

  /** @param {boolean} watch */
  async function enter(watch) {
    if (!code) throw new Error(t("You are in no room. Join one by its code, or open your own from the home page."));
    const joined = !watch && (await joinWithHello(code));
    if (!roomState.room) await online(signal);
    const here = joined || roomState.room?.room === code;
    const moving = roomState.room ? !here : !watch && roomState.otherSeat?.room !== currentCode(code);
    if (moving && !(await confirmLeavingRace())) return navigate("room", { replace: true });
    // Watching gives up the seat, which the back button must not do to a race under way.
    const betweenRaces = roomState.room?.phase === "lobby" || roomState.room?.phase === "finished";
    if (!here || (projector && betweenRaces && mySeat())) await join(code, watch || undefined);
    if (projector && hostHasIdleSeat()) await request({ type: "give_up_seat" });
    if (signal.aborted) return;
    watchRoomState(remember, signal);
    remember();
    signal.addEventListener("abort", () => screenName() !== "room" && onLeaveRoomPage());
    showRoom(root, { games: all, projector, signal, setTitle, exit: () => navigate("./") });
  }

  await enter(projector || (last.room === code && last.watching)).catch((error) => {
    const noSeat = error instanceof RequestError && ["room_full", "not_allowed"].includes(error.code);
    const page = html`
      <div class="state">
        ${icon("people")}
        <h1>${t("No way into this room")}</h1>
        <p role="alert">${messageOf(error)}</p>
        ${joinForm()}
        <div class="row centred">
          ${noSeat ? button(t("Watch instead"), () => enter(true), { look: "primary" }) : nothing}
          ${code ? html`<button class="button" @click=${() => location.reload()}>${t("Try again")}</button>` : nothing}
          <a class="button" href="./">${t("Home")}</a>
        </div>
      </div>
    `;
    draw(page, root);
  });
}
