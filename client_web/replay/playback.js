// Play, pause, step, scrub and speed.

import { plural, t } from "../core/i18n.js";
import { number, runTime } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { announce, draw } from "../ui/page.js";
import { html } from "../vendor/lit-html.js";
import { Timeline } from "./timeline.js";

/** @import { Frame } from "../core/protocol.js" */

const SPEEDS = [0.5, 1, 2, 4, 8, 16];
/** A hidden tab gets no frames. It comes back where it was, and not at the end. */
const LONGEST_TICK = 500;

/**
 * @param {AbortSignal} signal
 * @param {(timeline: Timeline) => void} show Called whenever the timeline has moved.
 * @param {(timeline: Timeline) => string} describe Where things stand, for a screen reader.
 */
export function makePlayback(signal, show, describe) {
  const element = document.createElement("div");
  let timeline = new Timeline([]);
  let speed = 1;
  let playing = false;
  let nextFrame = 0;
  /** Left alone during play, or a screen reader on the slider would never stop talking. */
  let spoken = "";

  function update() {
    if (timeline.ended) playing = false;
    if (!playing) {
      cancelAnimationFrame(nextFrame);
      spoken = `${runTime(timeline.ms)}. ${describe(timeline)}`;
    }
    draw(controls(), element);
    // Not bound in the template, which would miss a drag that ends on the value it last set.
    /** @type {HTMLInputElement} */ (element.querySelector("input")).valueAsNumber = timeline.ms;
    show(timeline);
  }

  /** @param {number} before */
  function tickAfter(before) {
    nextFrame = requestAnimationFrame(() => {
      const now = performance.now();
      tickAfter(now);
      timeline.seek(timeline.ms + Math.min(now - before, LONGEST_TICK) * speed);
      update();
    });
  }

  function play() {
    if (playing) return;
    if (timeline.ended) timeline.goTo(0);
    playing = true;
    tickAfter(performance.now());
    update();
  }

  function pause() {
    playing = false;
    update();
  }

  const toggle = () => (playing ? pause() : play());

  /** @param {number} moves */
  function step(moves) {
    timeline.goTo(timeline.played + moves);
    pause();
    if (!element.querySelector("input:focus")) announce(spoken);
  }

  /** @param {{target: HTMLInputElement}} event */
  function scrub({ target }) {
    timeline.seek(target.valueAsNumber);
    pause();
  }

  /** @param {number} notches */
  function shift(notches) {
    speed = SPEEDS[SPEEDS.indexOf(speed) + notches] ?? speed;
    update();
  }

  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    " ": toggle,
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    PageUp: () => step(10),
    PageDown: () => step(-10),
    Home: () => step(-Infinity),
    End: () => step(Infinity),
    ArrowUp: () => shift(1),
    ArrowDown: () => shift(-1),
  };

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const native = target instanceof HTMLSelectElement || (key === " " && target instanceof HTMLButtonElement);
    if (native || altKey || ctrlKey || metaKey || !keys[key]) return;
    event.preventDefault();
    keys[key]();
  }

  /** @param {{target: HTMLSelectElement}} event */
  const chooseSpeed = ({ target }) => shift(target.selectedIndex - SPEEDS.indexOf(speed));

  const controls = () => html`
    <div class="playback" dir="ltr" role="group" aria-label=${t("Playback")} @keydown=${onKey}>
      <input
        type="range"
        max=${timeline.length}
        aria-label=${plural(timeline.moves.length, "Time, over {{count}} move", "Time, over {{count}} moves")}
        aria-valuetext=${spoken}
        @input=${scrub}
      />
      <button class="button square" aria-label=${t("Back a move")} title=${t("Back a move")} @click=${() => step(-1)}>
        ${icon("previous")}
      </button>
      <button class="button primary" aria-label=${playing ? t("Pause") : t("Play", { context: "playback" })} @click=${toggle}>
        ${icon(playing ? "pause" : "play")}
      </button>
      <button class="button square" aria-label=${t("Forward a move")} title=${t("Forward a move")} @click=${() => step(1)}>
        ${icon("next")}
      </button>
      <span class="elapsed number small">${runTime(timeline.ms)}</span>
      <select class="input" aria-label=${t("Speed")} @change=${chooseSpeed}>
        ${SPEEDS.map((each) => html`<option value=${each} .selected=${each === speed}>${number(each)}×</option>`)}
      </select>
    </div>
  `;

  signal.addEventListener("abort", () => cancelAnimationFrame(nextFrame));
  update();
  return {
    element,
    play,
    pause,
    /** Takes other runs, and stays at the same time. @param {Frame[][]} runs */
    load(runs) {
      const { ms } = timeline;
      timeline = new Timeline(runs);
      if (ms) timeline.seek(ms);
      update();
    },
  };
}
