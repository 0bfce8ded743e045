// The Chessmith board: turns taps and keys into strikes, and never waits for the server to do so.

import { render, roveFocus, squareIndex, squareName, t, typed } from "../kit.js";
import { smithy } from "./draw.js";
import { callOut, hammerBlow, shake } from "./effects.js";
import { forecast, LAYERS, SIZE } from "./forecast.js";
import { announcement, callouts } from "./words.js";

export { lesson } from "./lesson.js";
export { coach } from "./words.js";

/** @type {import("../board.js").BoardModule["layouts"]} */
export const layouts = { wide: (width, height) => width / height > 1.15 };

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
  let aim = -1;
  let typedFile = "";

  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
  /** @param {number} square */
  const plateOf = (square) => find(`[data-square="${squareName(square, SIZE)}"] .cs-plate`);
  const draw = () => render(smithy({ position, board, tables, aim, playable: Boolean(context.play) }), root);

  /** @param {number} square */
  function strike(square) {
    if (square < 0) return;
    const name = squareName(square, SIZE);
    context.tap(() => {
      if (board.legal?.includes(square)) return context.play?.(name);
      shake(plateOf(square));
      return t("{{square}} is out of reach.", { square: name });
    });
  }

  /** @param {number} square */
  function aimAt(square) {
    if (square === aim) return;
    aim = square;
    draw();
  }

  /** Typing "c3" strikes c3.
   * @param {KeyboardEvent} event */
  function type(event) {
    const name = typedFile + typed(event);
    if (event.key !== "Shift") typedFile = typed(event);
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
    },
    // Destinations are unknown only while the symbol that was struck has not arrived.
    outlook: () => (board.legal ? "clear" : "waiting"),
  };
}
