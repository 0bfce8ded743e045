// This tab's place in a room, as the server last told it, and the moves still on their way.

import { serverNow } from "./clock.js";
import { Refusal, connect, listen, request, send, status } from "./connection.js";
import { me, watchMe } from "./player.js";
import { navigate, screenName } from "./router.js";
import { keep, kept } from "./storage.js";

/**
 * @import { Game } from "../games/board.js"
 * @import { Message } from "./connection.js"
 * @import { BoardMessage, Progress, Results, Room } from "./wire.js"
 */

const REJOIN_AFTER = 1500;

const vacant = () => ({
  /** @type {Room | null} */
  room: null,
  /** @type {BoardMessage | null} */
  board: null,
  /** Moves after `board`, not answered yet. @type {string[]} */
  pending: [],
  /** @type {Map<string, Progress>} */
  progress: new Map(),
  /** @type {Results | null} */
  results: null,
  /** What this tab sent to get the room, so that it can ask again. @type {Message | null} */
  entry: null,
  /** Why this tab is in no room any more. */
  left: "",
  /** While the server cannot store, the race's clock stands still. @type {{message: string, since: number} | null} */
  outage: null,
  /** The code of a seat that the player has, but this tab has not taken. @type {string | null} */
  elsewhere: null,
});

export const seat = vacant();

const changes = new EventTarget();
/** Has everything that shows the seat drawn again. */
export const refresh = () => void changes.dispatchEvent(new Event("change"));
/** Whether the server may have missed the pending moves. */
let mustResend = false;
let resigning = false;
/** Whether this tab only watches, even if the player races in another. */
let watching = false;
let nextRejoin = 0;

/** @param {() => void} listener Called when `seat` changes. @param {AbortSignal} [signal] */
export const watchSeat = (listener, signal) => changes.addEventListener("change", listener, { signal });

/** This player's entry in the roster; a watcher has none. */
export const mySeat = () => (watching ? undefined : seat.room?.players.find(({ player }) => player === me.player));
export const isHost = () => seat.room?.host === me.player;
/** In a large room the server sends a part of the roster, and ranks the progress itself. @param {Room} room */
export const isLarge = (room) => room.count > 16;

/** A room's page. Its code stays out of it for a streamer, and where nobody else could use it.
 * @param {Pick<Room, "room"> & Partial<Room>} room */
export const roomPath = ({ room, kind }) =>
  kept().streamer || kind === "daily" || kind === "challenge" ? "room" : `r/${room}`;

/**
 * Asks for a room and goes to its page. Rejects with a `Refusal`.
 * @param {Message} message A `create`, `quick`, `daily` or `challenge`.
 * @param {{replace?: boolean}} [how]
 */
export async function enterRoom(message, how = { replace: screenName() === "room" }) {
  const from = location.href;
  const before = seat.room?.phase === "finished" || seat.room?.kind !== message.type ? seat.room?.room : undefined;
  /** @type {Room} */
  const room = await request(message, "room", (room) => room.room !== before);
  seat.entry = message;
  watching = false;
  refresh();
  keep({ game: room.game });
  if (location.href === from && screenName() !== "embed") navigate(roomPath(room), how);
}

/** A quick match; or, for a game that has none, a private room that starts at once. @param {Game} game */
export async function playNow({ id, ranked }) {
  if (ranked) return enterRoom({ type: "quick", game: id });
  await enterRoom({ type: "create", game: id, countdown: 1 });
  await command({ type: "start" });
}

/** One of the host's messages. @param {Message} message */
export const command = (message) => request(message, "room");

/** A code as the server spells it. @param {string} typed */
export const plainCode = (typed) => typed.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();

/** @param {string} code @param {boolean} [watch] Left out, a host who only watches goes on watching. */
export async function join(code, watch) {
  await request({ type: "join", room: code, watch }, "room", ({ room }) => room === plainCode(code));
  watching = Boolean(watch) || !seat.room?.players.some(({ player }) => player === me.player);
  refresh();
}

export function leave() {
  send({ type: "leave" });
  vacate();
}

/** @param {string} [left] */
function vacate(left = "") {
  clearTimeout(nextRejoin);
  Object.assign(seat, vacant(), { left });
  refresh();
}

/** @param {string} move */
export function play(move) {
  if (!seat.board || seat.board.done || status === "replaced") return;
  if (!mustResend) send({ type: "move", n: seat.board.n + seat.pending.length, move });
  seat.pending = [...seat.pending, move];
  refresh();
}

export function resign() {
  resigning = true;
  if (!mustResend) send({ type: "resign" });
}

/** Takes the seat back from the tab that replaced this one. */
export const takeOver = connect;

/** Leaving the room's page keeps the seat, unless another tab has it or a quick match has yet to start. */
export function stepOut() {
  if (status === "replaced") {
    vacate();
    connect();
  } else if (seat.room?.kind === "quick" && seat.room.phase === "lobby") {
    leave();
  }
}

/**
 * Comes back after a break.
 * @param {string | null} [seatCode] Where `welcome` says that the player's seat is.
 */
async function rejoin(seatCode) {
  clearTimeout(nextRejoin);
  const code = seat.room?.room;
  if (!code) return;
  try {
    if (!seatCode || seatCode === code) await join(code, watching);
    // Either the player has moved on in another tab, and this one must not pull them back, or the code has changed.
    else
      await join(code, true).catch((error) =>
        error.code === "no_such_room" ? join(seatCode, watching) : Promise.reject(error),
      );
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === "offline") return;
    if (error.code === "unavailable" || error.code === "rate_limited")
      nextRejoin = setTimeout(() => rejoin(seatCode), REJOIN_AFTER);
    else vacate(error.message);
  }
}

let seatedAs = me.player;
watchMe(() => {
  if (seatedAs && seatedAs !== me.player) vacate();
  seatedAs = me.player;
});

listen("welcome", ({ room }) => {
  seat.elsewhere = room;
  refresh();
});

listen("status", () => {
  if (status !== "online") mustResend = true;
  else if (seat.room) rejoin(seat.elsewhere);
});

listen("room", (/** @type {Room} */ room) => {
  const before = seat.room;
  const sameRace =
    before?.series === room.series &&
    (room.phase === "finished" ? before.round === room.round : before.race === room.race);
  if (!sameRace) {
    Object.assign(seat, vacant());
    mustResend = resigning = false;
  }
  Object.assign(seat, { room, left: "", outage: null, elsewhere: null });
  if (room.phase === "finished") seat.pending = [];
  refresh();
});

listen("roster", ({ count, players = [], gone = [] }) => {
  if (!seat.room) return;
  const seats = new Map([...seat.room.players, ...players].map((entry) => [entry.player, entry]));
  for (const player of gone) seats.delete(player);
  seat.room = { ...seat.room, count, players: [...seats.values()] };
  refresh();
});

listen("board", (/** @type {BoardMessage} */ board) => {
  const answered = board.n - (seat.board?.n ?? board.n);
  seat.pending = board.done || answered < 0 ? [] : seat.pending.slice(answered);
  seat.board = board;
  if (mustResend && !seat.outage) {
    mustResend = false;
    seat.pending.forEach((move, i) => send({ type: "move", n: board.n + i, move }));
    if (resigning && !board.done) send({ type: "resign" });
  }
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
  if (seat.room) Object.assign(seat, { results, outage: null });
  refresh();
});

listen("left", ({ message }) => vacate(message));

listen("error", ({ code, about, message }) => {
  if (code === "unavailable" && seat.room && [null, "move", "resign"].includes(about)) {
    seat.outage ??= { message, since: serverNow() };
    mustResend = true;
    clearTimeout(nextRejoin);
    nextRejoin = setTimeout(() => seat.outage && rejoin(), REJOIN_AFTER);
  } else if (about === "move" && code === "rate_limited") {
    mustResend = true;
    clearTimeout(nextRejoin);
    nextRejoin = setTimeout(rejoin, REJOIN_AFTER);
  } else if (about === "move" && !mustResend) {
    seat.pending = [];
  }
  refresh();
});
