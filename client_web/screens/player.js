// A player's public page.

import { games, get } from "../core/api.js";
import { plural, t } from "../core/i18n.js";
import { eventsCard } from "../events/list.js";
import { icon } from "../ui/icons.js";
import { moderateButton } from "../ui/moderation.js";
import { draw } from "../ui/page.js";
import { empty, programBadge } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { bestsCard, gameAmong, historyList, ratingsCard } from "./profile.js";

/** @param {number} days */
const streak = (days) => html`
  <p class="streak">
    ${icon("flame")}
    <span><strong>${plural(days, "{{count}} day", "{{count}} days")}</strong> ${t("Daily streak")}</span>
  </p>
`;

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { id, signal, setTitle }) {
  // Without the visitor's token, so that their own page is as others see it.
  const [all, profile] = await Promise.all([games(), get("players/{player}", { player: id })]);
  const gameOf = gameAmong(all);
  const events = eventsCard({ player: id, show: "finished" }, signal);
  setTitle(profile.name);

  function redraw() {
    const cards = [
      profile.ratings.length && ratingsCard(profile, gameOf),
      profile.bests.length && bestsCard(profile, gameOf),
    ].filter(Boolean);
    const page = html`
      <div class="stack my-page">
        <header class="dark-panel my-banner">
          <div>
            <p class="eyebrow">${t("Player")} ${programBadge(profile)}</p>
            <h1><bdi translate="no">${profile.name}</bdi></h1>
          </div>
          ${profile.streak ? streak(profile.streak) : nothing}
          ${moderateButton({ player: id, name: profile.name }, () => location.reload())}
        </header>
        ${events}
        <div class="columns">
          ${cards.length ? html`<div class="stack">${cards}</div>` : nothing}
          <section class="card stack tight">
            <h2>${t("History")}</h2>
            ${profile.history.length ? historyList(profile, gameOf, { root, redraw }) : empty("flag", t("No public races yet."))}
          </section>
        </div>
      </div>
    `;
    draw(page, root);
  }
  redraw();
}
