// The track: a lane for each racer, with a bar that grows as they score.

import { t } from "../core/i18n.js";
import { me } from "../core/player.js";
import { number } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { playerName } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { timing } from "./race-clock.js";

/**
 * @import { Room } from "../core/protocol.js"
 * @import { Racer } from "./racers.js"
 */

/** After this many moves the leader's bar has covered half of the distance that the clock leaves. */
const HALF_WAY = 25;

/**
 * No game has a finish line in points. So the leader nears the end with each move and each second,
 * and the others follow in proportion.
 * @param {Room} room @param {Racer[]} field
 * @returns {(racer: Racer) => number} From 0 to 1.
 */
export function distances(room, field) {
  const best = Math.max(1, ...field.map(({ score }) => score));
  const moves = Math.max(0, ...field.map(({ n }) => n));
  const reach = 1 - ((1 - timing(room).spent) * HALF_WAY) / (HALF_WAY + moves);
  return ({ score }) => Number(((Math.max(0, score) / best) * reach).toFixed(2));
}

/** @param {Racer} racer */
const botIcon = ({ ghost, program }) =>
  html`${icon(ghost ? "ghost" : "bot")}<span class="visually-hidden">${ghost ? t("ghost") : program ? t("program") : t("bot")}</span>`;

const finishFlag = html`${icon("flag")}<span class="visually-hidden">${t("finished with")}</span>`;

/** @param {Racer} racer */
export const points = ({ done, score }) => html`${done ? finishFlag : nothing} ${number(score)}`;

/** @param {Racer} racer */
export const goneMark = ({ gone }) => (gone ? html`<span class="gone">${t("(left)")}</span>` : nothing);

/** Not a live region: a screen reader comes here when its user wants to.
 * @param {Room} room @param {Racer[]} field */
export function track(room, field) {
  const distance = distances(room, field);
  // A large room's rows come and go, so its track keeps one size and the board stays put.
  const lanes = room.large ? 10 : field.length;
  const columns = lanes > 10 ? 3 : lanes > 5 ? 2 : 1;
  return html`
    <ul
      class="track columns-${columns}"
      aria-label=${t("Racers")}
      .style=${`--lanes: ${lanes}; --rows: ${Math.ceil(lanes / columns)}`}
    >
      ${field.map(
        (racer) => html`
          <li class="lane ${racer.player === me.player ? "mine" : ""}" .style=${`--distance: ${distance(racer)}`}>
            <span class="place">${field.some(({ n }) => n) ? racer.rank : ""}</span>
            <span class="who">
              ${racer.bot || racer.program ? botIcon(racer) : nothing}
              ${racer.player === me.player ? t("You") : playerName(racer.name)} ${goneMark(racer)}
            </span>
            <span class="rail" aria-hidden="true"><span class="bar"></span></span>
            <span class="points">${points(racer)}</span>
          </li>
        `,
      )}
    </ul>
  `;
}
