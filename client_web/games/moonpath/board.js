// Moonpath's board: turns positions into the star and its panels, and gestures into moves.

import { t } from "../../core/i18n.js";
import { html, nothing, render } from "../../vendor/lit-html.js";
import { hop } from "./hops.js";
import { cardButton, log, tally } from "./panels.js";
import { nightSky, star } from "./star.js";
import { PLAYER, roundsOf, roundsWords, roundWords, title, verdict } from "./words.js";

export { coach, title as moveName } from "./words.js";

/** @import { Board, Position, BoardContext } from "../board.js" */
/** @import { Card } from "./panels.js" */
/** @import { Tables, Turn, View } from "./words.js" */

/**
 * The tokens that were not played stay in hand whatever the answer, so a fast player may go on
 * with them. Only where they would land has to wait.
 * @param {Position<View>} position
 * @returns {Card[]}
 */
function cardsOf({ view, pending = [], better, played }) {
  const offers = view.elements.length ? view.hand.map(({ token }) => token) : view.legal;
  const unanswered = [...pending];
  return offers.map((move, slot) => {
    const spent = unanswered.includes(move);
    if (spent) unanswered.splice(unanswered.indexOf(move), 1);
    const preview = view.elements.length && !pending.length ? view.hand[slot] : undefined;
    return { move, preview, spent, note: move === better ? "better" : move === played ? "played" : "" };
  });
}

/** @param {HTMLElement} root @param {BoardContext} context @returns {Board<View>} */
export function mount(root, context) {
  const tables = /** @type {Tables} */ (context.game.tables);
  /** @type {Position<View>} */
  let position;
  /** @type {string[]} The marks as drawn: a new one waits for its pawn. */
  let marks = [];
  /** @type {Animation[]} */
  let hops = [];
  let logOpen = false;

  const buttons = () => [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".token"))];

  function playable() {
    const choiceSent = !position.view.elements.length && Boolean(position.pending?.length);
    return context.play !== null && !position.done && !choiceSent;
  }

  /** @param {number} slot */
  function play(slot) {
    const card = cardsOf(position)[slot];
    if (card && !card.spent && playable()) context.play?.(card.move);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const hand = buttons();
    const at = hand.indexOf(/** @type {HTMLElement} */ (event.target));
    const [back, on, last] = [at - 1, at + 1, hand.length - 1];
    const to = { ArrowLeft: back, ArrowUp: back, ArrowRight: on, ArrowDown: on, Home: 0, End: last }[event.key];
    if (/^[1-5]$/.test(event.key)) play(Number(event.key) - 1);
    else if (event.key === "Escape" && logOpen) toggleLog();
    else if (at >= 0 && to !== undefined) hand[to]?.focus();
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

  function draw() {
    const { view } = position;
    const cards = cardsOf(position);
    const flags = cards.flatMap(({ preview, note }, slot) =>
      preview ? [{ space: preview.space, label: slot + 1, note }] : [],
    );
    const chosen = view.elements.length > 0;
    const hand = { playable: playable(), play };
    const hadFocus = root.contains(document.activeElement);
    render(
      html`<div class="moonpath ${logOpen ? "log-open" : ""}" @keydown=${onKey}>
        ${nightSky}
        <div class="sky">
          ${star(view, tables, marks, flags)}
          <div class="heart">
            ${chosen ? tally(view) : html`<p class="choose">${t("Choose your element")}</p>`}
            ${chosen && cards.length ? html`<p>${roundsWords(view)}</p>` : nothing}
          </div>
        </div>
        ${
          cards.length
            ? html`<div
                class="hand ${chosen ? "" : "elements"}"
                role="toolbar"
                aria-label=${chosen ? t("Your tokens") : t("Choose your element")}
                @focusin=${placeTabStop}
              >
                ${cards.map((card, slot) => cardButton(card, slot, hand))}
              </div>`
            : html`<p class="ending" tabindex="-1">${verdict(view)}</p>`
        }
        <button type="button" class="log-toggle" aria-expanded=${String(logOpen)} @click=${toggleLog}>
          ${logOpen ? t("Close") : t("Moves")}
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

  /** @param {View} before @param {Turn[]} round */
  function hopRound(before, round) {
    hops = round.map(({ seat, space }) => {
      const pawn = /** @type {Element} */ (root.querySelector(`[data-seat="${seat}"]`));
      const animation = hop(pawn, seat, before.places[seat], space);
      animation.onfinish = () => {
        marks[space] = position.view.marks[space];
        draw();
      };
      return animation;
    });
  }

  function stopHops() {
    for (const animation of hops.splice(0)) animation.cancel();
  }

  /** @param {View} before @param {Turn[] | undefined} round */
  function tell(before, round) {
    const { view } = position;
    if (!round) return context.announce(t("You are {{element}}.", { element: title(view.elements[PLAYER]) }));
    const slot = before.hand.findIndex(({ token }) => token === round[PLAYER].token);
    const drawn = view.hand[slot];
    context.announce(
      roundWords(view, round) + (drawn ? ` ${t("Drew {{token}}.", { token: title(drawn.token) })}` : ""),
    );
    const effect = before.hand[slot]?.effect;
    context.sound(effect === "mark" ? "strike" : effect === "cover" || effect === "win" ? "combo" : "miss");
  }

  return {
    show(next) {
      const before = position;
      position = next;
      if (before?.n === next.n && before.view.marks === next.view.marks) return draw();
      const stepped = before?.n === next.n - 1;
      const round = roundsOf(next.view, tables).at(-1);
      const hopping = stepped && round && !matchMedia("(prefers-reduced-motion: reduce)").matches;
      stopHops();
      marks = [...(hopping ? before : next).view.marks];
      draw();
      if (hopping) hopRound(before.view, round);
      if (stepped && context.play) tell(before.view, round);
    },
    destroy: stopHops,
  };
}
