// The player's moves: sent at once, pending until answered, and resent after a reconnect.

import { listen, send, status } from "./connection.js";
import { refresh, roomState } from "./room-state.js";

const RATE_LIMIT_PAUSE = 1500;
const ERROR_SHOWN_FOR = 4000;

/** The timer that runs while moves are held back by the rate limit. */
let pauseTimer = 0;
let errorTimer = 0;

/** @param {string} move */
export function play(move) {
  if (!roomState.position || roomState.position.done || status === "replaced") return;
  if (!roomState.holdMoves) send({ type: "move", n: roomState.position.n + roomState.pending.length, move });
  roomState.pending = [...roomState.pending, move];
  refresh();
}

export function resign() {
  roomState.resigning = true;
  if (!roomState.holdMoves) send({ type: "resign" });
}

function resend() {
  const { position } = roomState;
  if (!position || !roomState.holdMoves || roomState.outage || pauseTimer) return;
  roomState.holdMoves = false;
  for (const [i, move] of roomState.pending.entries()) send({ type: "move", n: position.n + i, move });
  if (roomState.resigning && !position.done) send({ type: "resign" });
}

function pauseSending() {
  if (!roomState.position) return;
  roomState.holdMoves = true;
  pauseTimer ||= setTimeout(() => {
    pauseTimer = 0;
    resend();
  }, RATE_LIMIT_PAUSE);
}

/** Drops move `n`, and those that were built on it. @param {number} n @param {string} why */
function dropMovesFrom(n, why) {
  if (!roomState.position || roomState.position.done || roomState.room?.phase !== "racing") return;
  roomState.pending = roomState.pending.slice(0, Math.max(0, n - roomState.position.n));
  roomState.moveError = why;
  refresh();
  clearTimeout(errorTimer);
  errorTimer = setTimeout(() => {
    roomState.moveError = "";
    refresh();
  }, ERROR_SHOWN_FOR);
}

listen("status", () => {
  if (status === "online") return;
  roomState.holdMoves = true;
  // The position that answers the next join triggers the resend.
  clearTimeout(pauseTimer);
  pauseTimer = 0;
});

listen("board", (position) => {
  if (!roomState.room) return;
  const answered = position.n - (roomState.position?.n ?? position.n);
  roomState.pending = position.done || answered < 0 ? [] : roomState.pending.slice(answered);
  roomState.position = position;
  resend();
  refresh();
});

listen("error", ({ id, code, about, message, n = 0 }) => {
  if (id) return; // It answers a request, and moves carry no id.
  // A message that comes too fast is refused unread, so the server cannot say that it was a move.
  if (code === "rate_limited" && [null, "move", "resign"].includes(about)) pauseSending();
  // An out_of_order only echoes an earlier refusal, and its `n` may by now belong to a newer move.
  else if (about === "move" && code !== "out_of_order" && code !== "unavailable") dropMovesFrom(n, message);
});
