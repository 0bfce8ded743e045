// One racer in a replay: their name, their score so far and their board.

import { get } from "../core/api.js";
import { plural, t } from "../core/i18n.js";
import { penSample } from "../ui/chart.js";
import { number } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { mountBoard } from "../ui/mount-board.js";
import { draw } from "../ui/page.js";
import { canBeChallenged, challengeLink } from "../ui/records.js";
import { copyButton } from "../ui/share.js";
import { failure, playerName, programBadge, waiting } from "../ui/widgets.js";
import { html } from "../vendor/lit-html.js";

/**
 * @import { Game } from "../games/board.js"
 * @import { Mounted } from "../ui/mount-board.js"
 * @import { Frame, RecordedRun } from "../core/protocol.js"
 * @typedef {Pick<RecordedRun, "player" | "name" | "bot"> & Partial<RecordedRun>} Runner With no `moves`, it has no public record.
 */

/** The width in pixels that every board can be drawn at. */
const BOARD_WIDTH = 280;

/** @param {Runner} run */
export const runBadge = ({ bot, player, program }) =>
  bot && !program
    ? html`<span class="badge">${player === "ghost" ? t("ghost") : t("bot")}</span>`
    : programBadge({ program });

/** On a phone, a lane has no room for that badge beside a name. */
const programIcon = () => html`${icon("bot")}<span class="visually-hidden">${t("program")}</span>`;

/** A compact replay gives only the end of a text that grows. @param {Frame[]} frames */
function completeViews(frames) {
  for (const [n, { view, appended = {} }] of frames.entries()) {
    for (const [field, end] of Object.entries(appended)) view[field] = frames[n - 1].view[field] + end;
  }
}

export class Lane {
  element = Object.assign(document.createElement("div"), { className: "card replay-lane" });
  /** Empty until they have come. @type {Frame[]} */
  frames = [];
  #boardRoot = Object.assign(document.createElement("div"), { className: "board-root" });
  #closing = new AbortController();
  /** @type {Mounted | undefined} */
  #board;
  /** @type {Frame | undefined} */
  #shown;

  /**
   * @param {{race: string, game: Game, at?: number | null, onReady: () => void, headers?: Record<string, string>}} replay
   * @param {Runner} run
   * @param {number} pen Its line on the chart.
   */
  constructor(replay, run, pen) {
    this.replay = replay;
    this.run = run;
    this.pen = pen;
    this.element.setAttribute("role", "group");
    this.element.setAttribute("aria-label", run.name);
    this.#followWidth();
    this.#load();
  }

  /** Tells the styles how wide the lane is. iOS 15 has no container queries. */
  #followWidth() {
    const { style, classList } = this.element;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const scale = Math.min(1, contentRect.width / BOARD_WIDTH) || 1;
      // The lane's height follows from its width, and must not change while it is being observed.
      requestAnimationFrame(() => {
        style.setProperty("--lane-width", `${contentRect.width}px`);
        style.setProperty("--lane-scale", String(scale));
        classList.toggle("cramped", scale < 0.8);
      });
    });
    observer.observe(this.element);
    this.#closing.signal.addEventListener("abort", () => observer.disconnect());
  }

  async #load() {
    const { race, game, onReady, headers } = this.replay;
    const { signal } = this.#closing;
    this.#draw(waiting(t("Playing the run back…")));
    try {
      const { frames } = await get("races/{race}/replay", { race, player: this.run.player, compact: true }, headers);
      completeViews(frames);
      this.#board = await mountBoard(this.#boardRoot, game, signal);
      this.frames = frames;
    } catch (error) {
      return this.#draw(failure(error, { retry: () => this.#load() }));
    }
    if (!signal.aborted) onReady();
  }

  /** @param {Frame} frame */
  show(frame) {
    if (frame === this.#shown) return;
    this.#shown = frame;
    this.#draw(this.#boardRoot);
    const { at } = this.replay;
    const { view } = this.frames.at(-1) ?? frame;
    this.#board?.show({ ...frame, whole: at ? { view, at } : undefined });
  }

  /** @param {string} move */
  moveName(move) {
    return this.#board?.moveName(move) ?? move;
  }

  close() {
    this.#closing.abort();
  }

  /** @param {unknown} body */
  #draw(body) {
    const { run } = this;
    const { race, game } = this.replay;
    const { n = 0, score = 0, move = null } = this.#shown ?? {};
    const moves = run.moves?.length ?? this.frames.at(-1)?.n ?? 0;
    const progress = move
      ? html`${t("{{n}} of {{total}}", { n, total: moves })}<span class="lane-move">: ${this.moveName(move)}</span>`
      : plural(moves, "{{count}} move", "{{count}} moves");
    const lane = html`
      <div class="who">${penSample(this.pen)} ${playerName(run.name)} ${run.program ? programIcon() : runBadge(run)}</div>
      <p class="lane-tally">
        <strong class="number" ?hidden=${!game.scored}>${number(score)}<span class="visually-hidden"> ${t("points")}</span></strong>
        <span class="small muted number">${progress}</span>
      </p>
      <div class="lane-board">${body}</div>
      ${run.moves && !run.program && canBeChallenged(moves, game) ? copyButton(t("Challenge link"), challengeLink(race, run.player), "quiet small") : ""}
    `;
    draw(lane, this.element);
  }
}
