// On the projector after a race: its two best runs, played back side by side.

import { t } from "../core/i18n.js";
import { refresh } from "../core/room-state.js";
import { Lane } from "../replay/lane.js";
import { makePlayback } from "../replay/playback.js";
import { button } from "../ui/actions.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * @import { Results } from "../core/protocol.js"
 * @import { Game } from "../games/board.js"
 */

/** @param {Results} results @param {Game} game @param {AbortSignal} signal */
function play({ race, standings }, game, signal) {
  const playback = makePlayback(
    signal,
    (timeline) => {
      for (const [i, frame] of timeline.frames().entries()) lanes[i].show(frame);
    },
    () => "",
  );
  function onReady() {
    if (lanes.some(({ frames }) => !frames.length)) return;
    playback.load(lanes.map(({ frames }) => frames));
    playback.play();
  }
  const lanes = standings
    .slice(0, 2)
    .map(({ player, name, bot }, pen) => new Lane({ race, game, onReady }, { player, name, bot }, pen));
  signal.addEventListener("abort", () => {
    for (const lane of lanes) lane.close();
  });
  return html`
    <div class="top-two">
      <div class="replay-lanes" data-lanes="2">${lanes.map(({ element }) => element)}</div>
      <div class="card replay-controls">${playback.element}</div>
    </div>
  `;
}

/** It plays within the projector, so the room goes on and the next race takes its place.
 * @param {AbortSignal} signal */
export function makeTopTwo(signal) {
  /** @type {{results: Results, over: AbortController, view: unknown} | undefined} */
  let playing;
  function stop() {
    playing?.over.abort();
    playing = undefined;
  }
  signal.addEventListener("abort", stop);

  /** @param {Results} results @param {Game} game */
  function toggle(results, game) {
    const over = new AbortController();
    if (playing) stop();
    else playing = { results, over, view: play(results, game, over.signal) };
    refresh();
  }

  /** @param {Results | null} results @param {Game} game */
  return (results, game) => {
    // The same race's results come again when a name in them has changed.
    if (playing?.results !== results) stop();
    if (!results || results.seed === null || results.standings.length < 2) return { offer: nothing };
    const offer = playing
      ? button(t("Back to the result"), () => toggle(results, game), { picture: "trophy", look: "small" })
      : button(t("Replay the top two"), () => toggle(results, game), { picture: "play", look: "small" });
    return { offer, view: playing?.view };
  };
}
