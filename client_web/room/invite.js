// How others get in: the code, the QR code and the link. A streamer's page holds none of them.

import { address } from "../core/api.js";
import { rich, t } from "../core/i18n.js";
import { refresh } from "../core/room-state.js";
import { store, stored } from "../core/storage.js";
import { icon } from "../ui/icons.js";
import { copyButton, onlyThisComputer, publicLink } from "../ui/share.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Room } from "../core/protocol.js" */

/** @param {Room} room */
const inviteLink = (room) => publicLink(`r/${room.room}`);

/** @param {string} url */
const qrCode = (url) => html`<img class="qr" src=${address("api/qr", { url })} alt=${t("QR code of the invite")} />`;

/** @param {Room} room */
export function invitation(room) {
  if (room.code_changed)
    return html`<p class="code-hidden">${icon("hidden")} ${t("The host has changed the code")}</p>`;
  if (stored().streamer) return html`<p class="code-hidden">${icon("hidden")} ${t("The code is hidden")}</p>`;
  const link = inviteLink(room);
  return html`
    <div class="invitation">
      <div>
        <p class="eyebrow">${t("Room code")}</p>
        <p class="code" translate="no">${room.room}</p>
        <p class="invite-link" translate="no">${link}</p>
      </div>
      ${onlyThisComputer(link) ? nothing : qrCode(link)}
    </div>
  `;
}

/** For whoever arrives once the large invitation has gone. @param {Room} room */
export const smallCode = (room) =>
  stored().streamer || room.code_changed || !room.mode.has_next_round
    ? nothing
    : html`<p class="small-code">${t("Room code")} <strong translate="no">${room.room}</strong></p>`;

/** @param {Room} room */
export const reachWarning = (room) =>
  onlyThisComputer(inviteLink(room))
    ? html`<p class="small reach">
        ${rich("This link works only on this computer. To let phones in, start the server with {{option}}.", { option: html`<code>--host 0.0.0.0</code>` })}
      </p>`
    : nothing;

/** @param {Room} room */
export function inviteButtons(room) {
  const { streamer } = stored();
  const toggle = () => {
    store({ streamer: !streamer });
    refresh();
  };
  return html`
    ${copyButton(t("Copy invite"), inviteLink(room))}
    <button class="button quiet small" title=${t("Streamer mode")} @click=${toggle}>
      ${icon("hidden")} ${streamer ? t("Show code") : t("Hide code")}
    </button>
  `;
}
