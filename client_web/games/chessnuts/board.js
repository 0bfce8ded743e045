// The ChessNuts board, for the race and the table alike: which piece is in hand, and what follows.

import { html, render, t, typed } from "../kit.js";
import { chessboard, spotOf } from "./draw.js";
import { listen } from "./gestures.js";
import { racePanel, tablePanel } from "./panel.js";
import { isRace, menOf, movesBetween, originOf, targetOf } from "./view.js";
import { announcement, capital, manName, toMove, wholePosition } from "./words.js";

export { lesson } from "./lesson.js";
export { coach, moveName } from "./words.js";

/** @import { Board, Position, BoardContext } from "../board.js" */
/** @import { View } from "./view.js" */

/** @type {import("../board.js").BoardModule["layouts"]} */
export const layouts = {
  short: (_, height) => height < 25,
  wide: (width, height) => width / height > 1.17,
  small: (width) => width < 36,
};

/** @param {import("../board.js").Game} game */
export const concessions = ({ tables }) => /** @type {string[]} */ (tables.concessions ?? []);

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {HTMLElement} root
 * @param {BoardContext} context
 * @returns {Board<View>}
 */
export function mount(root, context) {
  /** @type {Position<View>} */
  let position;
  let held = "";
  let promoting = "";
  let tableFlipped = false;
  let endDrag = () => {};

  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
  /** @param {string} square */
  const buttonOf = (square) => find(`[data-square="${square}"]`);
  const isFlipped = () => (isRace(position.view) ? position.view.side === "black" : tableFlipped);
  // The answer to a move in a race brings a reply or a new puzzle. At the table it brings nothing new.
  const outlook = () => (isRace(position.view) ? "unseen" : "waiting");
  const isLive = () => Boolean(context.play) && !position.done && !(position.pending?.length && outlook() === "unseen");

  function draw() {
    const { view } = position;
    const scene = { position, flipped: isFlipped(), live: isLive(), held, promoting };
    render(
      html`<div class="chessnuts ${isRace(view) ? "" : "cn-table"}" @keydown=${onKey} @contextmenu=${onRightClick}>
        ${chessboard(scene, promote, cancel)} ${isRace(view) ? racePanel({ ...position, view }) : tablePanel({ ...position, view }, flip)}
      </div>`,
      root,
    );
  }

  function flip() {
    tableFlipped = !tableFlipped;
    draw();
  }

  function emptyHand() {
    if (promoting && find(".cn-promotion").contains(document.activeElement)) buttonOf(promoting).focus();
    held = promoting = "";
  }

  function putDown() {
    emptyHand();
    draw();
  }

  function cancel() {
    endDrag();
    putDown();
  }

  /** @param {string} move */
  function play(move) {
    putDown();
    context.play?.(move);
  }

  /** @param {string} kind */
  function promote(kind) {
    context.tap(() => promoting && play(held + promoting + kind));
  }

  /** @param {string} origin @param {string} target @returns {string | void} Why it cannot go there. */
  function drop(origin, target) {
    if (held !== origin) return;
    if (target && movesBetween(position.view, origin, target).length) return pick(target);
    putDown();
    if (target) return t("It cannot go to {{square}}.", { square: target });
  }

  /** @param {string} square @returns {string | void} Why nothing can be done there. */
  function pick(square) {
    if (promoting) return t("Choose what the pawn becomes.");
    const { view } = position;
    const moves = held ? movesBetween(view, held, square) : [];
    if (moves.length === 1) return play(moves[0]);
    if (moves.length > 1) {
      promoting = square;
      draw();
      return find("[data-promote]").focus();
    }
    const letter = menOf(view)[square];
    const targets = new Set(view.legal.filter((move) => originOf(move) === square).map(targetOf));
    if (targets.size && square !== held) {
      held = square;
      context.announce(
        t("{{piece}} on {{square}} can go to {{targets}}.", {
          piece: capital(manName(letter)),
          square,
          targets: [...targets].join(", "),
        }),
      );
      return draw();
    }
    const wasHeld = held;
    putDown();
    if (square === wasHeld) return context.announce(t("Put down."));
    if (wasHeld) return t("It cannot go to {{square}}.", { square });
    if (!letter) return t("Pick a piece first.");
    return `${t("The {{piece}} on {{square}} cannot move.", { piece: manName(letter), square })} ${toMove(view)}.`;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape" && held) {
      event.preventDefault(); // Or a dialog around the board would close too.
      context.announce(t("Put down."));
      cancel();
    } else if ((promoting || position.pending?.length) && /^[qrbn]$/.test(typed(event))) {
      promote(typed(event));
    }
  }

  /** @param {MouseEvent} event */
  function onRightClick(event) {
    if (!context.play || !find(".cn-frame").contains(/** @type {Node} */ (event.target))) return;
    event.preventDefault();
    // A finger that rests on a piece before dragging it asks for the menu too.
    if (!("pointerType" in event && event.pointerType === "touch")) cancel();
  }

  /** @param {string} move */
  function slide(move) {
    const [from, to] = [originOf(move), targetOf(move)].map((square) => spotOf(square, isFlipped()));
    const start = `${(from.x - to.x) * 100}% ${(from.y - to.y) * 100}%`;
    const man = buttonOf(targetOf(move)).querySelector(".cn-piece");
    man?.animate({ translate: [start, "0 0"], zIndex: [2, 2] }, { duration: 220, easing: "ease-out" });
  }

  /** Nothing here holds the player up: the new position can be played at once.
   * @param {Position<View>} before */
  function react(before) {
    const { view } = position;
    const alreadyShown = !isRace(view) && before.pending?.length;
    if (view.last && view.fen !== before.view.fen && !alreadyShown && !reducedMotion.matches) slide(view.last);
    context.announce(announcement(view));
    if (!isRace(view)) return context.sound(view.ending ? "combo" : "strike");
    const right = Boolean(view.verdict?.right);
    context.sound(!right ? "miss" : view.step ? "strike" : "combo");
    if (reducedMotion.matches) return;
    const flash = find(".cn-flash");
    flash.dataset.right = String(right);
    flash.animate({ opacity: [1, 1, 0] }, right ? 450 : 800);
    find(".cn-verdict").animate(right ? { scale: [0.94, 1] } : { translate: ["0", "-6px", "6px", "-3px", "0"] }, 260);
  }

  return {
    show(next) {
      const before = position;
      position = { ...next, pending: [...(next.pending ?? [])] };
      const moved = before?.n !== next.n || before.view.fen !== next.view.fen;
      if (moved || !isLive()) emptyHand();
      if (!isLive()) endDrag();
      draw();
      if (moved) root.querySelector(".cn-sheet")?.scrollTo(1e6, 1e6);
      if (!before) {
        const describe = () => context.announce(wholePosition(position.view));
        endDrag = listen(find(".cn-grid"), {
          held: () => held,
          pick: (square) => context.tap(() => pick(square)),
          drop: (origin, target) => context.tap(() => drop(origin, target)),
          describe,
        });
      } else if (next.n === before.n + 1) {
        react(before);
      }
    },
    outlook,
  };
}
