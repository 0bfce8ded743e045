// Putting a game's board on a page.

import { reloadIfOutdated } from "../core/release.js";
import { loadBoard } from "../games/board.js";
import { announce } from "./page.js";
import { sound } from "./sound.js";

/** @import { Board, Game } from "../games/board.js" */
/** @typedef {Pick<Board, "show"> & {moveName: (move: string) => string}} Mounted */

/**
 * Mounts a board in `root`, a `.board-root` with a height, until `signal` aborts. A board that is
 * only looked at makes no sounds or announcements.
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {AbortSignal} signal
 * @param {((move: string) => void) | null} [play]
 * @returns {Promise<Mounted>}
 */
export async function mountBoard(root, game, signal, play = null) {
  const { mount, moveName = String } = await reloadIfOutdated(loadBoard(game));
  if (signal.aborted) return { show() {}, moveName };
  const board = mount(root, play ? { game, play, announce, sound } : { game, play, announce() {}, sound() {} });
  signal.addEventListener("abort", () => board.destroy?.());
  return { show: (position) => board.show(position), moveName };
}
