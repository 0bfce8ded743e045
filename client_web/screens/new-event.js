// Scheduling an event.

import { games } from "../core/api.js";
import { request } from "../core/connection.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { chosenTime, ownZone, timeField } from "../events/time-field.js";
import { boardsWarning, delays } from "../room/settings.js";
import { attempt } from "../ui/actions.js";
import { duration } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { draw } from "../ui/page.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { ListedGame } from "../core/protocol.js" */
/** @typedef {{game: ListedGame, seconds: number}} Round */

const MAX_ROUNDS = 20;
const TIMES = [30, 60, 120, 180, 300, 600];
const PAUSES = [10, 20, 30, 60, 120, 300];
const USUAL_PAUSE = 20;

/** Tomorrow, on the hour. */
function suggestedStart() {
  const start = new Date();
  start.setDate(start.getDate() + 1);
  return start.setMinutes(0, 0, 0);
}

/** @param {number[]} choices @param {number} chosen */
const durations = (choices, chosen) =>
  [...new Set(choices)]
    .sort((a, b) => a - b)
    .map((seconds) => html`<option value=${seconds} .selected=${seconds === chosen}>${duration(seconds)}</option>`);

/** @param {string} name @param {string} label */
const checkbox = (name, label) => html`<label class="check"><input type="checkbox" name=${name} />${label}</label>`;

const boardSettings = () => html`
  <label class="field">
    ${t("Delay")}
    <select class="input" name="delay">
      ${delays(0).map(([seconds, text]) => html`<option value=${seconds}>${text}</option>`)}
    </select>
  </label>
  <p class="small muted">${boardsWarning()}</p>
`;

/** @param {Event} change */
const menuOf = ({ target }) => /** @type {HTMLSelectElement} */ (target);

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { query, setTitle }) {
  setTitle(t("Schedule an event"));
  const ranked = (await games()).filter((game) => game.ranked);
  const club = query.get("club");
  /** @param {ListedGame} game @returns {Round} */
  const roundOf = (game) => ({ game, seconds: game.seconds });
  const families = ranked.filter((game, i) => ranked.findIndex(({ family }) => family === game.family) === i);
  const rounds = families.slice(0, 3).map(roundOf);
  const start = suggestedStart();
  let showsBoards = false;

  /** @param {{target: HTMLInputElement}} change */
  function toggleBoards({ target }) {
    showsBoards = target.checked;
    show();
  }

  /** @param {number} place @param {number} dropped @param {Round[]} added */
  function change(place, dropped, ...added) {
    rounds.splice(place, dropped, ...added);
    show();
  }

  /** @param {Round} round @param {number} place */
  const roundRow = ({ game, seconds }, place) => html`
    <li>
      <select class="input" aria-label=${t("Game of round {{n}}", { n: place + 1 })}
        @change=${(/** @type {Event} */ event) => change(place, 1, roundOf(ranked[menuOf(event).selectedIndex]))}>
        ${ranked.map((each) => html`<option .selected=${each === game}>${each.title}</option>`)}
      </select>
      <select class="input" aria-label=${t("Time of round {{n}}", { n: place + 1 })}
        @change=${(/** @type {Event} */ event) => change(place, 1, { game, seconds: Number(menuOf(event).value) })}>
        ${durations([...TIMES, game.seconds], seconds)}
      </select>
      <button class="button quiet square" type="button" aria-label=${t("Remove round {{n}}", { n: place + 1 })}
        ?disabled=${rounds.length === 1} @click=${() => change(place, 1)}>${icon("close")}</button>
    </li>
  `;

  const create = attempt(async ({ target }) => {
    const form = new FormData(/** @type {HTMLFormElement} */ (target));
    const { event } = await request({
      type: "create_event",
      title: String(form.get("title")),
      starts_at: chosenTime(form),
      rounds: rounds.map(({ game, seconds }) => ({
        game: game.id,
        seconds: seconds === game.seconds ? null : seconds,
      })),
      pause: Number(form.get("pause")),
      teams: String(form.get("teams"))
        .split(/[,،，、]/)
        .filter((name) => name.trim()),
      deal_teams: form.has("deal"),
      club,
      weekly_in: form.has("weekly") ? ownZone() : null,
      unlisted: !form.has("listed"),
      show_boards: showsBoards,
      board_delay: Number(form.get("delay")),
      allow_programs: form.has("programs"),
    });
    navigate(`e/${event}`, { replace: true });
  });

  function show() {
    const page = html`
      <form class="card stack new-event" @submit=${create}>
        <h1>${t("Schedule an event")}</h1>
        <label class="field">
          ${t("Title")}
          <input class="input" name="title" dir="auto" autocomplete="off" maxlength="200" required />
        </label>
        ${timeField(start)} ${club ? checkbox("weekly", t("Repeat every week")) : nothing}
        <div class="stack tight">
          <h2>${t("Rounds")}</h2>
          <ol class="planned-rounds">
            ${rounds.map(roundRow)}
          </ol>
          <button class="button" type="button" ?disabled=${rounds.length === MAX_ROUNDS}
            @click=${() => change(rounds.length, 0, rounds[rounds.length - 1])}>${t("Add a round")}</button>
        </div>
        <label class="field">
          ${t("Pause between rounds")}
          <select class="input" name="pause">${durations(PAUSES, USUAL_PAUSE)}</select>
        </label>
        <label class="field">
          ${t("Teams, if any, with commas between them")}
          <input class="input" name="teams" dir="auto" autocomplete="off" maxlength="400" placeholder=${t("Red, Blue")} />
        </label>
        <div class="stack tight">
          ${checkbox("deal", t("Deal the teams evenly, so that nobody chooses"))}
          ${checkbox("listed", t("Put its races on the public leaderboards"))}
          <label class="check"><input type="checkbox" @change=${toggleBoards} />${t("Show racers' boards live")}</label>
          ${showsBoards ? boardSettings() : nothing}
          ${checkbox("programs", t("Let programs in"))}
        </div>
        <p class="problem" role="alert"></p>
        <button class="button primary big">${icon("calendar")} ${t("Schedule it")}</button>
      </form>
    `;
    draw(page, root);
  }

  show();
}
