// What an event's host can do on its page.

import { address } from "../core/api.js";
import { request } from "../core/connection.js";
import { t } from "../core/i18n.js";
import { attempt, button, confirmed } from "../ui/actions.js";
import { icon } from "../ui/icons.js";
import { html, nothing } from "../vendor/lit-html.js";
import { chosenTime, timeField } from "./time-field.js";

/** @import { EventPage, EventStanding } from "../core/protocol.js" */

/** @param {EventPage} event @param {EventStanding} racer @param {() => unknown} changed */
export function removeButton({ event }, { player, name }, changed) {
  async function remove() {
    const question = t("Remove {{name}} from the event?", { name });
    if (await confirmed(question, t("They cannot sign up again."), t("Remove")))
      await request({ type: "remove_from_event", event, player }).then(changed);
  }
  return button("", remove, { picture: "close", look: "quiet small square", name: t("Remove {{name}}", { name }) });
}

/** @param {EventPage} page @param {() => unknown} changed */
export function hostCard({ event, phase, starts_at, weekly_in, room }, changed) {
  const move = attempt(({ target }) => {
    const chosen = chosenTime(new FormData(/** @type {HTMLFormElement} */ (target)));
    return request({ type: "move_event", event, starts_at: chosen }).then(changed);
  });

  async function startNow() {
    if (
      await confirmed(t("Start the event now?"), t("Whoever is not here yet races from a later round."), t("Start now"))
    )
      await request({ type: "move_event", event }).then(changed);
  }

  /** @param {string} label @param {boolean} this_week_only */
  const cancelButton = (label, this_week_only) => {
    async function cancel() {
      if (await confirmed(t("Cancel the event?"), t("This cannot be undone."), label))
        await request({ type: "cancel_event", event, this_week_only }).then(changed);
    }
    return button(label, cancel, { look: "danger" });
  };

  const moveForm = html`
    <form class="stack tight" @submit=${move}>
      ${timeField(starts_at)}
      ${weekly_in ? html`<p class="small muted">${t("Later weeks keep the usual time.")}</p>` : nothing}
      <div class="row">
        <button class="button">${t("Move the start")}</button>
        <button class="button" type="button" @click=${attempt(startNow)}>${icon("play")} ${t("Start now")}</button>
      </div>
      <p class="problem" role="alert"></p>
    </form>
  `;
  const roomLinks = html`
    <div class="row">
      <a class="button" href="r/${room}">${icon("people")} ${t("Controls")}</a>
      <a class="button" href=${address(`r/${room}`, { view: "projector" })}>${icon("screen")} ${t("Projector")}</a>
    </div>
  `;
  return html`
    <section class="card stack">
      <h2>${t("You are the host")}</h2>
      ${room ? roomLinks : html`<p class="small muted">${t("The event runs by itself, even if you are not there.")}</p>`}
      ${phase === "scheduled" ? moveForm : nothing}
      <div class="row">
        ${weekly_in ? cancelButton(t("Cancel this week"), true) : nothing}
        ${cancelButton(weekly_in ? t("Cancel all weeks") : t("Cancel the event"), false)}
      </div>
    </section>
  `;
}
