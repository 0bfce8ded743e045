// One daily among a club's members, with the way to each run.

import { t } from "../core/i18n.js";
import { me } from "../core/player.js";
import { number, runTime } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { playerName, rankBadge } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { ClubDayRow } from "../core/protocol.js" */

/** @param {ClubDayRow[]} rows @param {((player: string) => string) | null} linkToRun Null while they are secret. */
export function dayTable(rows, linkToRun) {
  /** @param {ClubDayRow} row */
  const watch = ({ player, name }) => html`
    <td>
      <a class="button quiet row-link" href=${linkToRun?.(player)} aria-label=${t("Watch {{name}}", { name })}>
        ${icon("play")}<span>${t("Watch")}</span>
      </a>
    </td>
  `;
  return html`
    <table class="table">
      <thead>
        <tr>
          <th>${t("Rank")}</th>
          <th>${t("Member")}</th>
          <th class="number">${t("Score")}</th>
          ${linkToRun ? html`<th><span class="visually-hidden">${t("Replay")}</span></th>` : nothing}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) => html`
            <tr class=${row.player === me.player ? "mine" : ""}>
              <td>${rankBadge(row.rank)}</td>
              <td class="wide">${playerName(row.name)}</td>
              <td class="number"><strong>${number(row.score)}</strong> <span class="detail">${runTime(row.ms)}</span></td>
              ${linkToRun ? watch(row) : nothing}
            </tr>
          `,
        )}
      </tbody>
    </table>
  `;
}
