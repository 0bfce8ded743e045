// Before a race: a private room's lobby, and the short wait of a quick match.

import { address } from "../core/api.js";
import { serverNow } from "../core/clock.js";
import { plural, t } from "../core/i18n.js";
import { isHost, mySeat } from "../core/room-state.js";
import { scheduleLink } from "../events/list.js";
import { button } from "../ui/actions.js";
import { duration } from "../ui/format.js";
import { nameField, namePrompt, needsName, saveNameOnLeaving } from "../ui/name-prompt.js";
import { draw } from "../ui/page.js";
import { gamePicture } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { newCodeButton, privacyNote, projectorLink, startButton, unrankedNote } from "./controls.js";
import { invitation, inviteButtons, reachWarning } from "./invite.js";
import { makeLobbyLesson } from "./lobby-lesson.js";
import { followClock } from "./race-clock.js";
import { makeRoster } from "./roster.js";
import { hostSettings, watchSwitch } from "./settings.js";

/**
 * @import { Room } from "../core/protocol.js"
 * @import { Game } from "../games/board.js"
 * @import { Scene } from "./scenes.js"
 */

export const nameForm = () => nameField(t("Save"));

/** @param {Room} room */
export const asksName = (room) => room.phase === "lobby" && !room.generated_names && Boolean(mySeat()) && needsName();

/** All that this player may set between races.
 * @param {Room} room @param {Game} game @param {Game[]} games @param {() => void} exit */
export const ownSettings = (room, game, games, exit) => html`
  ${asksName(room) ? nothing : nameForm()} ${isHost() ? hostSettings(room, game, games) : watchSwitch(room)}
  <div class="row apart">
    ${isHost() ? projectorLink(room) : nothing}${button(t("Leave room"), exit, { look: "quiet" })}
  </div>
`;

/** @param {Room} room */
export const inviteCard = (room) =>
  room.code_changed
    ? nothing
    : html`
  <section class="card stack invite" aria-label=${t("Invite")}>
    ${invitation(room)} ${reachWarning(room)}
    <div class="row">${inviteButtons(room)} ${isHost() ? newCodeButton() : nothing}</div>
  </section>
`;

/** "Host a class or event" leads here, whether that is for now or for another day. @param {Room} room */
const mayBeForLater = ({ unlisted, count }) => isHost() && unlisted && !count;

const laterCard = () => html`
  <section class="card row apart">
    <p>${t("Is it for another day?")}</p>
    ${scheduleLink()}
  </section>
`;

const awaiting = () => html`
  <p class="awaiting" role="status">${mySeat() ? t("You are in. The host starts the race.") : t("You are watching. The host starts the race.")}</p>
`;

/** @type {Scene} */
export function lobby(root, { games, signal, setTitle, exit }) {
  saveNameOnLeaving(signal);
  const lesson = makeLobbyLesson(signal);
  const roster = makeRoster();
  return (room, game) => {
    setTitle(t("{{game}} lobby", { game: game.title }));
    const page = html`
      <div class="stack">
        <header class="card lobby-header">
          ${gamePicture(game)}
          <div>
            <h1>${game.title}</h1>
            <p class="muted">${game.blurb}</p>
            <p class="small">
              ${plural(room.count, "{{count}} racer, {{time}}.", "{{count}} racers, {{time}}.", { time: duration(room.seconds) })}
              ${unrankedNote(room)}
              <a href=${address("learn", { game: game.id })}>${t("How to play")}</a>
            </p>
            ${privacyNote(room)}
          </div>
          ${isHost() ? startButton(t("Start race")) : awaiting()}
        </header>
        <div class="columns">
          <div class="stack">
            ${mayBeForLater(room) ? laterCard() : nothing}
            ${isHost() ? inviteCard(room) : nothing} ${asksName(room) ? namePrompt() : nothing} ${lesson(game)}
            <section class="card stack" aria-label=${t("Settings")}>${ownSettings(room, game, games, exit)}</section>
          </div>
          <div class="stack">
            <section class="card stack">${roster(room, game.ranked)}</section>
            ${isHost() ? nothing : inviteCard(room)}
          </div>
        </div>
      </div>
    `;
    draw(page, root);
  };
}

/** @type {Scene} */
export function matchmaking(root, { signal, setTitle, exit }) {
  const roster = makeRoster();
  followClock(signal);
  return (room, game) => {
    const seconds = Math.max(0, Math.ceil(((room.gathers_until ?? 0) - serverNow()) / 1000));
    setTitle(t("Finding rivals"));
    const page = html`
      <div class="card stack matchmaking">
        ${gamePicture(game)}
        <h1>${t("Finding rivals…")}</h1>
        <p><strong>${game.title}.</strong> ${game.blurb}</p>
        <p class="muted number" role="timer">
          ${seconds ? plural(seconds, "Bots take the empty seats in {{count}} second.", "Bots take the empty seats in {{count}} seconds.") : t("Here we go.")}
        </p>
        ${roster(room)} ${privacyNote(room)} ${button(t("Cancel"), exit, { look: "quiet" })}
      </div>
    `;
    draw(page, root);
  };
}
