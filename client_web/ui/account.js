// A player's name, the way to another player, and their way out.

import { t } from "../core/i18n.js";
import { erase } from "../core/player.js";
import { html } from "../vendor/lit-html.js";
import { attempt, confirmed } from "./actions.js";
import { nameField } from "./name-prompt.js";
import { announce } from "./page.js";
import { switchPlayerButton } from "./switch-player.js";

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
    ${nameField(t("Change"))}
    <div>${switchPlayerButton()}</div>
  </section>
`;

export const eraseCard = () => html`
  <section class="card stack">
    <h2>${t("Erase")}</h2>
    <p class="small muted">${t("Takes your name and your runs off this server, for good.")}</p>
    <button class="button danger" @click=${attempt(eraseMe)}>${t("Erase my name and history")}</button>
  </section>
`;
