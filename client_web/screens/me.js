// My page: streak, bests, ratings and history, and what a player can do about who they are.

import { address, gameNeeded, games, get } from "../core/api.js";
import { language, plural, t } from "../core/i18n.js";
import { authorization, me, watchMe } from "../core/player.js";
import { eventsCard } from "../events/list.js";
import { eraseCard, nameCard } from "../ui/account.js";
import { attempt, showFailure } from "../ui/actions.js";
import { lineChart, roundAxis } from "../ui/chart.js";
import { localTime, number, ordinal } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { draw } from "../ui/page.js";
import { canBeChallenged, challengeLink, latestOnly, provisionalBadge, replayLink } from "../ui/records.js";
import { followRecoveryLink, recoveryCard } from "../ui/recovery.js";
import { copyButton } from "../ui/share.js";
import { empty, failure, waiting } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { hostedCard } from "./hosted.js";

/**
 * @import { HistoryRow, PersonalBest, Profile, RatingChart } from "../core/protocol.js"
 * @typedef {(game: string) => string} TitleOf
 */

/** @type {Record<string, string>} */
const KINDS = {
  private: t("room"),
  quick: t("quick match"),
  daily: t("daily"),
  past_daily: t("past daily"),
  challenge: t("challenge"),
  event: t("event"),
};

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

/** @param {PersonalBest[]} bests @param {TitleOf} titleOf */
const bestsCard = (bests, titleOf) => html`
  <section class="card sheet bests">
    <h2>${t("Bests")}</h2>
    <table class="table">
      <thead>
        <tr>
          <th>${t("Game")}</th>
          <th class="number">${t("Score")}</th>
          <th class="number">${t("Rank")}</th>
          <th><span class="visually-hidden">${t("Replay")}</span></th>
        </tr>
      </thead>
      <tbody>
        ${bests.map(
          ({ game, rank, score, race }) => html`
            <tr>
              <td class="wide"><a href=${address("leaderboard", { game, board: "all" })}>${titleOf(game)}</a></td>
              <td class="number"><strong>${number(score)}</strong></td>
              <td class="number">${ordinal(rank)}</td>
              <td>${replayLink(race, me.player, t("your best of {{game}}", { game: titleOf(game) }))}</td>
            </tr>
          `,
        )}
      </tbody>
    </table>
  </section>
`;

/** Race by race rather than by date: an evening's races would be a single stroke. @param {RatingChart} rating @param {string} title */
function ratingChart({ history }, title) {
  const values = history.map(([, rating]) => rating);
  const [low, high, last] = [Math.min(...values), Math.max(...values), values.length - 1];
  /** @param {number} race */
  const label = (race) => new Date(history[race][0]).toLocaleDateString(language, { dateStyle: "medium" });
  return lineChart(
    plural(
      values.length,
      "Your {{game}} rating over {{count}} race: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.",
      "Your {{game}} rating over {{count}} races: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.",
      { game: title, first: values[0], last: values[last], low, high },
    ),
    { from: 0, to: last, ticks: [0, last], label },
    roundAxis(low, high),
    [{ points: values.map((rating, race) => [race, rating]), pen: 0 }],
  );
}

/** @param {RatingChart[]} ratings @param {TitleOf} titleOf */
const ratingsCard = (ratings, titleOf) => html`
  <section class="card stack ratings">
    <h2>${t("Ratings")}</h2>
    ${ratings.length ? nothing : html`<p class="small muted">${t("Race another person in a room or a quick match, and your rating starts here.")}</p>`}
    ${ratings.map(
      (rating) => html`
        <div>
          <p class="row">
            <a href=${address("leaderboard", { game: rating.game, board: "rating" })}>${titleOf(rating.game)}</a>
            ${rating.provisional ? provisionalBadge : nothing}
            <strong class="number">${number(rating.rating)}</strong>
          </p>
          ${rating.history.length > 1 ? ratingChart(rating, titleOf(rating.game)) : nothing}
        </div>
      `,
    )}
  </section>
`;

/** A daily is raced alone, so its place is among all who played that day. @param {HistoryRow} past */
function place(past) {
  const { rank, total } = past.daily ?? { rank: past.racers > 1 ? past.rank : null, total: past.racers };
  return rank
    ? html`<span class="detail">${t("{{place}} of {{total}}", { place: ordinal(rank), total })}</span>`
    : nothing;
}

/** @param {HistoryRow} past @param {{title: string, scored: boolean}} game @param {string} needed */
const pastRace = (past, { title, scored }, needed) => html`
  <li>
    <div>
      <p><strong>${title}</strong> ${KINDS[past.kind]}</p>
      <p class="small">${past.outcome}</p>
      ${past.unranked ? html`<p class="detail">${t("Not ranked: {{why}}", { why: past.unranked })}</p>` : nothing}
      ${needed ? html`<p class="detail">${needed}</p>` : nothing}
      <p class="detail">${localTime(past.at)}</p>
    </div>
    <p class="past-score">
      ${scored ? html`<strong class="number">${number(past.score)}</strong><span class="visually-hidden">${t("points")}</span>` : nothing}
      ${place(past)}
    </p>
    <div class="row past-links">
      ${past.public ? replayLink(past.race, me.player, `${title}, ${localTime(past.at)}`) : html`<span class="detail">${icon("hidden")} ${t("Secret for now")}</span>`}
      ${!needed && canBeChallenged(past.n, { scored }) ? copyButton(t("Challenge link"), challengeLink(past.race, me.player), "quiet") : nothing}
    </div>
  </li>
`;

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { signal, setTitle }) {
  setTitle(t("My page"));
  const all = await games();
  /** A game may have left the server since it was played. @param {string} id */
  const gameOf = (id) => all.find((game) => game.id === id) ?? { title: id, scored: true };
  /** @type {TitleOf} */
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
  async function older(known) {
    const { history, more } = await get(
      "players/{player}",
      { player: whose, offset: known.history.length },
      authorization(),
    );
    // A race that has ended meanwhile pushes one that is already listed onto this page.
    const unseen = history.filter(({ race }) => !known.history.some((past) => past.race === race));
    const listed = known.history.length;
    Object.assign(known, { history: [...known.history, ...unseen], more });
    show();
    root.querySelectorAll("section:not(.hosted) .past li")[listed]?.querySelector("button")?.focus();
  }

  /** @param {Profile} known */
  const history = (known) =>
    known.history.length
      ? html`
          <ol class="past">
            ${known.history.map((past) => pastRace(past, gameOf(past.game), gameNeeded(all, past.game)))}
          </ol>
          ${known.more ? html`<button class="button" @click=${attempt(() => older(known))}>${t("Show older races")}</button>` : nothing}
        `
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
            ${nameCard()} ${events} ${hosted} ${profile?.bests.length ? bestsCard(profile.bests, titleOf) : nothing}
            ${profile ? ratingsCard(profile.ratings, titleOf) : nothing}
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
