// Who is in the room, and what the host can do about them.

import { request } from "../core/connection.js";
import { me } from "../core/player.js";
import { isHost, refresh } from "../core/room-state.js";
import { button, dialog, textForm } from "../ui/actions.js";
import { count } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { playerName } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { AddBot, HandOver, PutOut, Relabel, Room, Seat } from "../core/protocol.js" */

/** Marks a bot or a ghost. @param {Partial<Seat>} racer */
export const botBadge = ({ ghost, bot, strength }) =>
  ghost || bot ? html`<span class="badge">${ghost ? "ghost" : strength ? `${strength} bot` : "bot"}</span>` : nothing;

/** @param {Seat} entry @param {Room} room */
const seatLabel = (entry, room) => html`
  ${icon(entry.bot ? "bot" : "person")} ${playerName(entry.name)} ${botBadge(entry)}
  ${entry.player === me.player ? html`<span class="badge hot">you</span>` : nothing}
  ${entry.player === room.host ? html`<span class="badge">host</span>` : nothing}
  ${entry.away ? html`<span class="badge">away</span>` : nothing}
`;

/** @param {Seat} entry */
const manage = ({ player, name, bot }) =>
  dialog(playerName(name), (close) => {
    /** @param {Relabel | PutOut | HandOver} message */
    const act = (message) => request(message).then(() => close());
    /** @param {(PutOut | HandOver)["type"]} type @param {string} verb @param {string} meaning */
    const choice = (type, verb, meaning) => html`
      <div class="choice">${button(verb, () => act({ type, player }))}<span class="small muted">${meaning}</span></div>
    `;
    const forPerson = html`
      ${textForm({ label: "Name in this room", verb: "Rename", value: name }, (name) => act({ type: "relabel", player, name }))}
      ${choice("hand_over", "Make host", "You give up the host's controls.")}
      ${choice("remove", "Remove", "They can come back, unless the room is locked.")}
      ${choice("ban", "Ban", "They stay out until you readmit them.")}
    `;
    const forBot = choice("remove", "Remove", "Frees the bot's seat.");
    return html`${bot ? forBot : forPerson} ${button("Close", close, { look: "quiet" })}`;
  });

/** @param {Seat} entry @param {Room} room */
function seatRow(entry, room) {
  if (!isHost() || entry.player === me.player)
    return html`<li><span class="seat">${seatLabel(entry, room)}</span></li>`;
  return html`
    <li>
      <button class="seat" aria-haspopup="dialog" @click=${() => manage(entry)}>
        ${seatLabel(entry, room)} ${icon("more")}
      </button>
    </li>
  `;
}

/** @param {Room["put_out"][number]} removed */
const removedRow = ({ player, name, banned }) => html`
  <li>
    ${playerName(name)} <span class="badge">${banned ? "banned" : "removed"}</span>
    ${button("Readmit", () => request({ type: "readmit", player }), { look: "small", name: `Readmit ${name}` })}
  </li>
`;

/** @param {Room} room */
const removedList = (room) => html`
  <h3>Removed</h3>
  <ul class="removed">
    ${room.put_out.map(removedRow)}
  </ul>
`;

/** @type {AddBot["strength"][]} */
const STRENGTHS = ["easy", "medium", "hard"];

/** @param {AddBot["strength"]} strength */
const botButton = (strength) =>
  button(strength, () => request({ type: "add_bot", strength }), { look: "small", name: `Add ${strength} bot` });

const addBot = () => html`
  <div class="row"><span class="small muted">Add a bot</span> ${STRENGTHS.map(botButton)}</div>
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
    <label class="field">Find a racer <input class="input" type="search" dir="auto" @input=${search} /></label>
  `;
  return (room, withBots = false) => {
    const searchable = isHost() && (room.large || searchText);
    const shown = room.players.filter(({ name }) => !searchable || name.toLowerCase().includes(searchText));
    const unlisted = room.count - room.players.length;
    return html`
      <div class="row apart">
        <h2>${count(room.count, "racer")}</h2>
        ${room.locked ? html`<span class="badge">locked</span>` : nothing}
      </div>
      ${isHost() && withBots ? addBot() : nothing} ${searchable ? searchBox : nothing}
      ${isHost() && room.put_out.length ? removedList(room) : nothing}
      <ul class="roster ${isHost() ? "long" : ""}" aria-label="Racers">
        ${shown.map((entry) => seatRow(entry, room))}
      </ul>
      ${unlisted > 0 && room.players.length ? html`<p class="muted">and ${count(unlisted, "other")}</p>` : nothing}
      ${room.count === 0 ? html`<p class="muted">Nobody is here yet. Pass on the code or the invite.</p>` : nothing}
      ${searchText && !shown.length ? html`<p class="muted">Nobody here has that name.</p>` : nothing}
    `;
  };
}
