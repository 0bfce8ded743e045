// The Chessmith board: turns taps and keys into strikes, and never waits for the server to do so.

import { t } from "../../core/i18n.js";
import { render } from "../../vendor/lit-html.js";
import { roveFocus, squareIndex, squareName } from "../grid.js";
import { smithy } from "./draw.js";
import { callOut, hammerBlow, shake } from "./effects.js";
import { forecast, LAYERS, SIZE } from "./forecast.js";
import { announcement, callouts } from "./words.js";

export { coach } from "./words.js";

/** @import { Board, Position, BoardContext } from "../board.js" */
/** @import { Forecast, Tables, View } from "./forecast.js" */

/** @param {number} square */
const spotOf = (square) => ({ column: square % SIZE, row: SIZE - 1 - Math.floor(square / SIZE) });

/** @param {Position} position */
const strikesMade = ({ n, pending = [] }) => n + pending.length;

/** @param {EventTarget | null} target */
function squareAt(target) {
  const name = target instanceof Element && target.closest("[data-square]")?.getAttribute("data-square");
  return name ? squareIndex(name, SIZE) : -1;
}

/**
 * @param {HTMLElement} root
 * @param {BoardContext} context
 * @returns {Board<View>}
 */
export function mount(root, context) {
  const tables = /** @type {Tables} */ (context.game.tables);
  /** @type {Position<View>} */
  let position;
  /** @type {Forecast} */
  let board;
  /** Taps made while the destinations were unknown. They count once the symbol has arrived.
   * @type {number[]} */
  let early = [];
  let aim = -1;
  let typedFile = "";

  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
  /** @param {number} square */
  const plateOf = (square) => find(`[data-square="${squareName(square, SIZE)}"] .cs-plate`);
  const draw = () => render(smithy({ position, board, tables, aim, playable: Boolean(context.play) }), root);

  /** @param {number} square */
  function strike(square) {
    if (square < 0 || !context.play || position.done) return;
    if (!board.legal) {
      early.push(square);
    } else if (board.legal.includes(square)) {
      context.play(squareName(square, SIZE));
    } else {
      early = []; // They were aimed from a strike that did not land.
      context.sound("miss");
      context.announce(t("{{square}} is out of reach.", { square: squareName(square, SIZE) }));
      shake(plateOf(square));
    }
  }

  /** @param {number} square */
  function aimAt(square) {
    if (square === aim) return;
    aim = square;
    draw();
  }

  /** Typing "c3" strikes c3.
   * @param {KeyboardEvent} event */
  function type({ key, ctrlKey, metaKey, altKey }) {
    const name = ctrlKey || metaKey || altKey ? "" : typedFile + key;
    typedFile = key.toLowerCase();
    if (!/^[a-f][1-6]$/.test(name)) return;
    find(`[data-square="${name}"]`).focus();
    strike(squareIndex(name, SIZE));
  }

  function listen() {
    const grid = find(".cs-grid");
    roveFocus(grid, SIZE);
    grid.addEventListener("click", ({ target }) => strike(squareAt(target)));
    grid.addEventListener("keydown", type);
    grid.addEventListener("keyup", ({ target }) => aimAt(squareAt(target)));
    grid.addEventListener("pointerover", (event) => aimAt(event.pointerType === "mouse" ? squareAt(event.target) : -1));
    grid.addEventListener("pointerleave", () => aimAt(-1));
  }

  /** Animates a strike at the tap, and shows what it earned once the server has answered.
   * @param {Position<View>} before */
  function react(before) {
    const effects = find(".cs-effects");
    if (strikesMade(position) === strikesMade(before) + 1) {
      hammerBlow(plateOf(board.last), effects, spotOf(board.last), board.strikes[board.last] >= LAYERS);
      if (context.play) context.sound("strike");
    }
    if (position.n !== before.n + 1 || !position.view.last) return;
    const earned = callouts(position);
    callOut(effects, spotOf(squareIndex(position.view.last, SIZE)), earned);
    if (!context.play) return;
    if (earned.length) context.sound("combo");
    if (!position.pending?.length) context.announce(announcement(position));
  }

  return {
    show(next) {
      const before = position;
      position = { ...next, pending: [...(next.pending ?? [])] };
      board = forecast(next.view, next.pending ?? [], tables);
      draw();
      if (!before) return listen();
      react(before);
      if (next.done || strikesMade(next) < strikesMade(before)) early = [];
      // Playing calls `show` again, which takes the tap after this one.
      if (board.legal) strike(early.shift() ?? -1);
    },
  };
}
