// The tables and the winners of a series or an event. Their looks are in tables.css.

import { t } from "../core/i18n.js";
import { me } from "../core/player.js";
import { number } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { playerName, programBadge, rankBadge } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { winners } from "./words.js";

/**
 * @import { EventPage } from "../core/protocol.js"
 * @typedef {{rank: number, name: string, points: number, gained: number, player?: string, program?: boolean, team?: string | null}} Row
 */

const MOST_WINNERS = 3;

/**
 * A table whose rows start where they stood before the latest round, and slide to where they stand now.
 * @param {string} label
 * @param {Row[]} rows In their present order.
 * @param {{most?: number, own?: boolean, moving?: boolean}} [how] With `own`, the player's row is always there.
 */
export function pointsTable(label, rows, { most = Infinity, own = true, moving = true } = {}) {
  const before = [...rows].sort((a, b) => b.points - b.gained - (a.points - a.gained));
  /** @param {Row} row */
  const isMine = (row) => own && row.player === me.player;
  const shown = rows.filter((row, place) => place < most || isMine(row));
  /** @param {Row} row @param {number} place */
  const item = (row, place) => {
    const from = place < most ? Math.min(before.indexOf(row), shown.length) - place : 0;
    return html`
      <li class=${isMine(row) ? "mine" : ""} .style=${`--from: ${from}`}>
        ${rankBadge(row.rank)} ${playerName(row.name)} ${programBadge(row)}
        ${row.team ? html`<bdi class="badge name" translate="no">${row.team}</bdi>` : nothing}
        <span class="gained" dir="ltr">${moving && row.gained ? `+${number(row.gained)}` : nothing}</span>
        <strong>${number(row.points)}</strong>
      </li>
    `;
  };
  return html`<ol class="points-table ${moving ? "moving" : ""}" aria-label=${label}>
    ${shown.map(item)}
  </ol>`;
}

/** @param {string} title @param {string[]} names @param {"trophy" | "flag"} [picture] */
export const spotlight = (title, names, picture = "trophy") =>
  names.length
    ? html`
        <div class="spotlight ${picture} ${names.length > 1 ? "shared" : ""}">
          ${icon(picture)}
          <p class="eyebrow">${title}</p>
          ${names.slice(0, MOST_WINNERS).map((name) => html`<p class="winner"><bdi translate="no">${name}</bdi></p>`)}
          ${names.length > MOST_WINNERS ? html`<p><bdi>+${number(names.length - MOST_WINNERS)}</bdi></p>` : nothing}
        </div>
      `
    : nothing;

/** @param {Row[]} standings @param {Row[]} teams */
export const champions = (standings, teams) => html`
  <div class="champions">
    ${spotlight(t("Champion"), winners(standings))} ${spotlight(t("Winning team"), winners(teams), "flag")}
  </div>
`;

/** @param {EventPage} event @param {boolean} moving */
export const teamsCard = ({ teams }, moving) =>
  teams.length
    ? html`
        <section class="card stack tight">
          <h2>${t("Teams")}</h2>
          ${pointsTable(t("Teams"), teams, { moving })}
          <p class="small muted">${t("Each round gives a team the average of its racers' points.")}</p>
        </section>
      `
    : nothing;
