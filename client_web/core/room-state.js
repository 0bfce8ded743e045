// This tab's place in a room, as the server last told it.

import { listen } from "./connection.js";
import { me, watchMe } from "./player.js";

/**
 * @import { Message } from "./connection.js"
 * @import { BoardMessage, Progress, Results, Room } from "./wire.js"
 */

const vacant = () => ({
  /** @type {Room | null} */
  room: null,
  /** @type {BoardMessage | null} */
  board: null,
  /** Moves after `board`, not answered yet. @type {string[]} */
  pending: [],
  /** Whether the server may have missed the pending moves, so that later ones must wait. */
  held: false,
  resigning: false,
  /** Why the last move was refused. */
  refusal: "",
  /** @type {Map<string, Progress>} */
  progress: new Map(),
  /** @type {Results | null} */
  results: null,
  /** What this tab sent to get the room, so that it can ask again. @type {Message | null} */
  entry: null,
  /** Why this tab is in no room any more. */
  left: "",
  /** Why the server cannot take moves just now. */
  outage: "",
  /** When the race's clock was stopped, if it stands still. @type {number | null} */
  pausedAt: null,
  /** A seat that the player has, but this tab has not taken. @type {{room: string, racing: boolean} | null} */
  elsewhere: null,
});

export const seat = {
  ...vacant(),
  /** Whether this tab only watches, even if the player races in another. */
  watching: false,
  /** The series of the room that this tab has left, whose last frames may still be on their way. */
  abandoned: "",
};

const changes = new EventTarget();
/** Has everything that shows the seat drawn again. */
export const refresh = () => void changes.dispatchEvent(new Event("change"));

/** @param {() => void} listener Called when `seat` changes. @param {AbortSignal} [signal] */
export const watchSeat = (listener, signal) => changes.addEventListener("change", listener, { signal });

/** This player's entry in the roster; a watcher has none. */
export const mySeat = () => (seat.watching ? undefined : seat.room?.players.find(({ player }) => player === me.player));
/** Whether this tab has a run in a race that has been called and is not over. */
export const isRacing = () => ["countdown", "racing"].includes(seat.room?.phase ?? "") && Boolean(mySeat()?.racing);
export const isHost = () => seat.room?.host === me.player;
/** In a large room the server sends a part of the roster, and ranks the progress itself. @param {Room} room */
export const isLarge = (room) => room.count > 16;

/** @param {string} [left] */
export function vacate(left = "") {
  Object.assign(seat, vacant(), { left });
  refresh();
}

let seatedAs = me.player;
watchMe(() => {
  if (seatedAs && seatedAs !== me.player) vacate();
  seatedAs = me.player;
});

listen("welcome", ({ room, racing }) => {
  seat.elsewhere = room && { room, racing };
  refresh();
});

listen("room", (/** @type {Room} */ room) => {
  if (room.series === seat.abandoned) return;
  const before = seat.room;
  const sameRace =
    before?.series === room.series &&
    (room.phase === "finished" ? before.round === room.round : before.race === room.race);
  if (!sameRace) Object.assign(seat, vacant());
  Object.assign(seat, { room, left: "", outage: "", pausedAt: null, elsewhere: null });
  if (room.phase === "finished") Object.assign(seat, { pending: [], refusal: "" });
  refresh();
});

listen("roster", ({ count, players = [], gone = [] }) => {
  if (!seat.room) return;
  const seats = new Map([...seat.room.players, ...players].map((entry) => [entry.player, entry]));
  for (const player of gone) seats.delete(player);
  seat.room = { ...seat.room, count, players: [...seats.values()] };
  refresh();
});

listen("progress", ({ rows }) => {
  const before = seat.progress;
  // Ranked rows are the whole picture; plain ones are only what changed.
  seat.progress = new Map(rows[0]?.length > 4 ? [] : before);
  for (const [player, score, n, done, rank, name] of rows) {
    seat.progress.set(player, { score, n, done, rank, name: name ?? before.get(player)?.name });
  }
  refresh();
});

listen("results", (results) => {
  if (seat.room) Object.assign(seat, { results, outage: "", pausedAt: null });
  refresh();
});

listen("left", ({ message }) => vacate(message));
