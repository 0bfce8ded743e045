// Putting a game's board on a page.

import { orUpgrade } from "../core/release.js";
import { loadBoard } from "../games/board.js";
import { announce } from "./page.js";
import { sound } from "./sound.js";

/** @import { Board, Game } from "../games/board.js" */

/**
 * Mounts a board in `root`, a `.board-root` with a height, until `signal` aborts. A board that is
 * only looked at keeps quiet.
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {AbortSignal} signal
 * @param {((move: string) => void) | null} [play]
 * @returns {Promise<Board>}
 */
export async function mountBoard(root, game, signal, play = null) {
  const module = await orUpgrade(loadBoard(game));
  if (signal.aborted) return { show() {} };
  const board = module.mount(root, play ? { game, play, announce, sound } : { game, play, announce() {}, sound() {} });
  signal.addEventListener("abort", () => board.destroy?.());
  return board;
}
