// The series that a player has hosted, for their own page.

import { get } from "../core/api.js";
import { plural, t } from "../core/i18n.js";
import { authorization } from "../core/player.js";
import { csvLink } from "../room/standings.js";
import { button } from "../ui/actions.js";
import { localTime } from "../ui/format.js";
import { draw } from "../ui/page.js";
import { failure } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { HostedRow } from "../core/protocol.js" */

/** @param {HostedRow} hosted @param {string} title */
const seriesRow = ({ series, at, rounds, racers, unlisted }, title) => html`
  <li>
    <div>
      <p><strong>${title}</strong> ${unlisted ? html`<span class="badge">${t("unlisted")}</span>` : nothing}</p>
      <p class="small">
        ${plural(rounds, "{{count}} round", "{{count}} rounds")} · ${plural(racers, "{{count}} racer", "{{count}} racers")}
      </p>
      <p class="detail">${localTime(at)}</p>
    </div>
    <div class="row past-links">
      <a class="button quiet small" href="series/${series}">${t("Standings")}</a>
      ${csvLink(t("Series CSV"), `series/${series}`)}
    </div>
  </li>
`;

/** A card that loads itself, and stays out of sight for whoever has hosted nothing.
 * @param {(game: string) => string} titleOf */
export function hostedCard(titleOf) {
  const root = Object.assign(document.createElement("section"), { className: "card stack tight hosted", hidden: true });
  /** By series, since a race that ends meanwhile moves the pages. @type {Map<string, HostedRow>} */
  const known = new Map();
  let offset = 0;

  /** @param {unknown} last */
  const show = (last) =>
    draw(
      html`
        <h2>${t("Series you hosted")}</h2>
        <ol class="past">
          ${[...known.values()].map((hosted) => seriesRow(hosted, titleOf(hosted.game)))}
        </ol>
        ${last}
      `,
      root,
    );

  async function loadMore() {
    try {
      const { rows, more } = await get("hosted", { offset }, authorization());
      offset += rows.length;
      for (const hosted of rows) known.set(hosted.series, hosted);
      if (!known.size) return;
      root.hidden = false;
      show(more ? button(t("Show older series"), loadMore) : nothing);
    } catch (error) {
      // If the first page fails, so has the history beside it, whose retry makes a new card.
      show(failure(error, { retry: loadMore }));
    }
  }

  loadMore();
  return root;
}
