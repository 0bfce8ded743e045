// Putting a game's board on a page.

import { loadBoard } from "../games/board.js";
import { announce } from "./page.js";
import { sound } from "./sound.js";
import { Taps } from "./taps.js";

/** @import { Board, BoardModule, Game } from "../games/board.js" */
/** @typedef {Pick<Board, "show"> & {moveName: (move: string) => string, concessions: string[]}} Mounted */

/**
 * Tells the board's styles how much room they have. iOS 15 has no container queries.
 * @param {HTMLElement} root @param {BoardModule["layouts"]} layouts @param {AbortSignal} signal
 */
function followSize(root, layouts, signal) {
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    for (const [name, size] of Object.entries({ bw: width, bh: height, bmin: Math.min(width, height) }))
      root.style.setProperty(`--${name}`, `${size / 100}px`);
    const holding = Object.entries(layouts ?? {}).filter(([, holds]) => holds(width / rem, height / rem));
    root.dataset.layout = holding.map(([name]) => name).join(" ");
  });
  observer.observe(root);
  signal.addEventListener("abort", () => observer.disconnect());
}

/**
 * Mounts a board in `root`, a `.board-root` with a height, until `signal` aborts. Without `send` it
 * is only looked at, and makes no sounds or announcements.
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {AbortSignal} signal
 * @param {import("./taps.js").Send} [send] It must show the move as pending before it returns.
 * @returns {Promise<Mounted>}
 */
export async function mountBoard(root, game, signal, send) {
  const module = await loadBoard(game);
  const { mount, layouts, moveName = String } = module;
  const concessions = module.concessions?.(game) ?? [];
  if (signal.aborted) return { show() {}, moveName, concessions };
  followSize(root, layouts, signal);
  const taps = send && new Taps(root, send, () => board.outlook?.() ?? "clear");
  /** @type {Board} */
  const board = mount(
    root,
    taps
      ? { game, play: taps.play.bind(taps), tap: taps.tap.bind(taps), announce, sound }
      : { game, play: null, tap() {}, announce() {}, sound() {} },
  );
  signal.addEventListener("abort", () => {
    taps?.destroy();
    board.destroy?.();
  });
  return {
    show(position) {
      board.show(position);
      taps?.shown(position);
    },
    moveName,
    concessions,
  };
}
