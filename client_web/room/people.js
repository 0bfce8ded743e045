// What the host can do about a person, and the lists of those who have no seat.

import { request } from "../core/connection.js";
import { plural, t } from "../core/i18n.js";
import { me } from "../core/player.js";
import { roomState, standsIn } from "../core/room-state.js";
import { button, confirmed, dialog, textForm } from "../ui/actions.js";
import { icon } from "../ui/icons.js";
import { playerName } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * @import { HandOver, PutOut, Relabel, Room, Seat, Watcher } from "../core/protocol.js"
 * @typedef {Watcher & Partial<Seat>} Person
 */

/** @param {string} name */
const confirmHandOver = async (name) =>
  standsIn() ||
  confirmed(t("Give the room to {{name}}?", { name }), t("Only they can give it back."), t("Hand over the room"));

/** @param {Person} person */
const manage = ({ player, name, bot, program }) =>
  dialog(playerName(name), (close) => {
    /** @param {Relabel | PutOut | HandOver} message */
    const act = (message) => request(message).then(() => close());
    /** @param {string} verb @param {string} meaning @param {() => unknown} action */
    const choice = (verb, meaning, action) => html`
      <div class="choice">${button(verb, action)}<span class="small muted">${meaning}</span></div>
    `;
    const remove = () => act({ type: "remove", player });
    async function handOver() {
      close();
      if (await confirmHandOver(name)) await request({ type: "hand_over", player });
    }
    const seated = roomState.room?.players.some((seat) => seat.player === player);
    const afterRemoval = roomState.room?.unlisted
      ? t("They can come back, unless the room is locked, but not under a name of their own.")
      : t("They can come back, unless the room is locked.");
    const forPerson = html`
      ${textForm({ label: t("Name in this room"), verb: t("Rename"), value: name }, (name) => act({ type: "relabel", player, name }))}
      ${seated && !program ? choice(t("Make host"), t("You give up the host's controls."), handOver) : nothing}
      ${choice(t("Remove"), afterRemoval, remove)}
      ${choice(t("Ban"), t("They stay out until you readmit them."), () => act({ type: "ban", player }))}
    `;
    const forBot = choice(t("Remove"), t("Frees the bot's seat."), remove);
    return html`${bot && !program ? forBot : forPerson} ${button(t("Close"), close, { look: "quiet" })}`;
  });

/** @param {Person} person @param {unknown} label */
export const manageableRow = (person, label) => html`
  <li>
    <button class="seat" aria-haspopup="dialog" @click=${() => manage(person)}>${label} ${icon("more")}</button>
  </li>
`;

/** @param {Room["put_out"][number]} removed */
const removedRow = ({ player, name, banned }) => html`
  <li>
    ${playerName(name)} <span class="badge">${banned ? t("banned") : t("removed")}</span>
    ${button(t("Readmit"), () => request({ type: "readmit", player }), { look: "small", name: t("Readmit {{name}}", { name }) })}
  </li>
`;

/** @param {Room} room */
export const removedList = (room) => html`
  <h3>${t("Removed")}</h3>
  <ul class="removed">
    ${room.put_out.map(removedRow)}
  </ul>
`;

/** The names in the race or the series that no other list has: their players have left, or renamed themselves.
 * @param {Room} room */
function pastNames(room) {
  const present = new Map([...room.players, ...room.watchers].map(({ player, name }) => [player, name]));
  const skipped = new Set([me.player, ...room.put_out.map(({ player }) => player)]);
  const named = roomState.results?.series ?? [...roomState.gone].map(([player, name]) => ({ player, name }));
  return named.filter(
    ({ player, name }) => present.get(player) !== name && !skipped.has(player) && !player.startsWith("bot-"),
  );
}

/** @param {string} heading @param {Person[]} people */
const peopleList = (heading, people) =>
  people.length
    ? html`
        <h3>${heading}</h3>
        <ul class="roster long" aria-label=${heading}>
          ${people.map((person) => manageableRow(person, html`${icon("person")} ${playerName(person.name)}`))}
        </ul>
      `
    : nothing;

/** @param {Room} room */
export const unseatedLists = (room) => html`
  ${peopleList(plural(room.watchers.length, "{{count}} watcher", "{{count}} watchers"), room.watchers)}
  ${peopleList(t("Other names in the results"), pastNames(room))}
`;
