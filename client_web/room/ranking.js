// The live ranking that watchers and the projector see. It holds scores and nothing of the board.

import { plural, t } from "../core/i18n.js";
import { playerName, rankBadge } from "../ui/widgets.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { racersOf } from "./racers.js";
import { botBadge } from "./roster.js";
import { distances, goneMark, points } from "./track.js";

/** @import { Room } from "../core/protocol.js" */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Makes a ranking whose rows slide past each other.
 * @param {number} length How many it shows.
 * @returns {(room: Room) => unknown}
 */
export function makeRanking(length) {
  const list = Object.assign(document.createElement("ol"), { className: "ranking" });
  list.setAttribute("aria-label", t("Live ranking"));
  /** @type {string[]} */
  let order = [];
  return (room) => {
    const field = racersOf(room)
      .sort((a, b) => a.rank - b.rank)
      .slice(0, length);
    const distance = distances(room, field);
    const rows = field.map(
      (racer) => html`
        <li .style=${`--distance: ${distance(racer)}`}>
          ${racer.score ? rankBadge(racer.rank) : html`<span class="rank"></span>`} ${playerName(racer.name)}
          ${botBadge(racer)} ${goneMark(racer)}
          <strong>${points(racer)}</strong>
        </li>
      `,
    );
    render(rows, list);
    field.forEach(({ player }, place) => {
      const gained = (order.includes(player) ? order.indexOf(player) : order.length) - place;
      if (!gained || !order.length || reducedMotion.matches) return;
      const row = list.children[place];
      row.animate({ translate: [`0 ${gained * 100}%`, "0 0"] }, { duration: 450, easing: "ease-in-out" });
      if (gained > 0) row.animate({ zIndex: [1, 1], outlineColor: ["#ff8f3d", "transparent"] }, 1200);
    });
    order = field.map(({ player }) => player);
    const rest = (room.field ?? 0) - field.length;
    return html`${list} ${rest > 0 ? html`<p class="muted">${plural(rest, "and {{count}} more racer", "and {{count}} more racers")}</p>` : nothing}`;
  };
}
