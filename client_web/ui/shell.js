// What is around every screen: the masthead, and notices about the connection and the player's seat.

import { listen, status } from "../core/connection.js";
import { t } from "../core/i18n.js";
import { askToLeave, roomPath } from "../core/membership.js";
import { asset } from "../core/network.js";
import { dismissNotice, me, watchMe } from "../core/player.js";
import { isRacing, roomState, watchRoomState } from "../core/room-state.js";
import { screenName, watchAddress } from "../core/router.js";
import { site } from "../core/site.js";
import { html, nothing } from "../vendor/lit-html.js";
import { icon } from "./icons.js";
import { languageSwitch } from "./language-switch.js";
import { draw, find } from "./page.js";
import { playerName } from "./widgets.js";

/** @import { ClubRoom } from "../core/protocol.js" */

/** @param {string} screen */
const current = (screen) => (screenName() === screen ? "page" : "false");

const masthead = () => html`
  <nav aria-label=${t("Site")}>
    <a class="brand" href="./" aria-current=${current("home")}
      ><img src=${asset("logo.svg")} alt="" width="40" height="40" /><bdi translate="no">${site.name}</bdi></a
    >
    <a href="daily" aria-current=${current("daily")}>${icon("calendar")}<span class="label">${t("Daily")}</span></a>
    <a href="leaderboard" aria-current=${current("leaderboard")}
      >${icon("trophy")}<span class="label">${t("Leaderboard")}</span></a
    >
    <a href="me" aria-current=${current("me")}>
      ${icon("person")}<span class="label"><span class="visually-hidden">${t("My page:")} </span>${playerName(me.name)}</span>
    </a>
  </nav>
`;

const footer = () => html`
  <a href="privacy">${site.contact ? t("Privacy and contact") : t("Privacy")}</a> ${languageSwitch()}
`;

function problem() {
  if (status === "blocked") {
    return t(
      "The site answers, but its WebSocket is blocked, so you cannot race. Try another network, or ask the site's operator to let WebSockets through the proxy.",
    );
  }
  if (status === "offline")
    return roomState.position?.done === false
      ? t("Connection lost. Reconnecting… Your moves are kept.")
      : t("Connection lost. Reconnecting…");
  return roomState.outage || roomState.moveError;
}

function returnBanner() {
  const { room, otherSeat } = roomState;
  const place = room ?? otherSeat;
  if (!place || screenName() === "room" || screenName() === "embed") return nothing;
  if (room?.phase === "finished" && !room.mode.has_next_round) return nothing;
  const racing = room ? isRacing() : otherSeat?.racing;
  return html`
    <div class="banner">
      ${racing ? t("Your race is on.") : t("You are still in a room.")}
      <a class="button small" href=${roomPath(place)}>${racing ? t("Back to your race") : t("Return")}</a>
      ${room && !racing ? html`<button class="button small quiet" @click=${askToLeave}>${t("Leave")}</button>` : nothing}
    </div>
  `;
}

function ownRoomBanner() {
  if (!roomState.ownRoom || screenName() === "embed" || isRacing()) return nothing;
  return html`
    <div class="banner">
      ${t("Your room is still open.")}
      <a class="button small" href="r/${roomState.ownRoom}">${t("Back to your room")}</a>
    </div>
  `;
}

/** The newest room that has opened in one of the player's clubs. @type {ClubRoom | undefined} */
let clubRoom;
const CLUB_ROOM_SHOWN_FOR = 5 * 60_000;

/** @param {ClubRoom} [opened] */
function showClubRoom(opened) {
  clubRoom = opened;
  drawBanners();
}

function clubRoomBanner() {
  if (roomState.room?.room === clubRoom?.room) clubRoom = undefined;
  const busy = isRacing() || screenName() === "embed" || (screenName() === "room" && roomState.watching);
  if (!clubRoom || busy) return nothing;
  const dismiss = () => showClubRoom();
  return html`
    <div class="banner">
      ${t("A room is open in {{club}}.", { club: clubRoom.name })}
      <a class="button small" href="r/${clubRoom.room}" @click=${() => setTimeout(dismiss)}>${t("Join")}</a>
      <button class="button small quiet" @click=${dismiss}>${t("Dismiss")}</button>
    </div>
  `;
}

const notice = () => html`
  <p class="banner">${me.notice} <button class="button small" @click=${dismissNotice}>${t("Dismiss")}</button></p>
`;

const banners = () => html`
  <div role="status">
    ${problem() ? html`<p class="banner warning">${problem()}</p>` : nothing} ${me.notice ? notice() : nothing}
    ${returnBanner()} ${clubRoomBanner()} ${ownRoomBanner()}
  </div>
`;

const drawBanners = () => draw(banners(), find(document, ".banners"));

export function startShell() {
  find(document, ".banners").setAttribute("aria-label", t("Notices"));
  draw(footer(), find(document, ".site-footer"));
  const update = () => {
    draw(masthead(), find(document, ".masthead"));
    drawBanners();
  };
  listen("club_room", (opened) => {
    showClubRoom(opened);
    setTimeout(() => clubRoom === opened && showClubRoom(), CLUB_ROOM_SHOWN_FOR);
  });
  listen("status", update);
  watchMe(update);
  watchRoomState(update);
  watchAddress(update);
}
