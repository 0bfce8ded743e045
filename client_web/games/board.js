// What a browser board is. A game's folder holds board.js, board.css, picture.svg and locales/.

import { loadPart } from "../core/release.js";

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
 * @property {{view: any, at: number}} [whole] In a replay: the run's last view, and when it was raced.
 */

/**
 * @typedef {() => string | void} Act What one tap does to the position that is showing by then, such
 *   as calling `play`. It refuses by returning the reason, which the page shows.
 *
 * @typedef {"clear" | "waiting" | "unseen"} Outlook What becomes of a tap while moves are pending.
 *   It is acted on now; it is kept for the answer; or it is refused, since the answer will bring a
 *   position that the player has not seen.
 */

/**
 * @typedef {object} BoardContext What the page gives a board.
 * @property {Game} game
 * @property {((move: string) => void) | null} play Null on a board that is only looked at. A board may
 *   call it straight from a click: the page then marks the tap, and drops the second of a double tap.
 * @property {(act: Act, doubleTapMs?: number) => void} tap Does `act` now, or keeps it until the
 *   board's `outlook` is clear. It is dropped if it comes within `doubleTapMs` of a tap on the same
 *   spot that made a move.
 * @property {(text: string) => void} announce Says something to a screen reader.
 * @property {(name: "strike" | "combo" | "miss") => void} sound
 */

/**
 * @template [View=any]
 * @typedef {object} Board
 * @property {(position: Position<View>) => void} show Called again within `play`, with the move pending.
 * @property {() => Outlook} [outlook] Asked only while moves are pending. "clear" if left out.
 * @property {() => void} [destroy] Stops its timers.
 */

/**
 * @template [View=any]
 * @typedef {object} Step One step of a lesson, on the deal of the seed "lesson". "Next" always leaves it.
 * @property {string | ((position: Position<View>) => string)} say At most about 150 characters.
 * @property {string[]} [from] The moves that set its position up. Without them, play goes on.
 * @property {string} [move] The one move that it accepts, and that ends it.
 * @property {(position: Position<View>, first: Position<View>) => unknown} [until] Whether it is done.
 * @property {(position: Position<View>) => unknown} [skip] Whether the player has no need of it.
 * @property {string | ((position: Position<View>) => string)} [point] A selector of the parts to ring.
 * @property {string} [better] A move that the board points out, as in a debrief.
 */

/**
 * @typedef {object} BoardModule
 * @property {(root: HTMLElement, context: BoardContext) => Board} mount Fills `root`, whose size is fixed. In CSS,
 *   `--bw`, `--bh` and `--bmin` are a hundredth of its width, its height and the lesser of them.
 * @property {Record<string, (width: number, height: number) => boolean>} [layouts] Tests of that size,
 *   in rem. The names of those that hold are in `root`'s attribute `data-layout`.
 * @property {(game: Game, device: {touch: boolean}) => Step[]} [lesson] The page adds the last step, a race.
 * @property {(position: Position, game: Game) => string} [coach] Advice for the free practice after the lesson.
 * @property {(game: Game) => string[]} [concessions] Moves that give the game up with a result. The
 *   Resign button offers them, in place of leaving the run unfinished.
 * @property {(move: string) => string} [moveName] A move in a player's words, unless its own text will do.
 */

/**
 * Fetches one game's words, code and styles, and no other's.
 * @param {Game} game
 * @returns {Promise<BoardModule>}
 */
export const loadBoard = ({ family }) => loadPart((mark) => `games/${family}${mark}/board`, `games/${family}/locales`);
