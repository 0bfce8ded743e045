// The race, for a watcher, a latecomer, or a racer who has finished and follows the others.

import { t } from "../core/i18n.js";
import { isHost, mySeat, roomState, spectate } from "../core/room-state.js";
import { button } from "../ui/actions.js";
import { saveNameOnLeaving } from "../ui/name-prompt.js";
import { draw } from "../ui/page.js";
import { html, nothing } from "../vendor/lit-html.js";
import { commentary } from "./commentary.js";
import { endButton, newCodeButton, projectorLink } from "./controls.js";
import { nameForm } from "./lobby.js";
import { followClock, raceClock, timing } from "./race-clock.js";
import { makeRanking } from "./ranking.js";
import { makeRivalBoards } from "./rival-boards.js";
import { makeRoster } from "./roster.js";
import { lockSwitch, watchSwitch } from "./settings.js";

/** @type {import("./scenes.js").Scene} */
export function watch(root, { signal, setTitle, exit }) {
  saveNameOnLeaving(signal);
  const ranking = makeRanking(20);
  const roster = makeRoster();
  const boards = makeRivalBoards(signal, roomState.spectating ? 1 : 2);
  const news = commentary(signal);
  followClock(signal);
  return (room, game) => {
    const { countdown } = timing(room);
    const { hosted } = room.mode;
    const live = room.show_boards && room.phase === "racing";
    const ownBoard = roomState.spectating
      ? button(t("My board"), () => spectate(false), { picture: "person", look: "quiet small" })
      : nothing;
    setTitle(t("Watching {{game}}", { game: game.title }));
    const page = html`
      <div class="stack narrow watching ${room.show_boards ? "with-boards" : ""}">
        <header class="row apart">
          <h1>${game.title}</h1>
          ${countdown ? html`<p class="clock" role="timer">${t("Starts in {{n}}", { n: countdown })}</p>` : raceClock(room)}
        </header>
        <p class="muted" role="status">
          ${mySeat() && !roomState.spectating && room.mode.has_next_round ? t("This race began before you came. You are in the next one.") : t("You are watching.")}
        </p>
        <div class="stack ${live ? "watching-live" : ""}">
          ${live ? boards(room, game, ownBoard) : nothing}
          <div class="stack tight">${news} ${ranking(room)}</div>
        </div>
        <section class="card stack" aria-label=${t("Settings")}>
          ${
            hosted
              ? html`${mySeat() ? nameForm() : nothing}
                  <div class="settings">${watchSwitch(room)} ${isHost() ? lockSwitch(room) : nothing}</div>`
              : nothing
          }
          <div class="row">
            ${isHost() ? html`${endButton()} ${projectorLink(room)} ${newCodeButton()}` : nothing}
            ${button(t("Leave room"), exit, { look: "quiet" })}
          </div>
        </section>
        ${isHost() ? html`<section class="card stack">${roster(room)}</section>` : nothing}
      </div>
    `;
    draw(page, root);
  };
}
