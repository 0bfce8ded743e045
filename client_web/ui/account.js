// A player's name, their way to another device, and their way out.

import { erase, me, newRecoveryCode, recover, rename } from "../core/player.js";
import { html } from "../vendor/lit-html.js";
import { attempt, confirmed, dialog, textForm } from "./actions.js";
import { announce, find } from "./page.js";
import { copyButton } from "./share.js";

/** @param {string} name */
async function changeName(name) {
  await rename(name);
  announce(`Your name is now ${me.name}.`);
}

async function showRecoveryCode() {
  const code = await newRecoveryCode();
  const body = () => html`
    <p class="recovery-code">${code}</p>
    <p class="small">
      Enter it on “My page” on the other device. Keep it to yourself: whoever has it can play as you. It is shown only
      this once.
    </p>
    <div class="row">
      ${copyButton("Copy the code", code, "primary")}
      <form method="dialog"><button class="button">Done</button></form>
    </div>
  `;
  await dialog("Your recovery code", body);
}

/** @param {string} code @param {boolean} hasHistory */
async function enterRecoveryCode(code, hasHistory) {
  const loss =
    "This browser leaves its present player and their races behind. Only a recovery code of their own can bring them back.";
  if (hasHistory && !(await confirmed("Switch to another player?", loss, "Switch"))) return;
  await recover(code.trim());
  /** @type {HTMLFormElement} */ (find(document, ".recovery form")).reset();
  scrollTo(0, 0);
  announce(`Welcome back, ${me.name}.`);
}

async function eraseMe() {
  const loss =
    "Your name, races, ratings and streak go from every page and leaderboard, on all your devices. This cannot be undone.";
  if (!(await confirmed("Erase your name and history?", loss, "Erase for good"))) return;
  await erase();
  scrollTo(0, 0);
  announce("Erased. You carry on as a new player.");
}

export const nameCard = () => html`
  <section class="card stack tight">
    <h2>Name</h2>
    ${textForm({ label: "Your name", verb: "Change", value: me.name }, changeName)}
  </section>
`;

/** @param {boolean} hasHistory Whether there is something to lose by becoming another player. */
export const recoveryCard = (hasHistory) => html`
  <section class="card stack recovery">
    <h2>Another device</h2>
    <p class="small muted">
      A recovery code brings your name, streak and history to another browser. A new code replaces the last.
    </p>
    <button class="button" @click=${attempt(showRecoveryCode)}>Get a recovery code</button>
    ${textForm({ label: "Have a code? Enter it here", verb: "Recover" }, (code) => enterRecoveryCode(code, hasHistory))}
  </section>
`;

export const eraseCard = () => html`
  <section class="card stack">
    <h2>Erase</h2>
    <p class="small muted">Takes your name and your runs off this server, for good.</p>
    <button class="button danger" @click=${attempt(eraseMe)}>Erase my name and history</button>
  </section>
`;
