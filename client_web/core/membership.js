// The ways into a room and out of it, and the way back after a break.

import { confirmed } from "../ui/actions.js";
import { serverNow } from "./clock.js";
import { connect, listen, Refusal, request, send, status } from "./connection.js";
import "./moves.js";
import { me } from "./player.js";
import { isRacing, refresh, seat, vacate } from "./room-state.js";
import { navigate, screenName } from "./router.js";
import { keep, kept } from "./storage.js";

/**
 * @import { Game } from "../games/board.js"
 * @import { Message } from "./connection.js"
 * @import { Room } from "./wire.js"
 */

const REJOIN_AFTER = 1500;

/** When the player took a seat in this tab, by the server's clock. Unset, it takes the seat from any other tab.
 * @type {number | undefined} */
let seatedAt;
let nextRejoin = 0;

/** A room's page. Its code stays out of it for a streamer, and where nobody else could use it.
 * @param {Pick<Room, "room"> & Partial<Room>} room */
export const roomPath = ({ room, kind }) =>
  kept().streamer || kind === "daily" || kind === "challenge" ? "room" : `r/${room}`;

/** Another room costs the player the race under way, so they are asked. A daily stays open. */
export async function mayMoveOn() {
  const { room, board, elsewhere } = seat;
  const racing = room ? isRacing() && room.kind !== "daily" && !board?.done : elsewhere?.racing;
  return !racing || confirmed("Resign your race?", "It is still on. Your score so far stands.", "Resign and go on");
}

/** @param {Message} message @param {(room: Room) => boolean} fits @returns {Promise<Room>} */
async function knock(message, fits) {
  seat.abandoned = "";
  const room = await request(message, "room", fits);
  seatedAt = message.since ?? room.now;
  return room;
}

/**
 * Asks for a room and goes to its page, unless the player would rather go on racing. Rejects with a `Refusal`.
 * @param {Message} message A `create`, `quick`, `daily` or `challenge`.
 * @returns {Promise<boolean>} Whether they went.
 */
export async function enterRoom(message) {
  const from = location.href;
  if (!(await mayMoveOn())) return false;
  const before = seat.room?.phase === "finished" || seat.room?.kind !== message.type ? seat.room?.room : undefined;
  const room = await knock(message, (room) => room.room !== before);
  Object.assign(seat, { entry: message, watching: false });
  refresh();
  keep({ game: room.game });
  if (location.href === from && screenName() !== "embed")
    navigate(roomPath(room), { replace: screenName() === "room" });
  return true;
}

/** A quick match; or, for a game that has none, a private room that starts at once. @param {Game} game */
export async function playNow({ id, ranked }) {
  if (ranked) await enterRoom({ type: "quick", game: id });
  else if (await enterRoom({ type: "create", game: id, countdown: 1 })) await command({ type: "start" });
}

/** One of the host's messages. @param {Message} message */
export const command = (message) => request(message, "room");

/** A code as the server spells it. @param {string} typed */
export const plainCode = (typed) => typed.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();

/**
 * @param {string} code
 * @param {boolean} [watch] Left out, a host who only watches goes on watching.
 * @param {number} [since] Yields to a tab that has taken the seat after this moment.
 */
export async function join(code, watch, since) {
  await knock({ type: "join", room: code, watch, since }, ({ room }) => room === plainCode(code));
  seat.watching = Boolean(watch) || !seat.room?.players.some(({ player }) => player === me.player);
  refresh();
}

export function leave() {
  send({ type: "leave" });
  seat.abandoned = seat.room?.series ?? "";
  vacate();
}

/** Takes the seat back from the tab that replaced this one. */
export function takeOver() {
  seatedAt = undefined;
  connect();
}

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
 * @param {string} [seatCode] Where `welcome` says that the player's seat is.
 */
async function rejoin(seatCode) {
  clearTimeout(nextRejoin);
  const code = seat.room?.room;
  if (!code || status !== "online") return;
  try {
    if (!seatCode || seatCode === code) await join(code, seat.watching, seatedAt);
    // Either the player has moved on in another tab, and this one must not pull them back, or the code has changed.
    else
      await join(code, true).catch((error) =>
        error.code === "no_such_room" ? join(seatCode, seat.watching, seatedAt) : Promise.reject(error),
      );
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === "offline") return;
    if (error.code === "unavailable" || error.code === "rate_limited")
      nextRejoin = setTimeout(() => rejoin(seatCode), REJOIN_AFTER);
    else vacate(error.message);
  }
}

listen("status", () => status === "online" && rejoin(seat.elsewhere?.room));

listen("error", ({ code, about, message, paused }) => {
  if (code !== "unavailable" || !seat.room) return;
  if (!paused && ![null, "move", "resign"].includes(about)) return;
  if (paused) seat.pausedAt ??= serverNow();
  Object.assign(seat, { outage: message, held: true });
  clearTimeout(nextRejoin);
  nextRejoin = setTimeout(() => seat.outage && rejoin(), REJOIN_AFTER);
  refresh();
});
