// What a moderator sees beside a player, a race, a club or an event. The server checks the role again.

import { request } from "../core/connection.js";
import { t } from "../core/i18n.js";
import { me } from "../core/player.js";
import { html, nothing } from "../vendor/lit-html.js";
import { attempt, button, confirmed, dialog, textForm } from "./actions.js";
import { icon } from "./icons.js";
import { announce } from "./page.js";

/**
 * @import { EventPage, Moderate } from "../core/protocol.js"
 * @typedef {{player: string, name: string, race?: string | null}} Subject
 */

/** @param {Moderate["action"]} action @param {string} target @param {string} [name] */
const moderate = (action, target, name) => request({ type: "moderate", action, target, name });

/** @param {Moderate["action"]} action @param {string} target @param {string} name @param {string} effect */
async function rename(action, target, name, effect) {
  /** @param {() => void} close */
  const body = (close) => {
    /** @param {string} [typed] */
    async function replace(typed) {
      const done = await moderate(action, target, typed);
      announce(t("Renamed to {{name}}.", { name: done.name ?? "" }));
      close();
    }
    return html`
      <p class="small">${effect}</p>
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

/** @param {string} name @param {unknown} buttons @returns {Promise<string>} The value of the one chosen. */
const choose = (name, buttons) =>
  dialog(
    t("Moderate {{name}}", { name }),
    () => html`
      <form method="dialog" class="stack tight">
        <button class="button" value="rename">${t("Rename")}</button>
        ${buttons}
        <button class="button quiet" value="">${t("Do nothing")}</button>
      </form>
    `,
  );

/** @param {Subject} subject @returns {Promise<boolean>} Whether anything may have changed. */
async function chooseForPlayer(subject) {
  const { player, name, race } = subject;
  const buttons = html`
    <button class="button danger" value="ban">${t("Ban")}</button>
    ${race ? html`<button class="button danger" value="void">${t("Void")}</button>` : nothing}
    <div class="row apart">
      <button class="button quiet small" value="unban">${t("Lift a ban")}</button>
      ${race ? html`<button class="button quiet small" value="unvoid">${t("Count the race again")}</button>` : nothing}
    </div>
  `;
  const action = await choose(name, buttons);
  if (action === "rename")
    await rename(action, player, name, t("The name changes in past races too, and the player cannot change it back."));
  if (action === "ban") await ban(subject);
  if (action === "unban") await moderate(action, player);
  if (action === "void" && race) await voidRace(race);
  if (action === "unvoid" && race) await moderate(action, race);
  return Boolean(action);
}

/** @param {string} target Its id, or its invite. @param {string} name */
async function chooseForClub(target, name) {
  const close = t("Close the club");
  const action = await choose(name, html`<button class="button danger" value="close">${close}</button>`);
  if (action === "rename") await rename("rename_club", target, name, t("Its owner cannot change it back."));
  if (action === "close" && (await confirmed(t("Close {{name}}?", { name }), t("This cannot be undone."), close)))
    await moderate("close_club", target);
  return Boolean(action);
}

/** @param {EventPage} page */
async function chooseForEvent({ event, title, teams, phase, next }) {
  const cancel = t("Cancel the event");
  const goesOn = phase === "scheduled" || phase === "running" || next;
  const buttons = html`
    ${teams.length ? html`<button class="button" value="teams">${t("Give the teams generated names")}</button>` : nothing}
    ${goesOn ? html`<button class="button danger" value="cancel">${cancel}</button>` : nothing}
  `;
  const action = await choose(title, buttons);
  if (action === "rename") await rename("rename_event", event, title, t("Its host cannot change it back."));
  if (action === "teams") await moderate("rename_teams", event);
  if (action === "cancel" && (await confirmed(t("Cancel the event?"), t("This cannot be undone."), cancel)))
    await moderate("cancel_event", event);
  return Boolean(action);
}

/** Nothing, unless this player is a moderator.
 * @param {string} name @param {() => Promise<boolean>} act @param {() => unknown} reload */
const menuButton = (name, act, reload) =>
  me.moderator
    ? html`<button
        type="button"
        class="button quiet square moderate"
        aria-label=${t("Moderate {{name}}", { name })}
        @click=${attempt(async () => (await act()) && reload())}
      >
        ${icon("more")}
      </button>`
    : nothing;

/** @param {Subject} subject @param {() => unknown} reload */
export const moderateButton = (subject, reload) => menuButton(subject.name, () => chooseForPlayer(subject), reload);

/** @param {string} target Its id, or its invite. @param {string} name @param {() => unknown} reload */
export const moderateClubButton = (target, name, reload) => menuButton(name, () => chooseForClub(target, name), reload);

/** @param {EventPage} event @param {() => unknown} reload */
export const moderateEventButton = (event, reload) => menuButton(event.title, () => chooseForEvent(event), reload);
