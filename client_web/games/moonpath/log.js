// The table of the moves so far.

import { html, nothing, t } from "../kit.js";
import { icon } from "./symbols.js";
import { title, who } from "./words.js";

/** @import { Turn, View } from "./view.js" */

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
