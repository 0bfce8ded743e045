// A room's page: takes a seat in the room that the address names, and keeps the address true.

import { address, games } from "../core/api.js";
import { online, Refusal } from "../core/connection.js";
import { join, mayMoveOn, plainCode, roomPath, stepOut } from "../core/membership.js";
import { mySeat, seat, watchSeat } from "../core/room-state.js";
import { navigate, readdress, screenName } from "../core/router.js";
import { noteInHistory } from "../core/storage.js";
import { showRoom } from "../room/scenes.js";
import { button } from "../ui/actions.js";
import { icon } from "../ui/icons.js";
import { joinForm } from "../ui/join-form.js";
import { draw } from "../ui/page.js";
import { messageOf, waiting } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { id, query, signal, setTitle }) {
  const projector = query.get("view") === "projector";
  /** @param {Parameters<typeof roomPath>[0]} room */
  const showAddress = (room) => readdress(address(roomPath(room), { view: projector ? "projector" : null }));
  const named = plainCode(decodeURIComponent(id));
  if (named) {
    if (named !== history.state?.room) noteInHistory({ room: named, watching: false });
    showAddress({ room: named });
  }

  setTitle("Room");
  draw(waiting("Finding your place in the room…"), root);
  const [all] = await Promise.all([games(), seat.room ? null : online(signal)]);
  /** What this history entry showed before a reload; a watcher has no seat to go by. */
  const last = history.state ?? {};
  const code = named || seat.room?.room || (last.watching ? last.room : (seat.elsewhere?.room ?? last.room));

  function remember() {
    if (!seat.room) return;
    const { room } = seat.room;
    const watching = !mySeat();
    if (history.state?.room !== room || history.state.watching !== watching) noteInHistory({ room, watching });
    showAddress(seat.room);
  }

  /** @param {boolean} watch */
  async function enter(watch) {
    if (!code) throw new Error("You are in no room. Join one by its code, or open your own from the home page.");
    const here = seat.room?.room === code;
    const moving = seat.room ? !here : !watch && seat.elsewhere?.room !== code;
    if (moving && !(await mayMoveOn())) return navigate("room", { replace: true });
    // Watching gives up the seat, which the back button must not do to a race under way.
    const atRest = seat.room?.phase === "lobby" || seat.room?.phase === "finished";
    if (!here || (projector && atRest && mySeat())) await join(code, watch || undefined);
    if (signal.aborted) return;
    watchSeat(remember, signal);
    remember();
    signal.addEventListener("abort", () => screenName() !== "room" && stepOut());
    showRoom(root, { games: all, projector, signal, setTitle, exit: () => navigate("./") });
  }

  await enter(projector || (last.room === code && last.watching)).catch((error) => {
    const noSeat = error instanceof Refusal && ["room_full", "not_allowed"].includes(error.code);
    const page = html`
      <div class="state">
        ${icon("people")}
        <h1>No way into this room</h1>
        <p role="alert">${messageOf(error)}</p>
        ${joinForm()}
        <div class="row centred">
          ${noSeat ? button("Watch instead", () => enter(true), { look: "primary" }) : nothing}
          ${code ? html`<button class="button" @click=${() => location.reload()}>Try again</button>` : nothing}
          <a class="button" href="./">Home</a>
        </div>
      </div>
    `;
    draw(page, root);
  });
}
