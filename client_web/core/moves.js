// The player's moves on their way: sent at once, kept until answered, and sent again after a break.

import { listen, send, status } from "./connection.js";
import { refresh, seat } from "./room-state.js";

/** @import { BoardMessage } from "./wire.js" */

const SLOW_DOWN = 1500;
const REFUSAL_SHOWN = 4000;

/** Runs while the server wants fewer messages. */
let slowing = 0;
let showingRefusal = 0;

/** @param {string} move */
export function play(move) {
  if (!seat.board || seat.board.done || status === "replaced") return;
  if (!seat.held) send({ type: "move", n: seat.board.n + seat.pending.length, move });
  seat.pending = [...seat.pending, move];
  refresh();
}

export function resign() {
  seat.resigning = true;
  if (!seat.held) send({ type: "resign" });
}

function resend() {
  const { board } = seat;
  if (!board || !seat.held || seat.outage || slowing) return;
  seat.held = false;
  for (const [i, move] of seat.pending.entries()) send({ type: "move", n: board.n + i, move });
  if (seat.resigning && !board.done) send({ type: "resign" });
}

function slowDown() {
  if (!seat.board) return;
  seat.held = true;
  slowing ||= setTimeout(() => {
    slowing = 0;
    resend();
  }, SLOW_DOWN);
}

/** Drops move `n`, and those that were built on it. @param {number} n @param {string} why */
function takeBack(n, why) {
  if (!seat.board || seat.board.done || seat.room?.phase !== "racing") return;
  seat.pending = seat.pending.slice(0, Math.max(0, n - seat.board.n));
  seat.refusal = why;
  refresh();
  clearTimeout(showingRefusal);
  showingRefusal = setTimeout(() => {
    seat.refusal = "";
    refresh();
  }, REFUSAL_SHOWN);
}

listen("status", () => {
  if (status === "online") return;
  seat.held = true;
  // The board that answers the next join sets the moves going.
  clearTimeout(slowing);
  slowing = 0;
});

listen("board", (/** @type {BoardMessage} */ board) => {
  if (!seat.room) return;
  const answered = board.n - (seat.board?.n ?? board.n);
  seat.pending = board.done || answered < 0 ? [] : seat.pending.slice(answered);
  seat.board = board;
  resend();
  refresh();
});

listen("error", ({ code, about, message, n = 0 }) => {
  // A message that comes too fast is refused unread, so the server cannot say that it was a move.
  if (code === "rate_limited" && [null, "move", "resign"].includes(about)) slowDown();
  // An out_of_order only echoes an earlier refusal, and its `n` may by now belong to a newer move.
  else if (about === "move" && code !== "out_of_order" && code !== "unavailable") takeBack(n, message);
});
