// A player's name, their way to another device, and their way out.

import { t } from "../core/i18n.js";
import { erase, me, newRecoveryCode, recover, rename } from "../core/player.js";
import { html } from "../vendor/lit-html.js";
import { attempt, confirmed, dialog, textForm } from "./actions.js";
import { announce, find } from "./page.js";
import { copyButton } from "./share.js";

/** @param {string} name */
async function changeName(name) {
  await rename(name);
  announce(t("Your name is now {{name}}.", { name: me.name }));
}

async function showRecoveryCode() {
  const code = await newRecoveryCode();
  const body = () => html`
    <p class="recovery-code" translate="no" dir="ltr">${code}</p>
    <p class="small">
      ${t("Enter it on “My page” on the other device. Keep it to yourself: whoever has it can play as you. It is shown only this once.")}
    </p>
    <div class="row">
      ${copyButton(t("Copy the code"), code, "primary")}
      <form method="dialog"><button class="button">${t("Done")}</button></form>
    </div>
  `;
  await dialog(t("Your recovery code"), body);
}

/** @param {string} code @param {boolean} hasHistory */
async function enterRecoveryCode(code, hasHistory) {
  const loss = t(
    "This browser leaves its present player and their races behind. Only a recovery code of their own can bring them back.",
  );
  if (hasHistory && !(await confirmed(t("Switch to another player?"), loss, t("Switch")))) return;
  await recover(code.trim());
  /** @type {HTMLFormElement} */ (find(document, ".recovery form")).reset();
  scrollTo(0, 0);
  announce(t("Welcome back, {{name}}.", { name: me.name }));
}

async function eraseMe() {
  const loss = t(
    "Your name, races, ratings and streak go from every page and leaderboard, on all your devices. This cannot be undone.",
  );
  if (!(await confirmed(t("Erase your name and history?"), loss, t("Erase for good")))) return;
  await erase();
  scrollTo(0, 0);
  announce(t("Erased. You carry on as a new player."));
}

export const nameCard = () => html`
  <section class="card stack tight">
    <h2>${t("Name")}</h2>
    ${textForm({ label: t("Your name"), verb: t("Change"), value: me.name }, changeName)}
  </section>
`;

/** @param {boolean} hasHistory Whether there is something to lose by becoming another player. */
export const recoveryCard = (hasHistory) => html`
  <section class="card stack recovery">
    <h2>${t("Another device")}</h2>
    <p class="small muted">
      ${t("A recovery code brings your name, streak and history to another browser. A new code replaces the last.")}
    </p>
    <button class="button" @click=${attempt(showRecoveryCode)}>${t("Get a recovery code")}</button>
    ${textForm({ label: t("Have a code? Enter it here"), verb: t("Recover") }, (code) => enterRecoveryCode(code, hasHistory))}
  </section>
`;

export const eraseCard = () => html`
  <section class="card stack">
    <h2>${t("Erase")}</h2>
    <p class="small muted">${t("Takes your name and your runs off this server, for good.")}</p>
    <button class="button danger" @click=${attempt(eraseMe)}>${t("Erase my name and history")}</button>
  </section>
`;
