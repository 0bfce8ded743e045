// What a moderator sees beside a player or a race. The server checks the role again.

import { request } from "../core/connection.js";
import { t } from "../core/i18n.js";
import { me } from "../core/player.js";
import { html, nothing } from "../vendor/lit-html.js";
import { attempt, button, confirmed, dialog, textForm } from "./actions.js";
import { icon } from "./icons.js";
import { announce } from "./page.js";

/**
 * @import { Moderate } from "../core/protocol.js"
 * @typedef {{player: string, name: string, race?: string | null}} Subject
 */

/** @param {Moderate["action"]} action @param {string} target @param {string} [name] */
const moderate = (action, target, name) => request({ type: "moderate", action, target, name });

/** @param {Subject} subject */
async function rename({ player, name }) {
  /** @param {() => void} close */
  const body = (close) => {
    /** @param {string} [typed] */
    async function replace(typed) {
      const done = await moderate("rename", player, typed);
      announce(t("Renamed to {{name}}.", { name: done.name ?? "" }));
      close();
    }
    return html`
      <p class="small">${t("The name changes in past races too, and the player cannot change it back.")}</p>
      ${textForm({ label: t("New name"), verb: t("Rename") }, replace)}
      <div class="row apart">
        ${button(t("Cancel"), close)} ${button(t("Give a generated name"), replace, { look: "primary" })}
      </div>
    `;
  };
  await dialog(t("Rename {{name}}", { name }), body);
}

/** The row leaves the leaderboard, so this is the moment to take a slip of the thumb back.
 * @param {string} done @param {"unban" | "unvoid"} undo @param {string} target */
async function offerUndo(done, undo, target) {
  const body = () => html`
    <form method="dialog" class="row apart">
      <button class="button" value="undo">${t("Undo")}</button>
      <button class="button primary" value="" autofocus>${t("Done")}</button>
    </form>
  `;
  if (await dialog(done, body)) await moderate(undo, target);
}

/** @param {Subject} subject */
async function ban({ player, name }) {
  const effect = t("They leave every leaderboard and rating, and cannot join quick matches.");
  if (!(await confirmed(t("Ban {{name}}?", { name }), effect, t("Ban")))) return;
  await moderate("ban", player);
  await offerUndo(t("{{name}} is banned.", { name }), "unban", player);
}

/** @param {string} race */
async function voidRace(race) {
  const effect = t("It then counts for nobody who was in it. Its replay stays.");
  if (!(await confirmed(t("Void this race?"), effect, t("Void")))) return;
  await moderate("void", race);
  await offerUndo(t("The race is void."), "unvoid", race);
}

/** @param {Subject} subject @returns {Promise<boolean>} Whether anything may have changed. */
async function chooseAction(subject) {
  const { player, name, race } = subject;
  const body = () => html`
    <form method="dialog" class="stack tight">
      <button class="button" value="rename">${t("Rename")}</button>
      <button class="button danger" value="ban">${t("Ban")}</button>
      ${race ? html`<button class="button danger" value="void">${t("Void")}</button>` : nothing}
      <div class="row apart">
        <button class="button quiet small" value="unban">${t("Lift a ban")}</button>
        ${race ? html`<button class="button quiet small" value="unvoid">${t("Count the race again")}</button>` : nothing}
      </div>
      <button class="button" value="">${t("Cancel")}</button>
    </form>
  `;
  const action = await dialog(t("Moderate {{name}}", { name }), body);
  if (action === "rename") await rename(subject);
  if (action === "ban") await ban(subject);
  if (action === "unban") await moderate(action, player);
  if (action === "void" && race) await voidRace(race);
  if (action === "unvoid" && race) await moderate(action, race);
  return Boolean(action);
}

/** Nothing, unless this player is a moderator. @param {Subject} subject @param {() => unknown} reload */
export const moderateButton = (subject, reload) =>
  me.moderator
    ? html`<button
        class="button quiet square moderate"
        aria-label=${t("Moderate {{name}}", { name: subject.name })}
        @click=${attempt(async () => (await chooseAction(subject)) && reload())}
      >
        ${icon("more")}
      </button>`
    : nothing;
