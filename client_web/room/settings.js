// A room's settings: the host's, and everybody's choice between racing and watching.

import { request } from "../core/connection.js";
import { t } from "../core/i18n.js";
import { join } from "../core/membership.js";
import { managesPeople, mySeat, standsIn } from "../core/room-state.js";
import { attempt, button, textForm } from "../ui/actions.js";
import { duration } from "../ui/format.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * @import { Configure, Room } from "../core/protocol.js"
 * @import { Game } from "../games/board.js"
 */

const TIMES = [30, 60, 120, 180, 300, 600, 900, 1800, 3600];
const COUNTDOWNS = [3, 5, 10, 30];
const DELAYS = [5, 10, 30, 60, 120];

/** @param {Omit<Configure, "type">} settings */
const configure = (settings) => request({ type: "configure", ...settings });

/**
 * @template {string | number} Value
 * @param {string} label
 * @param {Value} chosen
 * @param {[Value, string][]} options
 * @param {(value: Value) => Promise<unknown>} choose
 */
function menu(label, chosen, options, choose) {
  const change = attempt(({ target }) => {
    const select = /** @type {HTMLSelectElement} */ (target);
    return choose(options[select.selectedIndex][0]).catch((error) => {
      select.value = String(chosen);
      throw error;
    });
  });
  return html`
    <label class="field">
      ${label}
      <select class="input" @change=${change}>
        ${options.map(([value, text]) => html`<option value=${value} .selected=${value === chosen}>${text}</option>`)}
      </select>
    </label>
  `;
}

/** @param {string} label @param {boolean} on @param {(on: boolean) => Promise<unknown>} set */
function checkbox(label, on, set) {
  const change = attempt(({ target }) => {
    const box = /** @type {HTMLInputElement} */ (target);
    return set(box.checked).catch((error) => {
      box.checked = on;
      throw error;
    });
  });
  return html`<label class="check"><input type="checkbox" .checked=${on} @change=${change} />${label}</label>`;
}

/** @param {number[]} seconds @param {number} [usual] @returns {[number, string][]} */
const durations = (seconds, usual) =>
  [...new Set(seconds)]
    .sort((a, b) => a - b)
    .map((value) => [value, value === usual ? t("{{time}} (usual)", { time: duration(value) }) : duration(value)]);

/** @param {Game} game @param {Game[]} games */
const gameMenu = (game, games) =>
  menu(
    t("Game"),
    game.id,
    games.map(({ id, title }) => [id, title]),
    (game) => configure({ game }),
  );

/** @param {Room} room @param {Game} game */
const timeMenu = (room, game) =>
  menu(t("Time"), room.seconds, durations([...TIMES, game.seconds, room.seconds], game.seconds), (seconds) =>
    configure({ seconds }),
  );

/** @param {Room} room */
const countdownMenu = ({ countdown }) =>
  menu(t("Countdown"), countdown, durations([...COUNTDOWNS, countdown]), (countdown) => configure({ countdown }));

/** @param {Room} room */
export const watchSwitch = (room) =>
  room.code_changed ? nothing : checkbox(t("Watch without racing"), !mySeat(), (watch) => join(room.room, watch));

/** @param {Room} room */
export const lockSwitch = (room) =>
  managesPeople()
    ? checkbox(t("Lock the room"), room.locked, (locked) => configure({ locked, allow_watchers: !locked }))
    : nothing;

/** @param {Room} room */
const privacySwitches = (room) => html`
  ${checkbox(t("Keep results unlisted"), room.unlisted, (unlisted) => configure({ unlisted }))}
  ${checkbox(t("Generated names only"), room.generated_names, (generated_names) => configure({ generated_names }))}
`;

/** @param {Room} room */
const programsSwitch = (room) =>
  checkbox(t("Let programs in"), room.allow_programs, (allow_programs) => configure({ allow_programs }));

/** The choices for holding live boards back. @param {number} chosen @returns {[number, string][]} */
export const delays = (chosen) => [[0, t("No delay")], ...durations([...DELAYS, chosen].filter(Boolean))];

/** @param {Room} room */
const boardsSwitch = (room) =>
  checkbox(t("Show racers' boards live"), room.show_boards, (show_boards) => configure({ show_boards }));

/** @param {Room} room */
function boardSettings({ show_boards, board_delay }) {
  if (!show_boards) return nothing;
  return html`
    ${menu(t("Delay"), board_delay, delays(board_delay), (board_delay) => configure({ board_delay }))}
    <p class="small muted">${boardsWarning()}</p>
  `;
}

export const boardsWarning = () =>
  t(
    "Everybody has the same deal, so a racer who can see the projector or a watcher's screen is helped by it. Such races are not ranked.",
  );

/** @param {Room} room @param {Game} game @param {Game[]} games */
export const hostSettings = (room, game, games) => html`
  ${room.schedule ? nothing : html`<div class="settings menus">${gameMenu(game, games)} ${timeMenu(room, game)}</div>`}
  <div class="settings">
    ${watchSwitch(room)} ${lockSwitch(room)} ${standsIn() ? nothing : [privacySwitches(room), boardsSwitch(room)]}
  </div>
  ${standsIn() ? html`<p class="small muted">${t("You stand in until the host is back.")}</p>` : boardSettings(room)}
  <details>
    <summary class="small">${t("More settings")}</summary>
    <div class="stack">
      ${textForm({ label: t("Seed: the same text gives the same deal"), verb: t("Use seed") }, (seed) => configure({ seed }))}
      ${room.seeded ? button(t("Draw a random seed instead"), () => configure({ seed: null })) : nothing}
      ${countdownMenu(room)} ${standsIn() ? nothing : programsSwitch(room)}
    </div>
  </details>
`;
