// The anvil and its gauges, as templates.

import { html, nothing, readingOrder, squareName, t } from "../kit.js";
import { destinations, LAYERS, SIZE, UNSEEN } from "./forecast.js";
import { FAMILIES, glyph, hammer, SYMBOLS, WILD } from "./symbols.js";
import { guidance, squareLabel } from "./words.js";

/** @import { Position } from "../board.js" */
/** @import { Forecast, Tables, View } from "./forecast.js" */

/**
 * @typedef {object} Scene
 * @property {Position<View>} position
 * @property {Forecast} board
 * @property {Tables} tables
 * @property {boolean} playable
 * @property {number} aim The square under the pointer or the keyboard's focus, or -1.
 */

const ALL_STRIKES = SIZE * SIZE * LAYERS;

/** @param {Record<string, unknown>} classes */
const classList = (classes) =>
  Object.keys(classes)
    .filter((name) => classes[name])
    .join(" ");

/** @param {Scene} scene */
export function smithy(scene) {
  const { board, tables, aim, position } = scene;
  const lit = (!position.done && board.legal) || [];
  const onward = (lit.includes(aim) && destinations(board.faces[aim], aim, board.strikes, tables)) || [];
  // A stranded player is shown the holes that the last symbol pointed at.
  const stranded = !position.view.legal.length && board.strikes.some((taken) => taken < LAYERS);
  const lost = (stranded && tables.reach[board.struck ?? UNSEEN]?.[board.last]) || [];
  return html`<div class="chessmith">
    <div class="cs-anvil">
      <div class="cs-ranks" aria-hidden="true">${[..."654321"].map((rank) => html`<i data-text=${rank}></i>`)}</div>
      <div class="cs-files" aria-hidden="true">${[..."abcdef"].map((file) => html`<i data-text=${file}></i>`)}</div>
      <div
        class="cs-grid"
        role="group"
        aria-label=${t("Chessmith board. Arrow keys move and Enter strikes, or type a square's name.")}
      >
        ${readingOrder(SIZE).map((at) =>
          square(at, scene, { lit: lit.includes(at), onward: onward.includes(at), lost: lost.includes(at) }),
        )}
      </div>
      <div class="cs-effects" aria-hidden="true"></div>
    </div>
    ${gauges(scene)}
  </div>`;
}

/** @param {number} at @param {Scene} scene @param {{lit: boolean, onward: boolean, lost: boolean}} marks */
function square(at, { position, board, tables, playable }, { lit, onward, lost }) {
  const name = squareName(at, SIZE);
  const left = Math.max(0, LAYERS - board.strikes[at]);
  const verdict = name === position.better ? t("Better") : name === position.played ? t("Played") : "";
  return html`<button
    type="button"
    class=${classList({
      "cs-square": true,
      "cs-lit": lit,
      "cs-onward": onward,
      "cs-lost": lost,
      "cs-wild": board.faces[at] === WILD,
      "cs-better": name === position.better,
      "cs-played": name !== position.better && name === position.played,
    })}
    data-square=${name}
    data-left=${left}
    aria-disabled=${lit && playable ? nothing : "true"}
    aria-label=${(verdict && `${verdict}: `) + squareLabel(at, board, tables)}
  >
    <span class="cs-plate">
      ${glyph(board.faces[at])}
      <span class="cs-pips">${Array.from({ length: left }, () => html`<i></i>`)}</span>
    </span>
    ${at === board.last ? hammer : nothing}
    ${verdict ? html`<span class="cs-verdict" data-text=${verdict}></span>` : nothing}
  </button>`;
}

/** @param {Scene} scene */
function gauges({ position, board, tables }) {
  const { set, streak, bonus, struck } = position.view;
  const strikes = board.strikes.reduce((sum, taken) => sum + taken);
  const held = bonus.set ? (FAMILIES.find((family) => family.includes(struck ?? "")) ?? "") : set;
  const heldNames = [...held].map((symbol) => SYMBOLS[symbol].name).join(", ") || t("nothing yet");
  return html`<div class="cs-gauges">
    <div class="cs-next">
      <span class="cs-die">${board.struck ? glyph(board.struck) : hammer}</span>
      <span>${guidance(board, position)}</span>
    </div>
    <div
      class=${classList({ "cs-sets": true, "cs-made": bonus.set })}
      role="img"
      aria-label=${t("Towards a set: {{symbols}}", { symbols: heldNames })}
    >
      ${[...FAMILIES.join("")].map(
        (symbol) => html`<span class=${held.includes(symbol) ? "cs-held" : ""}>${glyph(symbol)}</span>`,
      )}
    </div>
    <div class="cs-progress">
      <span><b>${strikes}</b>/${ALL_STRIKES}</span>
      <span class="cs-bar" .style=${`--at: ${strikes / ALL_STRIKES}`}>
        ${tables.milestones.map(
          ([at]) => html`<i class=${strikes >= at ? "cs-held" : ""} .style=${`--at: ${at / ALL_STRIKES}`}></i>`,
        )}
      </span>
      <span class=${streak ? "cs-streak" : ""}>${t("Next set +{{points}}", { points: tables.sets[streak] ?? tables.sets.at(-1) })}</span>
    </div>
  </div>`;
}
