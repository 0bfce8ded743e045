// What a browser board is. A game's folder holds board.js, board.css, picture.svg and locales/.

import { loadCatalogue } from "../core/language.js";

/** @typedef {import("../core/protocol.js").ListedVersion} Game One version of a game. */

/**
 * @template [View=any]
 * @typedef {object} Position
 * @property {View} view The last view that the server sent.
 * @property {number} n The moves that led to it. Animate only when it grows by one.
 * @property {number} score
 * @property {boolean} done
 * @property {string[]} [pending] Moves sent since, and not answered yet.
 * @property {string} [better] A move to point out, in a debrief.
 * @property {string} [played] The move that was played in its place.
 */

/**
 * @typedef {object} BoardContext What the page gives a board.
 * @property {Game} game
 * @property {((move: string) => void) | null} play Null on a board that is only looked at.
 * @property {(text: string) => void} announce Says something to a screen reader.
 * @property {(name: "strike" | "combo" | "miss") => void} sound
 */

/**
 * @template [View=any]
 * @typedef {object} Board
 * @property {(position: Position<View>) => void} show Called again within `play`, with the move pending.
 * @property {() => void} [destroy] Stops its timers.
 */

/**
 * @typedef {object} BoardModule
 * @property {(root: HTMLElement, context: BoardContext) => Board} mount Fills `root`, a CSS size container.
 * @property {(position: Position, game: Game) => string} coach A sentence or two that teach this position.
 * @property {(move: string) => string} [moveName] A move in a player's words, unless its own text will do.
 */

/** @type {Map<string, Promise<BoardModule>>} */
const loaded = new Map();

/**
 * Fetches one game's words, code and styles, and no other's.
 * @param {Game} game
 * @returns {Promise<BoardModule>}
 */
export function loadBoard({ family }) {
  let module = loaded.get(family);
  if (!module) {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = new URL(`./${family}/board.css`, import.meta.url).href;
    const styled = new Promise((resolve, reject) => {
      link.onload = resolve;
      link.onerror = reject;
    });
    document.head.append(link);
    const code = loadCatalogue(`games/${family}/`).then(() => import(`./${family}/board.js`));
    module = Promise.all([code, styled]).then(([board]) => board);
    module.catch(() => loaded.delete(family));
    loaded.set(family, module);
  }
  return module;
}
