// What becomes of each tap on any board: it is acted on, kept for an answer, or visibly refused.

import { t } from "../core/i18n.js";
import { announce } from "./page.js";
import { sound } from "./sound.js";
import { hideReason, markRefused, markWaiting, showReason, watchPresses } from "./tap-marks.js";

/**
 * @import { Act, Outlook, Position } from "../games/board.js"
 * @import { Press } from "./tap-marks.js"
 * @typedef {(move: string) => string | void} Send Takes a move, or returns why it will not.
 * @typedef {{act: Act, press: Press, doubleTapMs: number, mark?: Element}} Tap
 */

// Under the 200 ms at which a fast player taps on purpose.
const DOUBLE_TAP_MS = 170;
const SAME_SPOT_PIXELS = 16;

/** @param {Position} position */
const movesMade = ({ n, pending = [] }) => n + pending.length;

export class Taps {
  /** @type {Position} */ #position = { view: null, n: 0, score: 0, done: false };
  /** Oldest first. @type {Tap[]} */ #kept = [];
  /** The unanswered moves of a board that only calls `play`, and so may not show them.
   * @type {{n: number, press: Press, mark: Element}[]} */ #sent = [];
  /** @type {Tap | null} */ #acting = null;
  /** The last press, if it made a move. @type {Press | null} */ #moved = null;
  /** Why `send` turned down the move of the tap that is being acted on. */ #turnedDown = "";
  #root;
  #send;
  #outlook;
  #press;

  /** @param {HTMLElement} root @param {Send} send @param {() => Outlook} outlook */
  constructor(root, send, outlook) {
    this.#root = root;
    this.#send = send;
    this.#outlook = () => (this.#position.pending?.length ? outlook() : "clear");
    this.#press = watchPresses(root);
  }

  /** @param {Act} act */
  tap(act, doubleTapMs = DOUBLE_TAP_MS) {
    if (this.#position.done) return;
    /** @type {Tap} */
    const tap = { act, doubleTapMs, press: this.#press() };
    this.#kept.push(tap);
    this.#actOnKept();
    if (this.#kept.includes(tap)) tap.mark = markWaiting(tap.press);
  }

  /** @param {string} move */
  play(move) {
    if (this.#acting) {
      hideReason();
      this.#moved = this.#acting.press;
      this.#turnedDown = this.#send(move) ?? "";
      return;
    }
    const press = this.#press();
    this.tap(() => {
      const n = movesMade(this.#position);
      this.play(move);
      if (movesMade(this.#position) > n) this.#sent.push({ n, press, mark: markWaiting(press) });
    });
  }

  /** Call it once the board shows `position`. @param {Position} position */
  shown(position) {
    const takenBack = movesMade(position) < movesMade(this.#position);
    this.#position = { ...position, pending: [...(position.pending ?? [])] };
    this.#sent = this.#sent.filter(({ n, press, mark }) => {
      if (n >= position.n && n < movesMade(position)) return true;
      mark.remove();
      if (n >= position.n) markRefused(press);
      return false;
    });
    if (takenBack || position.done) this.#refuseKept();
    this.#actOnKept();
  }

  destroy() {
    hideReason();
    for (const { mark } of [...this.#kept.splice(0), ...this.#sent.splice(0)]) mark?.remove();
  }

  #actOnKept() {
    // Playing a move shows a position, which comes back here.
    while (!this.#acting && this.#outlook() !== "waiting") {
      const tap = this.#kept.shift();
      if (!tap) return;
      tap.mark?.remove();
      if (this.#isDouble(tap)) markRefused(tap.press);
      else this.#actOn(tap);
    }
  }

  /** @param {Tap} tap */
  #isDouble({ press, doubleTapMs }) {
    const moved = this.#moved;
    if (!moved || moved === press) return false;
    const near = Math.hypot(press.x - moved.x, press.y - moved.y) < SAME_SPOT_PIXELS;
    return press.held || (near && press.at - moved.at < doubleTapMs);
  }

  /** @param {Tap} tap */
  #actOn(tap) {
    let reason;
    this.#acting = tap;
    this.#moved = null;
    this.#turnedDown = "";
    try {
      reason = this.#outlook() === "unseen" ? t("Wait for the next position.") : tap.act() || this.#turnedDown;
    } finally {
      this.#acting = null;
    }
    if (!reason) return;
    markRefused(tap.press);
    showReason(this.#root, reason);
    announce(reason);
    sound("miss");
    this.#refuseKept();
  }

  /** They were meant for a position that will not come. */
  #refuseKept() {
    for (const { press, mark } of this.#kept.splice(0)) {
      mark?.remove();
      markRefused(press);
    }
  }
}
