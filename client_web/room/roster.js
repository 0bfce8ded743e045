// Who is in the room, and what the host can do about them.

import { me } from "../core/player.js";
import { command, isHost, isLarge, refresh } from "../core/seat.js";
import { attempt, dialog, textForm } from "../ui/actions.js";
import { count } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { playerName } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Room, Seat } from "../core/wire.js" */

/** Marks whatever is not a person at the controls. @param {Partial<Seat>} racer */
export const machineBadge = ({ ghost, bot, strength }) =>
  ghost || bot ? html`<span class="badge">${ghost ? "ghost" : strength ? `${strength} bot` : "bot"}</span>` : nothing;

/** @param {Seat} entry @param {Room} room */
const seatLabel = (entry, room) => html`
  ${icon(entry.bot ? "bot" : "person")} ${playerName(entry.name)} ${machineBadge(entry)}
  ${entry.player === me.player ? html`<span class="badge hot">you</span>` : nothing}
  ${entry.player === room.host ? html`<span class="badge">host</span>` : nothing}
  ${entry.away ? html`<span class="badge">away</span>` : nothing}
`;

/** @param {Seat} entry */
const manage = ({ player, name, bot }) =>
  dialog(playerName(name), (close) => {
    /** @param {string} type @param {object} [fields] */
    const act = (type, fields) => command({ type, player, ...fields }).then(() => close());
    /** @param {string} type @param {string} verb @param {string} meaning */
    const choice = (type, verb, meaning) => html`
      <div class="choice"><button class="button" @click=${attempt(() => act(type))}>${verb}</button><span class="small muted">${meaning}</span></div>
    `;
    return html`
      ${bot ? choice("remove", "Remove", "Frees the bot's seat.") : html`
        ${textForm({ label: "Name in this room", verb: "Rename", value: name }, (name) => act("relabel", { name }))}
        ${choice("hand_over", "Make host", "You give up the host's controls.")}
        ${choice("remove", "Remove", "They can come back, unless the room is locked.")}
        ${choice("ban", "Ban", "They stay out until you readmit them.")}
      `}
      <button class="button quiet" @click=${() => close()}>Close</button>
    `;
  });

/** @param {Room} room */
const putOut = (room) => html`
  <h3>Put out</h3>
  <ul class="put-out">
    ${room.put_out.map(({ player, name, banned }) => html`
      <li>
        ${playerName(name)} <span class="badge">${banned ? "banned" : "removed"}</span>
        <button class="button small" aria-label="Readmit ${name}" @click=${attempt(() => command({ type: "readmit", player }))}>Readmit</button>
      </li>
    `)}
  </ul>
`;

const addBot = () => html`
  <div class="row" role="group" aria-label="Add a bot">
    <span class="small muted">Add a bot</span>
    ${["easy", "medium", "hard"].map((strength) => html`
      <button class="button small" aria-label="Add ${strength} bot" @click=${attempt(() => command({ type: "add_bot", strength }))}>${strength}</button>
    `)}
  </div>
`;

/**
 * Makes a roster, which remembers what the host is searching for.
 * @returns {(room: Room, withBots?: boolean) => unknown}
 */
export function makeRoster() {
  let sought = "";
  /** @param {Event} event */
  const search = ({ target }) => {
    sought = /** @type {HTMLInputElement} */ (target).value.trim().toLowerCase();
    refresh();
  };
  return (room, withBots = false) => {
    const searchable = isHost() && (isLarge(room) || sought);
    const shown = room.players.filter(({ name }) => !searchable || name.toLowerCase().includes(sought));
    const unlisted = room.count - room.players.length;
    return html`
      <div class="row apart">
        <h2>${count(room.count, "racer")}</h2>
        ${room.locked ? html`<span class="badge">locked</span>` : nothing}
      </div>
      ${isHost() && withBots ? addBot() : nothing}
      ${searchable ? html`<label class="field">Find a racer<input class="input" type="search" dir="auto" @input=${search} /></label>` : nothing}
      ${isHost() && room.put_out.length ? putOut(room) : nothing}
      <ul class="roster ${isHost() ? "long" : ""}" aria-label="Racers">
        ${shown.map((entry) => html`
          <li>
            ${isHost() && entry.player !== me.player
              ? html`<button class="seat" aria-haspopup="dialog" @click=${() => manage(entry)}>${seatLabel(entry, room)}${icon("more")}</button>`
              : html`<span class="seat">${seatLabel(entry, room)}</span>`}
          </li>
        `)}
      </ul>
      ${unlisted > 0 && room.players.length ? html`<p class="muted">and ${count(unlisted, "other")}</p>` : nothing}
      ${room.count === 0 ? html`<p class="muted">Nobody is here yet. Pass on the code or the invite.</p>` : nothing}
      ${sought && !shown.length ? html`<p class="muted">Nobody here has that name.</p>` : nothing}
    `;
  };
}
