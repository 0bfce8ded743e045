// How to play: a game's own steps on a live board, and then a race.

import { limits } from "../core/api.js";
import { t } from "../core/i18n.js";
import { playNow } from "../core/membership.js";
import { loadBoard } from "../games/board.js";
import { html, nothing } from "../vendor/lit-html.js";
import { attempt, button } from "./actions.js";
import { duration, number } from "./format.js";
import { icon } from "./icons.js";
import { mountBoard } from "./mount-board.js";
import { draw } from "./page.js";
import { Practice } from "./practice.js";
import { failure, messageOf, waiting } from "./widgets.js";

/**
 * @import { BoardModule, Game, Position, Step } from "../games/board.js"
 * @typedef {{text: string, action: () => unknown}} Ending The button of the last step.
 */

/** How long what a move did stays in sight, before a step that sets up another position. */
const LINGER_MS = 1000;
/** Nobody reads a step in less. */
const DOUBLE_TAP_MS = 350;

/** The moves that lead to a step's position, unless play simply goes on into it.
 * @param {Step[]} steps @param {number} at */
function setUpOf(steps, at) {
  const { from, move } = steps[at - 1] ?? {};
  return steps[at].from ?? (from && move ? [...from, move] : undefined);
}

/** The last step of every lesson. Whoever plays on gets the game's advice.
 * @param {Game} game @param {BoardModule} module @returns {Step} */
function lastStep(game, { lesson, coach }) {
  const time = duration(game.seconds);
  const ready = game.scored
    ? t("You are ready. In a race everyone gets the same new deal and {{time}}, and the highest score wins.", { time })
    : t("You are ready. A real game may last {{time}}, and is kept as a replay.", { time });
  /** @param {Position} position */
  const say = (position) => (coach && (position.n || !lesson) ? coach(position, game) : ready);
  return { from: [], say };
}

/** @param {string | ((position: Position) => string) | undefined} text @param {Position} position */
const textFor = (text, position) => (typeof text === "function" ? text(position) : text);

/** @param {HTMLElement} board @param {string | undefined} selector */
function pointAt(board, selector) {
  const wanted = new Set(selector ? board.querySelectorAll(selector) : []);
  for (const part of [...board.querySelectorAll("[data-pointed]"), ...wanted])
    part.toggleAttribute("data-pointed", wanted.has(part));
}

/** A listener that keeps the second tap of a double tap from the buttons inside. Keys are let through. */
function doubleTapGuard() {
  let last = Number.NEGATIVE_INFINITY;
  /** @param {MouseEvent} click */
  const handleEvent = (click) => {
    if (!click.detail) return;
    if (click.timeStamp - last < DOUBLE_TAP_MS) click.stopPropagation();
    else last = click.timeStamp;
  };
  return { handleEvent, capture: true };
}

/** @param {Game} game @returns {Ending} */
const raceNow = (game) => ({ text: game.scored ? t("Race now") : t("Start a game"), action: () => playNow(game) });

/** @param {HTMLElement} root @param {Game} game @param {AbortSignal} signal @param {Ending} [ending] */
export async function showLesson(root, game, signal, ending = raceNow(game)) {
  const boardRoot = Object.assign(document.createElement("div"), { className: "board-root" });
  const practice = new Practice(game, changed);
  draw(waiting(t("Laying out a board…")), root);
  const ready = await Promise.all([
    loadBoard(game),
    mountBoard(boardRoot, game, signal, play),
    practice.setUp([]),
  ]).catch((error) => draw(failure(error), root));
  if (!ready || signal.aborted) return;
  const [module, board] = ready;
  const device = { touch: matchMedia("(pointer: coarse)").matches };
  const steps = [...(module.lesson?.(game, device) ?? []), lastStep(game, module)];
  let at = 0;
  /** The position with which this step began. */
  let first = practice.position;
  let turning = false;
  const guard = doubleTapGuard();

  /** @param {number} to @param {1 | -1} way Where to go on, past a step that is not needed.
   * @param {boolean} moved Whether a move has just ended this step. */
  async function turnTo(to, way = 1, moved = false) {
    if (turning) return;
    while (to > 0 && steps[to].skip?.(practice.position)) to += way;
    const from = setUpOf(steps, to);
    turning = true;
    try {
      if (moved && from && !practice.isAt(from)) await new Promise((resume) => setTimeout(resume, LINGER_MS));
      if (from) await practice.setUp(from);
      at = to;
      first = practice.position;
    } catch (error) {
      practice.problem = messageOf(error);
    }
    turning = false;
    show();
  }

  /** @param {string} move */
  function play(move) {
    const asked = steps[at].move;
    if (turning || (asked && practice.position.pending?.length)) return t("Wait for the next position.");
    if (asked && move !== asked) return t("For now, play the move that is framed.");
    if (practice.moves.length >= limits.lesson_moves) return t("Practice ends here. A real game goes on.");
    practice.play(move);
  }

  function changed() {
    show();
    const { position } = practice;
    const { move, until } = steps[at];
    if (position.pending?.length || position.n === first.n) return;
    if (move || until?.(position, first)) turnTo(at + 1, 1, true);
  }

  function show() {
    if (signal.aborted) return;
    const { position } = practice;
    const step = steps[at];
    const begun = practice.moves.length > first.n;
    const last = at === steps.length - 1;
    const page = html`
      <div class="lesson">
        <p class="coach" aria-live="polite">${practice.problem || textFor(step.say, position)}</p>
        ${boardRoot}
        <div class="lesson-bar" @click=${guard}>
          <button
            class="button quiet square"
            aria-label=${last && position.n ? t("Start again") : t("Back")}
            ?disabled=${!at && !(last && position.n)}
            @click=${() => turnTo(last && position.n ? at : at - 1, -1)}
          >
            ${icon(last && position.n ? "rematch" : "previous")}
          </button>
          <p class="small muted">
            <span>${t("Step {{n}} of {{of}}", { n: at + 1, of: steps.length })}</span>
            ${game.scored ? html`<span>${t("Practice score")} <strong class="number">${number(position.score)}</strong></span>` : nothing}
          </p>
          ${
            last
              ? button(ending.text, ending.action, { look: "primary" })
              : html`<button class="button ${step.move || step.until ? "quiet" : ""}" data-focus @click=${attempt(() => turnTo(at + 1))}>
                  ${step.move || step.until ? t("Skip") : t("Next")} ${icon("next")}
                </button>`
          }
        </div>
      </div>
    `;
    draw(page, root);
    board.show({ ...position, better: begun ? undefined : step.better });
    pointAt(boardRoot, step.move && begun ? "" : textFor(step.point, position));
  }

  await turnTo(0);
}
