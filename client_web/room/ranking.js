// The live ranking that watchers and the projector see. It holds scores and nothing of the board.

import { count } from "../ui/format.js";
import { playerName, rankBadge } from "../ui/widgets.js";
import { html, nothing, render } from "../vendor/lit-html.js";
import { runners } from "./racers.js";
import { machineBadge } from "./roster.js";
import { distances, points } from "./track.js";

/** @import { Room } from "../core/wire.js" */

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Makes a ranking whose rows slide past each other.
 * @param {number} length How many it shows.
 * @returns {(room: Room) => unknown}
 */
export function makeRanking(length) {
  const list = Object.assign(document.createElement("ol"), { className: "ranking", ariaLabel: "Live ranking" });
  /** @type {string[]} */
  let order = [];
  return (room) => {
    const field = runners(room)
      .sort((a, b) => a.rank - b.rank)
      .slice(0, length);
    const distance = distances(room, field);
    const rows = field.map(
      (runner) => html`
        <li .style=${`--distance: ${distance(runner)}`}>
          ${runner.score ? rankBadge(runner.rank) : html`<span class="rank"></span>`} ${playerName(runner.name)}
          ${machineBadge(runner)}
          <strong>${points(runner)}</strong>
        </li>
      `,
    );
    render(rows, list);
    field.forEach(({ player }, place) => {
      const gained = (order.includes(player) ? order.indexOf(player) : order.length) - place;
      if (!gained || !order.length || calm.matches) return;
      const row = list.children[place];
      row.animate({ translate: [`0 ${gained * 100}%`, "0 0"] }, { duration: 450, easing: "ease-in-out" });
      if (gained > 0) row.animate({ zIndex: [1, 1], outlineColor: ["#ff8f3d", "transparent"] }, 1200);
    });
    order = field.map(({ player }) => player);
    const rest = room.count - length;
    return html`${list} ${rest > 0 ? html`<p class="muted">and ${count(rest, "more racer")}</p>` : nothing}`;
  };
}
