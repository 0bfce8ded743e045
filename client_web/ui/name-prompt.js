// Typing one's name, and asking a newcomer for one.

import { t } from "../core/i18n.js";
import { me, note, notes, rename, showNotice } from "../core/player.js";
import { html, nothing } from "../vendor/lit-html.js";
import { textForm } from "./actions.js";
import { announce } from "./page.js";
import { messageOf } from "./widgets.js";

/** What has been typed into a name field and not yet sent. */
let draft = "";

/** @param {Event} event */
function keepDraft({ target }) {
  draft = /** @type {HTMLInputElement} */ (target).value;
}

/** @param {string} name */
async function save(name) {
  draft = "";
  await rename(name);
  note({ askedName: true });
  announce(t("Your name is now {{name}}.", { name: me.name }));
}

/** A name that is still in its field counts when the screen moves on, as when the host starts.
 * @param {AbortSignal} signal */
export function saveNameOnLeaving(signal) {
  const { player } = me;
  draft = "";
  signal.addEventListener("abort", () => {
    if (draft.trim() && draft !== me.name && me.player === player)
      save(draft).catch((error) => showNotice(messageOf(error)));
  });
}

/** @param {string} verb @param {string} [value] */
export const nameField = (verb, value = me.name) =>
  me.naming === "fixed"
    ? html`<p class="small muted">${t("Your name here is {{name}}. It cannot be changed.", { name: me.name })}</p>`
    : html`<div @input=${keepDraft}>${textForm({ label: t("Your name"), verb, value }, save)}</div>`;

export const needsName = () => me.naming === "generated" && !notes().askedName;

function keepGeneratedName() {
  draft = "";
  note({ askedName: true });
}

/** Shown until the player has answered, one way or the other. */
export const namePrompt = () =>
  needsName()
    ? html`
        <section class="card stack tight prompt name-prompt">
          <h2>${t("What should we call you?")}</h2>
          ${nameField(t("Save"), "")}
          <div>
            <button class="button small quiet" @click=${keepGeneratedName}>${t("Stay {{name}}", { name: me.name })}</button>
          </div>
        </section>
      `
    : nothing;
