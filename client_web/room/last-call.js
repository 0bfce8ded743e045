// The warning that a race is about to end without its absent racers.

import { serverNow } from "../core/clock.js";
import { send } from "../core/connection.js";
import { plural, t } from "../core/i18n.js";
import { roomState } from "../core/room-state.js";
import { announce } from "../ui/page.js";
import { sound } from "../ui/sound.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @param {number} lastCall */
const secondsLeft = (lastCall) => Math.max(0, Math.ceil((lastCall - (roomState.pausedAt ?? serverNow())) / 1000));

/** For those who are waiting. @param {number} lastCall */
export const waitingForAbsent = (lastCall) =>
  plural(
    secondsLeft(lastCall),
    "Waiting {{count}} second for absent racers",
    "Waiting {{count}} seconds for absent racers",
  );

/** Makes the function that draws a racer's warning, and sounds and speaks each one once. */
export function makeWarning() {
  let warnedOf = 0;
  return (/** @type {number | undefined} */ lastCall) => {
    if (!lastCall) return nothing;
    const words = plural(
      secondsLeft(lastCall),
      "The others are done. Are you there? The race ends in {{count}} second.",
      "The others are done. Are you there? The race ends in {{count}} seconds.",
    );
    if (lastCall !== warnedOf) {
      announce(words);
      sound("countdown");
    }
    warnedOf = lastCall;
    return html`
      <div class="last-call">
        <p>${words}</p>
        <button class="button primary" @click=${() => send({ type: "still_here" })}>${t("I'm here")}</button>
      </div>
    `;
  };
}
