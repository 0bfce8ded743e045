// Moonpath's board: turns positions into the path and its panels, and gestures into moves.

import { html, nothing, render, t, typed } from "../kit.js";
import * as calendar from "./calendar.js";
import { log } from "./log.js";
import { cardButton, tally } from "./panels.js";
import { Slots } from "./slots.js";
import * as star from "./star.js";
import { nightSky } from "./symbols.js";
import { GOAL, isClassic, PLAYER, roundsOf, stepsOf } from "./view.js";
import { roundsWords, roundWords, title, verdict } from "./words.js";

export { coach, lesson } from "./lesson.js";
export { title as moveName } from "./words.js";

/** @import { Board, Position, BoardContext } from "../board.js" */
/** @import { Card } from "./panels.js" */
/** @import { Step, Tables, Turn, View } from "./view.js" */

/** @typedef {{space: number, slot: number, note: string}} Flag Where a token in hand would land. */

/**
 * @typedef {object} Scene All that the path and the panels draw.
 * @property {View} view
 * @property {Tables} tables
 * @property {number[]} places With the player's unanswered move made.
 * @property {string[]} marks Likewise.
 * @property {Flag[]} flags
 * @property {Step[]} coming
 * @property {(slot?: number) => void} play
 */

/** A token that is tapped again this soon has been replaced by one that the player has not read. */
const DOUBLE_TAP_MS = 400;

/** On a board with a shorter side than this, the star's 96 spaces are too small to read. */
const STAR_PIXELS = 448;

/** @param {number} width @param {number} height */
const wide = (width, height) => width > 1.2 * height || (width > height && width >= 50);
/** @param {number} width @param {number} height */
const roomy = (width, height) => Math.min(width, height) >= 32;

/** @type {import("../board.js").BoardModule["layouts"]} */
export const layouts = {
  wide,
  roomy,
  low: (_, height) => height < 27.5,
  desk: (width, height) => wide(width, height) && roomy(width, height),
};

/** @param {HTMLElement} root @param {BoardContext} context @returns {Board<View>} */
export function mount(root, context) {
  const tables = /** @type {Tables} */ (context.game.tables);
  const classic = isClassic(context.game);
  const slots = new Slots();
  /** @type {Position<View>} */
  let position;
  /** @type {number[]} Where the pawns were last drawn. */
  let places = [];
  /** @type {Animation[]} */
  const travels = [];
  let logOpen = false;

  const drawing = () => (classic && Math.min(root.clientWidth, root.clientHeight) >= STAR_PIXELS ? star : calendar);
  const resizes = new ResizeObserver(() => position && draw());
  if (classic) resizes.observe(root);

  const buttons = () => [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".token"))];
  /** @param {string} [move] */
  const previewOf = (move) =>
    (position.view.elements.length ? position.view.hand : []).find(({ token }) => token === move);

  /** The tokens that were not played stay in hand whatever the answer, so a fast player may go on
   * with them. Only where they would land has to wait.
   * @returns {Card[]} */
  function cards() {
    const { pending = [], better, played } = position;
    const spent = slots.spent(position);
    return slots.moves.map((move, slot) => ({
      move,
      preview: pending.length ? undefined : previewOf(move),
      spent: spent.includes(slot),
      note: move === better ? "better" : move === played ? "played" : "",
    }));
  }

  function playable() {
    const choiceSent = !position.view.elements.length && Boolean(position.pending?.length);
    return context.play !== null && !position.done && !choiceSent;
  }

  /** @param {number} [slot] Absent for a tap on a space where no token lands. */
  function play(slot) {
    // In Classic, tapping fast is the way to play, and it does not matter which token comes.
    const drumming = classic && position.n + (position.pending?.length ?? 0) > 1;
    context.tap(() => spend(slot), drumming ? undefined : DOUBLE_TAP_MS);
  }

  /** @param {number} [slot] @returns {string | undefined} Why not. */
  function spend(slot = -1) {
    const card = cards()[slot];
    if (!card) return position.n ? t("Play one of your tokens.") : t("Choose your element");
    if (card.spent) return t("Wait for the next token.");
    slots.tap(slot, position);
    context.play?.(card.move);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const hand = buttons();
    const at = hand.indexOf(/** @type {HTMLElement} */ (event.target));
    const [back, on, last] = [at - 1, at + 1, hand.length - 1];
    const to = { ArrowLeft: back, ArrowUp: back, ArrowRight: on, ArrowDown: on, Home: 0, End: last }[event.key];
    const digit = Number(typed(event));
    if (at >= 0 && to !== undefined) hand[to]?.focus();
    else if (digit) play(digit - 1);
    else if (event.key === "Escape" && logOpen) toggleLog();
    else return;
    event.preventDefault();
  }

  /** The hand is one tab stop: the token that had the focus last, or else the first. */
  function placeTabStop() {
    const hand = buttons();
    const stop = root.querySelector(".token:focus") ?? root.querySelector('.token[tabindex="0"]') ?? hand[0];
    for (const button of hand) button.tabIndex = button === stop ? 0 : -1;
  }

  function toggleLog() {
    logOpen = !logOpen;
    draw();
    /** @type {HTMLElement} */ (root.querySelector(logOpen ? ".log" : ".log-toggle")).focus();
  }

  /** @param {Card[]} hand @returns {Scene} */
  function sceneOf(hand) {
    const { view, pending = [] } = position;
    const flags = hand.flatMap(({ preview, note }, slot) => (preview ? [{ space: preview.space, slot, note }] : []));
    const sent = previewOf(pending[0]);
    places = view.places.map((place, seat) => (sent && seat === PLAYER ? sent.space : place));
    const marks = [...view.marks].map((mark, space) =>
      space === sent?.space && space !== GOAL ? String(PLAYER) : mark,
    );
    return { view, tables, places, marks, flags, coming: stepsOf(view, tables), play };
  }

  function draw() {
    const { view } = position;
    const hand = cards();
    const scene = sceneOf(hand);
    const chosen = view.elements.length > 0;
    const hadFocus = root.contains(document.activeElement);
    render(
      html`<div class="moonpath ${logOpen ? "log-open" : ""}" @keydown=${onKey}>
        ${nightSky}
        ${chosen ? tally(scene) : html`<p class="choose">${t("Choose your element")}</p>`}
        <div class="sky">${drawing().path(scene)}</div>
        <p class="rounds">${chosen && hand.length ? roundsWords(view) : nothing}</p>
        ${
          hand.length
            ? html`<div
                class="hand ${chosen ? "" : "elements"}"
                role="toolbar"
                aria-label=${chosen ? t("Your tokens") : t("Choose your element")}
                @focusin=${placeTabStop}
              >
                ${hand.map((card, slot) => cardButton(card, slot, scene, playable()))}
              </div>`
            : html`<p class="ending" tabindex="-1">${verdict(view)}</p>`
        }
        <button type="button" class="log-toggle" aria-expanded=${String(logOpen)} @click=${toggleLog}>
          ${logOpen ? t("Close") : t("Moves", { context: "list" })}
        </button>
        <div class="log" role="group" aria-label=${t("The moves so far, latest first")} tabindex="0">
          ${log(view, roundsOf(view, tables))}
        </div>
      </div>`,
      root,
    );
    placeTabStop();
    if (hadFocus && !root.contains(document.activeElement)) {
      /** @type {HTMLElement} */ (root.querySelector(".token, .ending")).focus({ preventScroll: true });
    }
  }

  /** Brings each pawn that has moved from where it was last drawn. @param {number[]} origins */
  function movePawns(origins) {
    const moved = [...places.entries()].filter(([seat, space]) => space !== origins[seat]);
    for (const [seat, space] of moved) {
      const pawn = /** @type {Element} */ (root.querySelector(`[data-seat="${seat}"]`));
      travels.push(drawing().travel(pawn, seat, origins[seat], space));
    }
  }

  function stopPawns() {
    for (const animation of travels.splice(0)) animation.cancel();
  }

  /** @param {View} before @param {Turn[] | undefined} round @param {string | undefined} drawn */
  function tell(before, round, drawn) {
    const { view } = position;
    if (!round) return context.announce(t("You are {{element}}.", { element: title(view.elements[PLAYER]) }));
    context.announce(roundWords(view, round) + (drawn ? ` ${t("Drew {{token}}.", { token: title(drawn) })}` : ""));
    const effect = before.hand.find(({ token }) => token === round[PLAYER].token)?.effect;
    context.sound(effect === "mark" ? "strike" : effect === "cover" || effect === "win" ? "combo" : "miss");
  }

  return {
    show(next) {
      const [before, origins] = [position, places];
      const [slot] = before ? slots.spent(before) : [];
      position = next;
      slots.update(next);
      const same = before?.n === next.n && before.view.marks === next.view.marks;
      const stepped = before?.n === next.n - 1;
      if (!same && !stepped) stopPawns();
      draw();
      const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
      if ((same || stepped) && !calm) movePawns(origins);
      if (stepped && context.play) tell(before.view, roundsOf(next.view, tables).at(-1), slots.moves[slot]);
    },
    outlook: () => (!position.view.elements.length ? "unseen" : classic ? "waiting" : "clear"),
    destroy() {
      resizes.disconnect();
      stopPawns();
    },
  };
}
