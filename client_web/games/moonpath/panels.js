// What surrounds the path: the hand, and each element's impact and tokens to come.

import { html, nothing, t } from "../kit.js";
import { crown, flagIcon, icon, ringBadge } from "./symbols.js";
import { GOAL, PLAYER } from "./view.js";
import { effectWords, stepWords, title, who } from "./words.js";

/** @import { Scene } from "./board.js" */
/** @import { Preview, Step, View } from "./view.js" */

/**
 * @typedef {object} Card One button of the hand.
 * @property {string} move
 * @property {Preview} [preview] Absent for an element, and while an answer is awaited.
 * @property {boolean} spent Played, and not answered yet.
 * @property {"better" | "played" | ""} note
 */

/** The token's space in small: whose mark lies there, and the first rival that will land on it.
 * @param {Preview} preview @param {Scene} scene */
function target({ space }, { view, coming }) {
  const seat = Number(view.marks[space]);
  const holder = view.elements[seat];
  const threat = coming.find((step) => step.space === space);
  return html`<span class="target">
    ${space === GOAL ? flagIcon : nothing}
    ${holder ? html`<span class="held ${holder} ${seat === PLAYER ? "mine" : ""}">${icon(holder)}</span>` : nothing}
    ${threat ? [ringBadge(view.elements[threat.seat], threat.round), hiddenStep(view, threat)] : nothing}
  </span>`;
}

/** @param {View} view @param {Step} step */
const hiddenStep = (view, step) => html`<span class="visually-hidden">${stepWords(view, step)}</span>`;

/** @param {Card} card @param {number} slot @param {Scene} scene */
const cardFace = ({ move, preview, note }, slot, scene) => html`
  <span class="key" aria-hidden="true">${slot + 1}</span>${icon(move)}
  <span class="called">${title(move)}</span>
  <span class="effect">${preview ? effectWords(preview) : ""}</span>
  <span class="points">${preview ? `+${preview.points}` : ""}</span>
  ${preview ? target(preview, scene) : nothing}
  ${note ? html`<span class="note">${title(note)}</span>` : nothing}
`;

/** @param {Card} card @param {number} slot @param {Scene} scene @param {boolean} playable */
export function cardButton(card, slot, scene, playable) {
  const { move, preview, spent, note } = card;
  return html`<button
    type="button"
    class="token ${preview?.effect ?? ""} ${spent ? "spent" : ""} ${note}"
    data-move=${move}
    aria-keyshortcuts=${slot + 1}
    aria-disabled=${String(spent || !playable)}
    @click=${() => scene.play(slot)}
  >
    ${spent ? html`<span class="visually-hidden">${t("Drawing", { context: "token" })}</span>` : cardFace(card, slot, scene)}
  </button>`;
}

/** @param {Scene} scene */
export function tally({ view, coming }) {
  const { elements, impact, leaders } = view;
  /** @param {Step} step */
  const stepToken = (step) =>
    html`<span class="step" title=${stepWords(view, step)}>${icon(step.token)}${hiddenStep(view, step)}</span>`;
  return html`<ul class="impact" aria-label=${t("Impact")}>
    ${elements.map((element, seat) => {
      const steps = coming.filter((step) => step.seat === seat);
      return html`<li class="${element} ${seat === PLAYER ? "mine" : ""}">
        <span class="player">${who(element, seat)}</span>
        <span class="marks-held">
          ${icon(element)}<b>${impact[seat]}</b>${impact[seat] && leaders.includes(seat) ? crown : nothing}
        </span>
        ${steps.length ? html`<span class="steps">${steps.map(stepToken)}</span>` : nothing}
      </li>`;
    })}
  </ul>`;
}
