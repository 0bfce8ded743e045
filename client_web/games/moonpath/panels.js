// What surrounds the star: the hand, the impact counts and the moves so far.

import { t } from "../../core/i18n.js";
import { html, nothing } from "../../vendor/lit-html.js";
import { crown, icon } from "./symbols.js";
import { effectWords, PLAYER, title } from "./words.js";

/** @import { Preview, Turn, View } from "./words.js" */

/**
 * @typedef {object} Card One button of the hand.
 * @property {string} move
 * @property {Preview} [preview] Absent for an element, and while an answer is awaited.
 * @property {boolean} spent Played, and not answered yet.
 * @property {"better" | "played" | ""} note
 */

/** @param {Card} card @param {number} slot */
const cardFace = ({ move, preview, note }, slot) => html`
  <span class="key" aria-hidden="true">${slot + 1}</span>${icon(move)}
  <span class="called">${title(move)}</span>
  <span class="effect">${preview ? effectWords(preview) : ""}</span>
  <span class="points">${preview ? `+${preview.points}` : ""}</span>
  ${note ? html`<span class="note">${title(note)}</span>` : nothing}
`;

/** @param {Card} card @param {number} slot @param {{playable: boolean, play: (slot: number) => void}} hand */
export function cardButton(card, slot, { playable, play }) {
  const { move, preview, spent, note } = card;
  return html`<button
    type="button"
    class="token ${preview?.effect ?? ""} ${spent ? "spent" : ""} ${note}"
    data-move=${move}
    aria-keyshortcuts=${slot + 1}
    aria-disabled=${String(spent || !playable)}
    @click=${() => play(slot)}
  >
    ${spent ? html`<span class="visually-hidden">${t("Drawing", { context: "token" })}</span>` : cardFace(card, slot)}
  </button>`;
}

/** @param {string} element @param {number} seat */
const who = (element, seat) => (seat === PLAYER ? t("You") : title(element));

/** @param {View} view */
export const tally = ({ elements, impact, leaders }) =>
  html`<ul class="impact" aria-label=${t("Impact")}>
    ${elements.map(
      (element, seat) =>
        html`<li class="${element} ${seat === PLAYER ? "mine" : ""}">
          <span>${who(element, seat)}</span>${icon(element)}<b>${impact[seat]}</b>
          ${impact[seat] && leaders.includes(seat) ? crown : nothing}
        </li>`,
    )}
  </ul>`;

/** @param {string} element */
const coveredMark = (element) =>
  html`<span class="covered">${icon(element)}<span class="visually-hidden">${t("covering {{element}}", { element: title(element) })}</span></span>`;

/** @param {Turn} turn @param {string[]} elements */
const turnCell = ({ token, space, covered }, elements) =>
  html`<td title=${title(token)}>
    <div>
      ${icon(token)}<span class="called">${title(token)}</span> <span class="visually-hidden">${t("to", { context: "space" })}</span>
      <b>${space}</b> ${covered === undefined ? nothing : coveredMark(elements[covered])}
    </div>
  </td>`;

/** @param {View} view @param {Turn[][]} rounds */
export function log({ elements }, rounds) {
  if (!rounds.length) return html`<p>${t("Each round's moves will be listed here.")}</p>`;
  const rows = rounds.map(
    (round, i) =>
      html`<tr>
        <th scope="row">${i + 1}</th>
        ${round.map((turn) => turnCell(turn, elements))}
      </tr>`,
  );
  return html`<table>
    <caption>
      ${t("Token, space, and any mark covered")}
    </caption>
    <thead>
      <tr>
        <th scope="col"><span class="visually-hidden">${t("Round")}</span></th>
        ${elements.map((element, seat) => html`<th scope="col" class=${element}>${who(element, seat)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.reverse()}
    </tbody>
  </table>`;
}
