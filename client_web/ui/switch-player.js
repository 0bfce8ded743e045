// Several people at one computer: each keeps their own player.

import { t } from "../core/i18n.js";
import { forgetPlayer, me, otherPlayers, switchTo } from "../core/player.js";
import { isRacing, roomState } from "../core/room-state.js";
import { html } from "../vendor/lit-html.js";
import { button, confirmed, dialog } from "./actions.js";
import { icon } from "./icons.js";
import { announce } from "./page.js";
import { playerName } from "./widgets.js";

/** @import { KnownPlayer } from "../core/storage.js" */

export const confirmLeavingPlayer = async () =>
  !(isRacing() || roomState.otherSeat?.racing) ||
  confirmed(t("Leave your race?"), t("Its clock keeps running. Switch back to go on with it."), t("Switch"));

/** @param {KnownPlayer} known */
async function forget(known) {
  const loss = t("Their results stay on the site, but only their recovery code can bring them back.");
  if (await confirmed(t("Remove {{name}} from this device?", { name: known.name }), loss, t("Remove")))
    forgetPlayer(known.token);
}

async function choosePlayer() {
  const others = otherPlayers();
  /** @param {KnownPlayer} known @param {number} index */
  const row = ({ name }, index) => html`
    <div class="known-player">
      <button class="button" value="play ${index}">${icon("person")} ${playerName(name)}</button>
      <button class="button quiet square" value="forget ${index}" aria-label=${t("Remove {{name}} from this device", { name })}>
        ${icon("close")}
      </button>
    </div>
  `;
  const body = () => html`
    <p class="small">${t("{{name}} stays on this device, with every race, and can switch back.", { name: me.name })}</p>
    <form method="dialog" class="stack tight">
      ${others.map(row)}
      <div class="row apart">
        <button class="button" value="">${t("Cancel")}</button>
        <button class="button primary" value="new">${t("New player")}</button>
      </div>
    </form>
  `;
  const [action, index] = (await dialog(t("Who is playing?"), body)).split(" ");
  const chosen = others[Number(index)];
  if (action === "forget") return forget(chosen);
  if (!action || !(await confirmLeavingPlayer())) return;
  await switchTo(chosen);
  announce(t("You are now {{name}}.", { name: me.name }));
}

export const switchPlayerButton = (look = "") => button(t("Switch player"), choosePlayer, { picture: "people", look });
