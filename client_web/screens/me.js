// My page: streak, bests, ratings and history, and what a player can do about who they are.

import { challengesCard } from "../challenges/received.js";
import { games, get } from "../core/api.js";
import { plural, t } from "../core/i18n.js";
import { authorization, me, watchMe } from "../core/player.js";
import { eventsCard } from "../events/list.js";
import { eraseCard, nameCard } from "../ui/account.js";
import { showFailure } from "../ui/actions.js";
import { icon } from "../ui/icons.js";
import { draw } from "../ui/page.js";
import { latestOnly } from "../ui/records.js";
import { followRecoveryLink, recoveryCard } from "../ui/recovery.js";
import { empty, failure, waiting } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { hostedCard } from "./hosted.js";
import { bestsCard, gameAmong, historyList, ratingsCard } from "./profile.js";

/** @import { Profile } from "../core/protocol.js" */

/** @param {number} days */
const streak = (days) => html`
  <a class="streak" href="daily">
    ${icon("flame")}
    <span
      ><strong>${days ? plural(days, "{{count}} day", "{{count}} days") : t("No streak yet")}</strong>
      ${days ? t("Daily streak") : t("Play the daily to start one")}</span
    >
  </a>
`;

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { signal, setTitle }) {
  setTitle(t("My page"));
  const gameOf = gameAmong(await games());
  /** @param {string} id */
  const titleOf = (id) => gameOf(id).title;
  const nextRequest = latestOnly(signal);
  /** @type {Profile | undefined} */
  let profile;
  /** What is shown until the profile has loaded. @type {unknown} */
  let placeholder;
  /** @type {string | undefined} */
  let whose;
  /** @type {unknown} */
  let hosted;
  const events = eventsCard({ show: "finished" }, signal);
  const challenges = challengesCard(titleOf, signal);

  async function load() {
    const request = nextRequest();
    whose = me.player;
    profile = undefined;
    hosted = whose ? hostedCard(titleOf) : nothing;
    placeholder = waiting(whose ? t("Fetching your races…") : t("Waiting for the server to say who you are…"));
    show();
    if (!whose) return;
    try {
      const answer = await get("players/{player}", { player: whose }, authorization());
      if (!request.aborted) profile = answer;
    } catch (error) {
      if (!request.aborted) placeholder = failure(error, { retry: load });
    }
    show();
  }

  /** @param {Profile} known */
  const history = (known) =>
    known.history.length
      ? historyList(known, gameOf, { root, redraw: show, headers: authorization() })
      : empty(
          "flag",
          t("You have not finished a race yet. Each one is kept here, with its replay."),
          html`<a class="button primary" href="./">${t("Choose a game")}</a>`,
        );

  function show() {
    const page = html`
      <div class="stack my-page">
        <header class="dark-panel my-banner">
          <div>
            <p class="eyebrow">${t("My page")}</p>
            <h1><bdi>${me.name || t("A new player")}</bdi></h1>
          </div>
          ${profile ? streak(profile.streak) : nothing}
        </header>
        <div class="columns">
          <div class="stack">
            ${nameCard()} ${events} ${challenges} ${hosted} ${profile?.bests.length ? bestsCard(profile, gameOf) : nothing}
            ${profile ? ratingsCard(profile, gameOf) : nothing}
          </div>
          <section class="card stack tight">
            <h2>${t("History")}</h2>
            ${profile ? history(profile) : placeholder}
          </section>
        </div>
        <div class="columns">${recoveryCard()} ${eraseCard()}</div>
      </div>
    `;
    draw(page, root);
  }

  watchMe(() => (whose === me.player ? show() : load()), signal);
  load();
  // A second scan changes only the part of the address after "#", which the router takes as a new query.
  const follow = () => void followRecoveryLink().catch(showFailure);
  follow();
  return follow;
}
