// Entering and leaving a room, and rejoining it after a lost connection.

import { confirmed } from "../ui/actions.js";
import { serverNow } from "./clock.js";
import { connect, listen, RequestError, request, send, status } from "./connection.js";
import { t } from "./i18n.js";
import "./moves.js";
import { me } from "./player.js";
import { isRacing, ownsBusyRoom, refresh, resetRoomState, roomState } from "./room-state.js";
import { navigate, screenName } from "./router.js";
import { store, stored } from "./storage.js";

/**
 * @import { Game } from "../games/board.js"
 * @import { Challenge, Create, Daily, Join, OpenClubRoom, Quick, Room } from "./protocol.js"
 */

const REJOIN_AFTER = 1500;

/** When the player took a seat in this tab, by the server's clock. Unset, it takes the seat from any other tab.
 * @type {number | undefined} */
let seatedAt;
let nextRejoin = 0;

/** A room's page. The address leaves the code out for a streamer, and where nobody else could use it.
 * @param {Pick<Room, "room"> & Partial<Room>} room */
export const roomPath = ({ room, mode }) => (stored().streamer || mode?.invitable === false ? "room" : `r/${room}`);

/** Leaving resigns a race that cannot be resumed, and leaves one's own room to others. So the player is asked first. */
export async function confirmLeavingRace() {
  const { room, position, otherSeat } = roomState;
  const racing = room ? isRacing() && !room.mode.resumable && !position?.done : otherSeat?.racing;
  if (racing)
    return confirmed(t("Resign your race?"), t("It is still on. Your score so far stands."), t("Resign and go on"));
  return confirmLeavingOwnRoom();
}

const confirmLeavingOwnRoom = async () =>
  !ownsBusyRoom() ||
  confirmed(
    t("Leave your room?"),
    t("A racer stands in as host while you are away. You are the host again when you come back."),
    t("Leave for now"),
  );

/** The present code of the player's seat, if `code` is an old one of that room. @param {string} code */
export const currentCode = (code) => (roomState.otherSeat?.old_codes.includes(code) ? roomState.otherSeat.room : code);

/** @param {Create | Join | Quick | Daily | Challenge | OpenClubRoom} message */
async function requestRoom(message) {
  roomState.leftSeries = "";
  const owned = ownsBusyRoom() ? roomState.room : null;
  const room = await request(message).catch((error) => {
    if (message.type === "join" && message.room === roomState.ownRoom && error.code === "no_such_room")
      Object.assign(roomState, { ownRoom: "" });
    throw error;
  });
  if (owned && owned.series !== room.series) roomState.ownRoom = owned.room;
  seatedAt = (message.type === "join" ? message.since : null) ?? room.now;
  return room;
}

/**
 * Asks for a room and goes to its page, unless the player would rather go on racing. Rejects with a `RequestError`.
 * @param {Create | Quick | Daily | Challenge | OpenClubRoom} message
 * @returns {Promise<boolean>} Whether they went.
 */
export async function enterRoom(message) {
  const from = location.href;
  if (!(await confirmLeavingRace())) return false;
  const room = await requestRoom(message);
  Object.assign(roomState, { openedBy: message, watching: message.type === "create" && Boolean(message.watch) });
  refresh();
  store({ game: room.game });
  if (location.href === from && screenName() !== "embed")
    navigate(roomPath(room), { replace: screenName() === "room" });
  return true;
}

/** A quick match; or, for a game that has none, a private room that starts at once. @param {Game} game */
export async function playNow({ id, ranked }) {
  if (ranked) await enterRoom({ type: "quick", game: id });
  else if (await enterRoom({ type: "create", game: id, countdown: 1 })) await request({ type: "start" });
}

const LOOK_ALIKES = ["СНЈКМРТХУЗΗΚΜΡΤΧΥ", "CHJKMPTXY3HKMPTXY"]; // untranslated: Cyrillic and Greek letters, and their twins.

/** Unicode keeps each script's digits in a row, from zero. @param {string} digit */
function digitValue(digit) {
  let below = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint((digit.codePointAt(0) ?? 0) - below - 1))) below++;
  return String(below % 10);
}

/** A code as the server spells it, from a pasted link or any keyboard: see `as_typed` there. @param {string} typed */
export function normalizeCode(typed) {
  const text = typed.normalize("NFKC");
  const link = /\/[rc]\/([a-z0-9-]+)/i.exec(text) ?? /[.:][^\s/]*\/([a-z0-9]{6})\b/i.exec(text);
  return (link?.[1] ?? text)
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/\p{L}/gu, (letter) => LOOK_ALIKES[1][LOOK_ALIKES[0].indexOf(letter)] ?? letter);
}

/**
 * @param {string} code
 * @param {boolean} [watch] Left out, a host who only watches goes on watching.
 * @param {Pick<Join, "since" | "keep_race">} [conditions]
 */
export async function join(code, watch, conditions) {
  await requestRoom({ type: "join", room: code, watch, ...conditions });
  roomState.watching = Boolean(watch) || !roomState.room?.players.some(({ player }) => player === me.player);
  refresh();
}

/**
 * While the page first connects, joins right behind its hello, which saves a round trip.
 * @param {string} code
 * @returns {Promise<boolean>} False if the usual way must be taken, as when the player has a race to be asked about.
 */
export async function joinWithHello(code) {
  if (status !== "connecting" || roomState.room) return false;
  try {
    await join(code, undefined, { keep_race: true });
    return true;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    if (error.code === "offline" || error.reason?.startsWith("session.")) return false;
    throw error;
  }
}

/** Leaves the room, unless the player is asked and thinks better of it. @returns {Promise<boolean>} Whether they left. */
export async function askToLeave() {
  // In a countdown there is no run to resign yet.
  const sure = await (roomState.room?.phase === "racing" ? confirmLeavingRace() : confirmLeavingOwnRoom());
  if (sure) leave();
  return sure;
}

export function leave() {
  if (ownsBusyRoom()) roomState.ownRoom = roomState.room?.room ?? "";
  send({ type: "leave" });
  roomState.leftSeries = roomState.room?.series ?? "";
  resetRoomState();
}

/** Takes the seat back from the tab that replaced this one. */
export function takeOver() {
  seatedAt = undefined;
  connect();
}

/** Leaving the room's page keeps the seat, unless another tab has it or a quick match has yet to start. */
export function onLeaveRoomPage() {
  if (status === "replaced") {
    resetRoomState();
    connect();
  } else if (roomState.room?.mode.matchmade && roomState.room.phase === "lobby") {
    leave();
  }
}

/**
 * Rejoins the room after a lost connection or an outage.
 * @param {string} [seatCode] Where `welcome` says that the player's seat is.
 */
async function rejoin(seatCode) {
  clearTimeout(nextRejoin);
  const code = roomState.room?.room;
  if (!code || status !== "online") return;
  try {
    if (!seatCode || seatCode === currentCode(code)) await join(code, roomState.watching, { since: seatedAt });
    // The player has moved on in another tab, and this one must not pull them back.
    else await join(code, true);
  } catch (error) {
    if (!(error instanceof RequestError) || error.code === "offline") return;
    if (error.code === "unavailable" || error.code === "rate_limited")
      nextRejoin = setTimeout(() => rejoin(seatCode), REJOIN_AFTER);
    else resetRoomState(error.message);
  }
}

listen("status", () => status === "online" && rejoin(roomState.otherSeat?.room));

listen("error", ({ code, about, message, paused }) => {
  if (code !== "unavailable" || !roomState.room) return;
  if (!paused && ![null, "move", "resign"].includes(about)) return;
  if (paused) roomState.pausedAt ??= serverNow();
  Object.assign(roomState, { outage: message, holdMoves: true });
  clearTimeout(nextRejoin);
  nextRejoin = setTimeout(() => roomState.outage && rejoin(), REJOIN_AFTER);
  refresh();
});
