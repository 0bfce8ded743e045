// Who is in the room.

import { request } from "../core/connection.js";
import { plural, t } from "../core/i18n.js";
import { me } from "../core/player.js";
import { isHost, managesPeople, refresh } from "../core/room-state.js";
import { button } from "../ui/actions.js";
import { icon } from "../ui/icons.js";
import { playerName, programBadge } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { manageableRow, removedList, unseatedLists } from "./people.js";

/** @import { AddBot, Room, Seat } from "../core/protocol.js" */

/** For each strength: its name, its bot's badge, and its button as it is spoken. */
const STRENGTHS = {
  easy: [t("easy"), t("easy bot"), t("Add easy bot")],
  medium: [t("medium"), t("medium bot"), t("Add medium bot")],
  hard: [t("hard"), t("hard bot"), t("Add hard bot")],
};

/** Marks a bot, a ghost or a program. @param {Partial<Seat>} racer */
export const botBadge = ({ ghost, bot, strength, program }) =>
  (ghost || bot) && !program
    ? html`<span class="badge">${ghost ? t("ghost") : strength ? STRENGTHS[strength][1] : t("bot")}</span>`
    : programBadge({ program });

/** @param {Seat} entry @param {Room} room */
const seatLabel = (entry, room) => html`
  ${icon(entry.bot ? "bot" : "person")} ${playerName(entry.name)} ${botBadge(entry)}
  ${entry.player === me.player ? html`<span class="badge hot">${t("you")}</span>` : nothing}
  ${entry.player === room.host ? html`<span class="badge">${t("host")}</span>` : nothing}
  ${entry.away ? html`<span class="badge">${t("away")}</span>` : nothing}
`;

/** @param {Seat} entry @param {Room} room */
function seatRow(entry, room) {
  const label = seatLabel(entry, room);
  const manageable = entry.player !== me.player && (entry.bot && !entry.program ? isHost() : managesPeople());
  return manageable ? manageableRow(entry, label) : html`<li><span class="seat">${label}</span></li>`;
}

/** @param {AddBot["strength"]} strength */
const botButton = (strength) =>
  button(STRENGTHS[strength][0], () => request({ type: "add_bot", strength }), {
    look: "small",
    name: STRENGTHS[strength][2],
  });

const addBot = () => html`
  <div class="row add-bot">
    <span class="small muted">${t("Add a bot")}</span>
    <div class="row">${botButton("easy")} ${botButton("medium")} ${botButton("hard")}</div>
  </div>
`;

/**
 * Makes a roster, which remembers what the host is searching for.
 * @returns {(room: Room, withBots?: boolean) => unknown}
 */
export function makeRoster() {
  let searchText = "";
  /** @param {Event} event */
  const search = ({ target }) => {
    searchText = /** @type {HTMLInputElement} */ (target).value.trim().toLowerCase();
    refresh();
  };
  const searchBox = html`
    <label class="field">${t("Find a racer")} <input class="input" type="search" dir="auto" @input=${search} /></label>
  `;
  return (room, withBots = false) => {
    const searchable = isHost() && (room.large || searchText);
    const shown = room.players.filter(({ name }) => !searchable || name.toLowerCase().includes(searchText));
    const unlisted = room.count - room.players.length;
    return html`
      <div class="row apart">
        <h2>${plural(room.count, "{{count}} racer", "{{count}} racers")}</h2>
        ${room.locked ? html`<span class="badge">${t("locked")}</span>` : nothing}
      </div>
      ${isHost() && withBots ? addBot() : nothing} ${searchable ? searchBox : nothing}
      ${managesPeople() && room.put_out.length ? removedList(room) : nothing}
      <ul class="roster ${isHost() ? "long" : ""}" aria-label=${t("Racers")}>
        ${shown.map((entry) => seatRow(entry, room))}
      </ul>
      ${unlisted > 0 && room.players.length ? html`<p class="muted">${plural(unlisted, "and {{count}} other", "and {{count}} others")}</p>` : nothing}
      ${room.count === 0 ? html`<p class="muted">${t("Nobody is here yet. Pass on the code or the invite.")}</p>` : nothing}
      ${searchText && !shown.length ? html`<p class="muted">${t("Nobody here has that name.")}</p>` : nothing}
      ${managesPeople() ? unseatedLists(room) : nothing}
    `;
  };
}
