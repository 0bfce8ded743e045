// An event's page, from the moment it is made until long after its end.

import { address, games, get } from "../core/api.js";
import { everyTick, observeDate, serverDate } from "../core/clock.js";
import { request, status } from "../core/connection.js";
import { t } from "../core/i18n.js";
import { confirmLeavingRace } from "../core/membership.js";
import { authorization, me, watchMe } from "../core/player.js";
import { isRacing, roomState } from "../core/room-state.js";
import { navigate } from "../core/router.js";
import { comingCard, roundsCard, tableCard } from "../events/cards.js";
import { hostCard } from "../events/hosting.js";
import { champions, teamsCard } from "../events/tables.js";
import { hasResult, ownRow, teamChoice } from "../events/teams.js";
import { roundOf, startTime, timeLeft } from "../events/words.js";
import { button, mainButton } from "../ui/actions.js";
import { download } from "../ui/download.js";
import { moderateEventButton } from "../ui/moderation.js";
import { namePrompt, saveNameOnLeaving } from "../ui/name-prompt.js";
import { draw } from "../ui/page.js";
import { copyButton, publicLink } from "../ui/share.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { EventPage } from "../core/protocol.js" */

const REFRESH_EVERY = 15_000;
const AWAIT_ROOM_EVERY = 2000;
const HIDDEN_REFRESH_EVERY = 300_000;

/** The rooms that this tab has been in. Coming back from one to its event does not lead in again. @type {Set<string>} */
const visited = new Set();

/** @param {EventPage} event */
const isOver = ({ phase }) => phase === "finished" || phase === "cancelled";

/** Whether taking a seat unasked would cost the player nothing, here or in another tab. @param {string} code */
function isFreeToEnter(code) {
  const { room, otherSeat } = roomState;
  if (status !== "online" || visited.has(code) || isRacing() || room?.mode.hosted) return false;
  return !otherSeat?.racing && otherSeat?.room !== code;
}

/** @param {EventPage} event @param {number} left Until the start. */
function state(event, left) {
  const played = event.rounds.filter(({ race }) => race).length;
  if (event.phase === "finished") return champions(event.standings, event.teams);
  if (event.missed)
    return html`<p class="event-state">${t("This event was missed: no race began within an hour of its start.")}</p>`;
  if (event.phase === "cancelled") return html`<p class="event-state">${t("The host has cancelled this event.")}</p>`;
  if (event.phase === "running") return html`<p class="event-state">${roundOf(played + 1, event.rounds.length)}</p>`;
  if (left <= 0) return html`<p class="event-state">${t("It starts as soon as a racer is here.")}</p>`;
  return html`
    <div>
      <p class="eyebrow">${t("Time until the start")}</p>
      <p class="event-countdown" role="timer">${timeLeft(left)}</p>
    </div>
  `;
}

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { id, signal, setTitle }) {
  const read = () => get("events/{event}", { event: id }, authorization());
  let [event, all] = await Promise.all([read(), games()]);
  let triedAt = performance.now();
  let shownSecond = NaN;
  const link = () => publicLink(`e/${event.event}`);
  observeDate(event.now);
  if (roomState.room) visited.add(roomState.room.room);

  async function reload() {
    const askedAt = performance.now();
    triedAt = askedAt;
    try {
      const answer = await read();
      if (askedAt !== triedAt) return;
      event = answer;
      observeDate(event.now);
    } catch {
      return; // What is shown stays, and the next try is soon.
    }
    show();
  }

  /** @param {string} code */
  function goInto(code) {
    visited.add(code);
    navigate(`r/${code}`);
  }

  async function signUp() {
    if (event.room && !(await confirmLeavingRace())) return;
    await request({ type: "join_event", event: event.event });
    await joined();
  }

  async function joined() {
    await reload();
    if (event.room && !signal.aborted) goInto(event.room);
  }

  const withdraw = () => request({ type: "leave_event", event: event.event }).then(reload);
  const saveCalendar = () => download(address(`api/events/${event.event}/calendar.ics`, { url: link() }));

  function actions() {
    if (event.next) return html`<a class="button primary big" href="e/${event.next}">${t("Go to the next one")}</a>`;
    if (isOver(event)) return nothing;
    const { room } = event;
    if (!ownRow(event))
      return html`${mainButton(room ? t("Join the event") : t("Sign up"), signUp)} ${teamChoice(event, joined)}`;
    if (room) return mainButton(t("Go to the room"), () => goInto(room));
    return html`
      <p role="status">${t("You are signed up. Have this page open at the start, and it takes you into the race.")}</p>
      ${teamChoice(event, reload)}
    `;
  }

  function show() {
    if (signal.aborted) return;
    const { club, title, starts_at, weekly_in, phase } = event;
    setTitle(title);
    const racers = hasResult(event) ? html`${teamsCard(event, false)} ${tableCard(event)}` : comingCard(event, reload);
    const page = html`
      <div class="stack event-page">
        <header class="dark-panel event-banner">
          <div class="stack tight">
            <p class="eyebrow">
              ${club ? html`<a href="clubs/${club.club}"><bdi translate="no">${club.name}</bdi></a>` : t("Event")}
              ${weekly_in ? html`<span class="badge">${t("Every week")}</span>` : nothing}
            </p>
            <h1><bdi translate="no">${title}</bdi></h1>
            <p><time datetime=${new Date(starts_at).toISOString()}>${startTime(starts_at)}</time></p>
          </div>
          <div class="stack">${state(event, starts_at - serverDate())} ${actions()}</div>
        </header>
        ${ownRow(event) && !isOver(event) ? namePrompt() : nothing}
        <div class="row event-actions">
          ${copyButton(t("Copy link"), link())}
          ${phase === "scheduled" ? button(t("Add to calendar"), saveCalendar, { picture: "calendar" }) : nothing}
          ${phase === "scheduled" && ownRow(event) ? button(t("I cannot come"), withdraw, { look: "quiet" }) : nothing}
          ${event.room && !ownRow(event) ? html`<a class="button quiet" href=${address(`r/${event.room}`, { view: "projector" })}>${t("Watch")}</a>` : nothing}
          ${moderateEventButton(event, reload)}
        </div>
        <div class="columns">
          ${phase === "cancelled" && !hasResult(event) ? nothing : html`<div class="stack">${racers}</div>`}
          <div class="stack">
            ${roundsCard(event, all)} ${event.host === me.player && !isOver(event) ? hostCard(event, reload) : nothing}
          </div>
        </div>
      </div>
    `;
    draw(page, root);
  }

  function tick() {
    if (isOver(event)) return;
    if (event.room && ownRow(event) && isFreeToEnter(event.room)) return goInto(event.room);
    const usual = document.hidden ? HIDDEN_REFRESH_EVERY : REFRESH_EVERY;
    if (performance.now() - triedAt > (!event.room && serverDate() >= event.opens_at ? AWAIT_ROOM_EVERY : usual))
      reload();
    const second = Math.ceil((event.starts_at - serverDate()) / 1000);
    if (second !== shownSecond && !document.hidden) show();
    shownSecond = second;
  }

  show();
  saveNameOnLeaving(signal);
  everyTick(tick, signal);
  watchMe(reload, signal);
  // A device that slept has lost time.
  document.addEventListener("visibilitychange", () => document.hidden || reload(), { signal });
}
