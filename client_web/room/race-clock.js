// The clock of a race: the time left, its display, and its sounds and announcements.

import { everyTick, serverNow } from "../core/clock.js";
import { plural, t } from "../core/i18n.js";
import { refresh, roomState } from "../core/room-state.js";
import { clockTime } from "../ui/format.js";
import { announce } from "../ui/page.js";
import { sound } from "../ui/sound.js";
import { html } from "../vendor/lit-html.js";

/** @import { Room } from "../core/protocol.js" */

const HURRY = 10_000;

/** @param {Room} room */
export function timing({ starts_at = 0, ends_at = 0, phase }) {
  const now = roomState.pausedAt ?? serverNow();
  const left = Math.max(0, ends_at - Math.max(now, starts_at));
  return {
    countdown: phase === "countdown" ? Math.max(0, Math.ceil((starts_at - now) / 1000)) : 0,
    left,
    spent: 1 - left / (ends_at - starts_at || 1),
  };
}

/** Draws the room again whenever its clock shows a new second. @param {AbortSignal} signal */
export function followClock(signal) {
  let shown = NaN;
  everyTick(() => {
    const { room } = roomState;
    const idle = room?.phase === "lobby" || room?.phase === "finished";
    const until = (idle ? room.schedule?.next_at : undefined) ?? room?.gathers_until ?? room?.ends_at ?? 0;
    const second = Math.ceil((until - serverNow()) / 1000);
    if (second !== shown) refresh();
    shown = second;
  }, signal);
}

/** @param {Room} room */
export function raceClock(room) {
  const { left } = timing(room);
  return html`<p class="clock ${left <= HURRY ? "hurry" : ""}" role="timer" translate="no" aria-label=${t("Time left")}>
    ${clockTime(left)}
  </p>`;
}

/** Makes a function that sounds the countdown and speaks of the time, each thing once. */
export function makeTimeAnnouncer() {
  let last = "";
  return (/** @type {Room} */ room) => {
    const { countdown, left, spent } = timing(room);
    const moment =
      room.phase === "countdown"
        ? `count ${countdown}`
        : left <= HURRY
          ? "hurry"
          : left <= 60_000
            ? "minute"
            : "racing";
    if (moment === last || room.phase === "finished") return;
    if (room.phase === "countdown") {
      if (!last)
        announce(plural(countdown, "The race starts in {{count}} second.", "The race starts in {{count}} seconds."));
      if (countdown >= 1 && countdown <= 3) sound("countdown");
    } else if (last.startsWith("count") && spent < 1) {
      announce(t("Go!"));
      sound("start");
    } else if (last) {
      announce(plural(Math.ceil(left / 1000), "{{count}} second left.", "{{count}} seconds left."));
    }
    last = moment;
  };
}
