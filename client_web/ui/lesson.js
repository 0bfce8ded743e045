// How to play, on a live board: the server plays a fixed deal, and the game's coach talks through it.

import { get, limits } from "../core/api.js";
import { t } from "../core/i18n.js";
import { reloadIfOutdated } from "../core/release.js";
import { loadBoard } from "../games/board.js";
import { html } from "../vendor/lit-html.js";
import { number } from "./format.js";
import { icon } from "./icons.js";
import { mountBoard } from "./mount-board.js";
import { draw } from "./page.js";
import { failure, messageOf, waiting } from "./widgets.js";

/** @import { Game, Position } from "../games/board.js" */

/** @param {HTMLElement} root @param {Game} game @param {AbortSignal} signal */
export async function showLesson(root, game, signal) {
  const boardRoot = Object.assign(document.createElement("div"), { className: "board-root" });
  /** @type {string[]} */
  let moves = [];
  let problem = "";
  /** @param {string[]} moves @returns {Promise<Position>} */
  const after = (moves) => get("lesson", { game: game.id, version: game.version, moves: moves.join(",") });

  draw(waiting(t("Laying out a board…")), root);
  const ready = await Promise.all([
    after([]),
    mountBoard(boardRoot, game, signal, play),
    reloadIfOutdated(loadBoard(game)),
  ]).catch((error) => draw(failure(error), root));
  if (!ready || signal.aborted) return;
  const [start, board, { coach }] = ready;
  let position = start;

  function show() {
    const now = { ...position, pending: moves.slice(position.n) };
    const ended = position.n >= limits.lesson_moves;
    const words = problem || (ended ? t("That is the whole lesson. You are ready to race.") : coach(now, game));
    const page = html`
      <div class="lesson">
        <p class="coach" aria-live="polite">${words}</p>
        ${boardRoot}
        <div class="row apart">
          <span class="small muted">${t("Practice score")} <strong class="number">${number(position.score)}</strong></span>
          <button class="button quiet small" @click=${restart}>${icon("rematch")} ${t("Start again")}</button>
        </div>
      </div>
    `;
    draw(page, root);
    board.show(now);
  }

  function restart() {
    moves = [];
    problem = "";
    position = start;
    show();
  }

  /** @param {string} move */
  async function play(move) {
    if (moves.length >= limits.lesson_moves) return;
    const line = moves;
    line.push(move);
    problem = "";
    show();
    try {
      const answer = await after(line);
      if (line === moves && answer.n > position.n) position = answer;
    } catch (error) {
      if (line !== moves) return;
      moves = line.slice(0, position.n);
      problem = messageOf(error);
    }
    if (!signal.aborted) show();
  }

  show();
}
