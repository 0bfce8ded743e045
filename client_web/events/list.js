// A card of events, for the home page, a club's page and a player's. Its looks are in list.css.

import { address, get } from "../core/api.js";
import { t } from "../core/i18n.js";
import { authorization, me, watchMe } from "../core/player.js";
import { button } from "../ui/actions.js";
import { list, localTime, ordinal } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { draw } from "../ui/page.js";
import { html, nothing } from "../vendor/lit-html.js";
import { labelledName, startTime } from "./words.js";

/** @import { ComingEvent, EventList, FinishedEvent } from "../core/protocol.js" */

const REFRESH_EVERY = 60_000;

/** @param {ComingEvent} event */
function mark({ phase, open, signed_up }) {
  if (phase === "running") return html`<span class="badge hot">${t("Under way")}</span>`;
  if (open) return html`<span class="badge hot">${t("Starting soon")}</span>`;
  return signed_up ? html`<span class="badge">${t("Signed up")}</span>` : nothing;
}

/** @param {ComingEvent} event */
const comingRow = (event) => html`
  <li>
    ${icon("calendar")}
    <div>
      <a href="e/${event.event}"><bdi translate="no">${event.title}</bdi></a>
      <p class="small muted">${startTime(event.starts_at)}</p>
    </div>
    ${mark(event)}
  </li>
`;

/** @param {FinishedEvent} event */
const finishedRow = ({ event, title, starts_at, champions, winning_teams, rank, racers }) => html`
  <li>
    ${icon("trophy")}
    <div>
      <a href="e/${event}"><bdi translate="no">${title}</bdi></a>
      <p class="small muted">${localTime(starts_at)}</p>
      ${champions.length ? html`<p class="small">${t("Champion: {{name}}", { name: list(champions.map(labelledName)) })}</p>` : nothing}
      ${winning_teams.length ? html`<p class="small">${t("Winning team: {{team}}", { team: list(winning_teams) })}</p>` : nothing}
    </div>
    ${rank ? html`<span class="badge">${t("{{place}} of {{of}}", { place: ordinal(rank), of: racers })}</span>` : nothing}
  </li>
`;

/** @param {string} [club] */
export const scheduleLink = (club) =>
  html`<a class="button quiet small" href=${address("new-event", { club })}>${icon("calendar")} ${t("Schedule an event")}</a>`;

/**
 * The events of a club, the public ones of a `player`, or else one's own. It is hidden while it is empty.
 * @param {{club?: string, player?: string, show: "coming" | "finished"}} what
 * @param {AbortSignal} signal
 */
export function eventsCard({ club, player, show: part }, signal) {
  const card = Object.assign(document.createElement("section"), { className: "card event-list", hidden: true });
  /** @type {EventList} */
  let known = { coming: [], finished: [], more: false };
  let whose = "";
  /** @param {number} offset */
  const read = (offset) => get("events", { club, player, offset }, player ? {} : authorization());

  async function older() {
    const { finished, more } = await read(known.finished.length);
    known = { ...known, finished: [...known.finished, ...finished], more };
    show();
  }

  function show() {
    const results = part === "finished";
    card.hidden = !known[part].length;
    const page = html`
      <h2>${results ? t("Event results") : t("Coming events")}</h2>
      <ul>
        ${results ? known.finished.map(finishedRow) : known.coming.map(comingRow)}
      </ul>
      ${results && known.more ? button(t("Show older events"), older) : nothing}
    `;
    draw(page, card);
  }

  async function load() {
    const asking = me.player;
    whose = asking;
    if (!asking && !player) return;
    // The card is an extra on its page, so after a failure it stays as it is until the next try.
    const answer = await read(0).catch(() => null);
    if (!answer || asking !== me.player) return;
    known = answer;
    show();
  }

  if (part === "coming") {
    const timer = setInterval(() => document.hidden || load(), REFRESH_EVERY);
    signal.addEventListener("abort", () => clearInterval(timer));
  }
  watchMe(() => {
    if (whose === me.player) return;
    known = { coming: [], finished: [], more: false };
    card.hidden = true;
    load();
  }, signal);
  load();
  return card;
}
