// Sanddab's board: the tool in hand, what it is aimed at, and the moves that follow.

import { render, roveFocus, squareIndex, t, typed } from "../kit.js";
import { listen } from "./gestures.js";
import { liftOut, shine, slideIn } from "./motion.js";
import { after, cutEffect, GAP, inStock, moveEffect, nameOf, rectangle, SIZE, slides, useEffect } from "./preview.js";
import { workshop } from "./scene.js";
import { NONE_LEFT, prompt, refilled, spoken, stockLeft, summary, TOOL_NAMES } from "./words.js";

export { lesson } from "./lesson.js";
export { coach, moveName } from "./words.js";

/** @typedef {import("./preview.js").View} View */
/** @typedef {import("./preview.js").Effect} Effect */
/** @typedef {import("../board.js").Position<View>} Position */

const SQUARES = [...Array(SIZE * SIZE).keys()];
// Nobody means to work the same tile twice this fast, so even a slow double click uses one jar.
const DOUBLE_TAP_MS = 500;

/** @type {import("../board.js").BoardModule["layouts"]} */
export const layouts = { wide: (width, height) => height <= 28 && width / height >= 1.2 };

/** @type {import("../board.js").BoardModule["mount"]} */
export function mount(root, context) {
  /** @type {Workshop | undefined} */
  let board;
  return {
    show(position) {
      board ??= new Workshop(root, context, position);
      board.show(position);
    },
    outlook: () => (board?.waiting ? "unseen" : "clear"),
  };
}

class Workshop {
  tool = "saw";
  /** @type {number | null} */ aimed = null;
  /** @type {number | null} */ corner = null;
  /** Where the last move was made: a fresh preview there would hide what it did.
   * @type {number | null} */ worked = null;
  /** A refill is on its way, and the next move depends on it. */
  waiting = false;
  grain = SQUARES.map((square) => (square * square * 31 + square * 17) % 101);

  /** @param {HTMLElement} root @param {import("../board.js").BoardContext} context @param {Position} position */
  constructor(root, context, position) {
    this.root = root;
    this.context = context;
    this.tables = /** @type {import("./preview.js").Tables} */ (context.game.tables);
    /** The position as drawn, with the pending moves already made. */
    this.position = position;
    this.draw();
    this.listen();
  }

  get view() {
    return this.position.view;
  }

  get live() {
    return this.context.play !== null && !this.position.done && this.view.varnish > 0;
  }

  /** @param {Position} position */
  show(position) {
    const before = this.position;
    let { view, n, score } = position;
    this.waiting = false;
    for (const move of position.pending ?? []) {
      const effect = moveEffect(this.tables, view, move, score);
      this.waiting = !effect;
      if (!effect) break;
      view = after(this.tables, view, effect);
      n += 1;
      score += effect.points;
    }
    this.position = { ...position, view, n, score };
    if (before.view.tiles !== view.tiles) this.corner = null;
    if (view.sawing && !this.waiting) this.tool = "saw";
    if (n === before.n + 1) this.showMove(before.view);
    else this.draw();
  }

  /** Draws the position that one move has led to, and sets that move in motion.
   * @param {View} before */
  showMove(before) {
    const { root, tables, view } = this;
    const slid = before.sawing && !view.sawing ? slides(tables, before.tiles) : [];
    const grain = [...this.grain];
    for (const { square, from } of slid) this.grain[square] = from === null ? grain[square] + 13 : grain[from];
    this.draw();
    const changed = SQUARES.filter((square) => view.tiles[square] !== before.tiles[square]);
    if (slid.length) {
      slideIn(root, slid);
      if (this.live) this.context.announce(refilled(view));
    } else if (view.sawing) {
      const cut = cutEffect(tables, before, changed[0], changed[changed.length - 1]);
      if (cut) liftOut(root, cut);
    } else {
      shine(root, changed);
    }
  }

  listen() {
    const grid = /** @type {HTMLElement} */ (this.root.querySelector(".tiles"));
    roveFocus(grid, SIZE);
    listen(grid, this);
    /** @type {HTMLElement} */ (grid.closest(".sanddab")).addEventListener("keydown", (event) => {
      const tool = Object.keys(TOOL_NAMES)[Number(typed(event)) - 1];
      if (tool) this.pick(tool);
      if (tool === this.tool) this.context.announce(`${TOOL_NAMES[tool]}. ${stockLeft(this.tables, this.view, tool)}.`);
      if (event.key === "Escape") this.drop(null);
    });
  }

  /** Why a tool cannot be used, or "". @param {string} tool */
  shortage(tool) {
    return inStock(this.tables, this.view, tool) ? "" : NONE_LEFT[this.tables.tools[tool].uses];
  }

  /** @param {string} tool */
  pick(tool) {
    if (!this.live) return;
    // Which tool is in hand does not depend on the wood that is on its way.
    if (this.waiting && !this.shortage(tool)) this.takeUp(tool);
    else this.context.tap(() => this.shortage(tool) || this.takeUp(tool));
  }

  /** Any tool, the saw too, ends a sawing. @param {string} tool */
  takeUp(tool) {
    this.tool = tool;
    this.corner = this.worked = null;
    const focused = this.root.querySelector("[data-square]:focus-visible")?.getAttribute("data-square");
    this.aimed = focused ? squareIndex(focused, SIZE) : null;
    if (this.view.sawing && !this.waiting) this.context.play?.("refill");
    this.draw();
  }

  /** What choosing a square would do at once. @param {number} square */
  option(square) {
    const { tables, view, tool, corner } = this;
    if (!this.live || this.waiting || this.shortage(tool)) return null;
    if (tool !== "saw") return useEffect(tables, view, tool, square, this.position.score);
    return corner === null ? null : cutEffect(tables, view, corner, square);
  }

  /** @param {number} square */
  canBeCorner(square) {
    return this.live && !this.waiting && this.tool === "saw" && this.view.tiles[square] !== GAP;
  }

  /** @param {number | null} square */
  aim(square) {
    if (square === this.aimed || square === this.worked) return;
    this.aimed = square;
    this.worked = null;
    if (this.live) this.draw();
  }

  refuses() {
    if (this.waiting) this.context.tap(() => {});
    return this.waiting;
  }

  /** @param {number} square @param {boolean} byTouch */
  choose(square, byTouch) {
    if (this.live) this.context.tap(() => this.shortage(this.tool) || this.workOn(square, byTouch), DOUBLE_TAP_MS);
  }

  /** @param {number} square @param {boolean} byTouch @returns {string | void} Why nothing can be done there. */
  workOn(square, byTouch) {
    const effect = this.option(square);
    // A finger cannot hover, so its first touch is the preview. A cut's worth is already on show.
    const unseen = byTouch && this.tool !== "saw" && square !== this.aimed;
    if (effect && !unseen) return this.make(effect, square);
    this.aimed = square;
    this.worked = null;
    this.corner = this.canBeCorner(square) ? square : null;
    if (this.corner !== null)
      this.context.announce(t("Corner {{square}}. Choose the opposite one.", { square: nameOf(square) }));
    this.draw();
    if (!effect && this.corner === null) return t("There is no wood there");
  }

  /** @param {number} square */
  grab(square) {
    if (!this.canBeCorner(square)) return false;
    this.corner = square;
    this.worked = null;
    return true;
  }

  /** @param {number | null} square */
  drop(square) {
    // A drag that returns to where it began is a change of mind, not a cut of one tile.
    if (square !== null && square !== this.corner) {
      const effect = this.option(square);
      this.context.tap(() => (effect ? this.make(effect, square) : t("A cut must be one colour, with no gaps")));
    }
    this.corner = this.aimed = null;
    this.draw();
  }

  /** @param {Effect} effect @param {number} square */
  make(effect, square) {
    const { tables, view, context } = this;
    this.corner = this.aimed = null;
    this.worked = square;
    const large = effect.tool === "saw" && effect.tiles.size >= tables.streak_area;
    context.sound(effect.points < 0 ? "miss" : large ? "combo" : "strike");
    context.announce(
      `${spoken(tables, view, effect)}. ${stockLeft(tables, after(tables, view, effect), effect.tool)}.`,
    );
    context.play?.(effect.move);
  }

  /** @param {Effect | null} preview @param {number[]} miscut */
  status(preview, miscut) {
    if (!this.view.varnish) return t("The varnish is gone");
    if (!this.live) return "";
    if (this.waiting) return t("Refilling…");
    if (miscut.length) return t("A cut must be one colour, with no gaps");
    if (this.corner !== null && (!preview || this.aimed === this.corner)) return t("Now choose the opposite corner");
    if (!preview) return prompt(this.tables, this.view, this.tool);
    const what = summary(this.tables, preview);
    return this.tool !== "saw" && matchMedia("(hover: none)").matches ? `${what} · ${t("tap again")}` : what;
  }

  draw() {
    const { tables, view, grain, aimed, corner, position } = this;
    const options = SQUARES.map((square) => this.option(square));
    const preview = aimed === null ? null : options[aimed];
    const miscut = corner !== null && aimed !== null && !preview ? rectangle(corner, aimed) : [];
    const scene = workshop({
      ...{ tables, view, grain, corner, options, preview, miscut },
      score: position.score,
      tool: this.live ? this.tool : null,
      playable: SQUARES.map((square) => options[square] !== null || this.canBeCorner(square)),
      status: this.status(preview, miscut),
      advice: { better: position.better, played: position.played },
      pick: (tool) => this.pick(tool),
    });
    render(scene, this.root);
  }
}
