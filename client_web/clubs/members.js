// A club's invite, its members, and what its owner and anybody else can change.

import { address } from "../core/api.js";
import { request } from "../core/connection.js";
import { t } from "../core/i18n.js";
import { me } from "../core/player.js";
import { navigate } from "../core/router.js";
import { stored } from "../core/storage.js";
import { button, confirmed, dialog, textForm } from "../ui/actions.js";
import { icon } from "../ui/icons.js";
import { copyButton, onlyThisComputer, publicLink } from "../ui/share.js";
import { playerName, programBadge } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * @import { ListedMember, ClubMonth } from "../core/protocol.js"
 * @typedef {() => unknown} Changed Called after a change, to show the club anew.
 */

const closeButton = () => html`<form method="dialog"><button class="button">${t("Close")}</button></form>`;

/** @param {ClubMonth} club */
export function invitation({ code }) {
  const url = publicLink(`c/${code}`);
  const shown = html`
    ${onlyThisComputer(url) ? nothing : html`<img src=${address("api/qr", { url })} alt=${t("QR code of the invite")} />`}
    <p class="eyebrow">${t("Club code")}</p>
    <p class="code" translate="no">${code.replace(/^.{5}/, "$&-")}</p>
    <p class="invite-link" translate="no">${url}</p>
  `;
  return html`
    <div class="club-invitation">
      ${stored().streamer ? html`<p>${icon("hidden")} ${t("The code is hidden")}</p>` : shown}
      ${copyButton(t("Copy invite"), url, "primary")}
    </div>
  `;
}

/** @param {ClubMonth} club */
export const showInvitation = (club) => dialog(t("Invite to the club"), () => [invitation(club), closeButton()]);

/** @param {ClubMonth} club @param {ListedMember} member @param {Changed} changed */
async function manage({ club }, { player, name }, changed) {
  /** @param {(answer?: string) => void} close */
  function choices(close) {
    /** @param {string | null} name */
    const rename = (name) => request({ type: "rename_member", club, player, name }).then(() => close());
    const overOthers = html`
      <button class="button" value="hand_over">${t("Make owner")}</button>
      <button class="button danger" value="remove">${t("Remove")}</button>
    `;
    return html`
      ${textForm({ label: t("Name in this club"), verb: t("Rename"), value: name }, rename)}
      ${button(t("Use their own name"), () => rename(null), { look: "quiet small" })}
      <form method="dialog" class="row">
        ${player === me.player ? nothing : overOthers}
        <button class="button quiet" value="">${t("Close")}</button>
      </form>
    `;
  }
  const choice = await dialog(playerName(name), choices);
  if (choice === "remove") {
    const then = t("They leave the table, and cannot come back until you change the invite.");
    if (await confirmed(t("Remove {{name}}?", { name }), then, t("Remove")))
      await request({ type: "remove_member", club, player });
  } else if (choice === "hand_over") {
    const then = t("You stay a member. Only they can give it back.");
    if (await confirmed(t("Give the club to {{name}}?", { name }), then, t("Make owner")))
      await request({ type: "hand_over_club", club, player });
  }
  await changed();
}

/** @param {ClubMonth} club @param {Changed} changed */
function ownerControls({ club, name }, changed) {
  async function changeInvite() {
    const then = t("The old link and code stop working. Members stay.");
    if (!(await confirmed(t("Change the invite?"), then, t("Change the invite")))) return;
    await request({ type: "new_club_code", club });
    await changed();
  }
  async function close() {
    const then = t("It is gone for every member, for good. Everybody keeps their own scores.");
    if (!(await confirmed(t("Close {{name}}?", { name }), then, t("Close the club")))) return;
    await request({ type: "close_club", club });
    navigate("clubs", { replace: true });
  }
  /** @param {string} name */
  const rename = (name) => request({ type: "rename_club", club, name }).then(changed);
  return html`
    ${textForm({ label: t("The club's name"), verb: t("Rename"), value: name }, rename)}
    <div class="row">${button(t("Change the invite"), changeInvite)} ${button(t("Close the club"), close, { look: "danger" })}</div>
  `;
}

/** @param {ClubMonth} club */
async function leave({ club, name, owner, members }) {
  let then = t("You leave its table. Its invite brings you back, with all your scores.");
  if (members.length === 1) then = t("You are its last member, so it closes.");
  else if (owner === me.player) then = t("The member who has been in it longest becomes its owner.");
  if (!(await confirmed(t("Leave {{name}}?", { name }), then, t("Leave the club")))) return;
  await request({ type: "leave_club", club });
  navigate("clubs", { replace: true });
}

/** @param {ClubMonth} club @param {Changed} changed */
export function membersAndSettings(club, changed) {
  const owns = club.owner === me.player;
  /** @param {ListedMember} member */
  const item = (member) => html`
    <li class="who">
      ${playerName(member.name)} ${programBadge(member)} ${member.player === club.owner ? html`<span class="badge">${t("owner")}</span>` : nothing}
      ${owns ? button(t("Manage"), () => manage(club, member, changed), { look: "quiet small", name: t("Manage {{name}}", { name: member.name }) }) : nothing}
    </li>
  `;
  return html`
    <div class="stack">
      <ul class="lines">${club.members.map(item)}</ul>
      ${owns ? ownerControls(club, changed) : nothing}
      <div class="row">${button(t("Leave the club"), () => leave(club), { look: "danger" })}</div>
    </div>
  `;
}
