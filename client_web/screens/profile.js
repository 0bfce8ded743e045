// What a player has done, as their own page and their public one show it.

import { address, gameNeeded, get } from "../core/api.js";
import { language, plural, t } from "../core/i18n.js";
import { me } from "../core/player.js";
import { attempt } from "../ui/actions.js";
import { lineChart, roundAxis } from "../ui/chart.js";
import { localTime, number, ordinal } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { canBeChallenged, challengeLink, challengePath, provisionalBadge, replayLink } from "../ui/records.js";
import { copyButton } from "../ui/share.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * @import { HistoryRow, ListedGame, Profile, RatingChart } from "../core/protocol.js"
 * @typedef {(id: string) => {title: string, scored: boolean, needed: string}} GameOf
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

/** A game may have left the server since it was played. @param {ListedGame[]} all @returns {GameOf} */
export const gameAmong = (all) => (id) => ({
  ...(all.find((game) => game.id === id) ?? { title: id, scored: true }),
  needed: gameNeeded(all, id),
});

/** The leaderboard on which a best or a rating stands.
 * @param {Profile} profile @param {string} game @param {string} board */
const boardOf = ({ player, program }, game, board) =>
  address("leaderboard", { game, board, bots: program || null, player: player === me.player ? null : player });

/** @param {Profile} profile @param {GameOf} gameOf */
export const bestsCard = (profile, gameOf) => html`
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
        ${profile.bests.map(
          ({ game, rank, score, race }) => html`
            <tr>
              <td class="wide"><a href=${boardOf(profile, game, "all")}>${gameOf(game).title}</a></td>
              <td class="number"><strong>${number(score)}</strong></td>
              <td class="number">${ordinal(rank)}</td>
              <td>${replayLink(race, profile.player, t("best of {{game}}", { game: gameOf(game).title }))}</td>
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
      "{{game}} rating over {{count}} race: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.",
      "{{game}} rating over {{count}} races: from {{first}} to {{last}}, lowest {{low}}, highest {{high}}.",
      { game: title, first: values[0], last: values[last], low, high },
    ),
    { from: 0, to: last, ticks: [0, last], label },
    roundAxis(low, high),
    [{ points: values.map((rating, race) => [race, rating]), pen: 0 }],
  );
}

/** @param {Profile} profile @param {GameOf} gameOf */
export const ratingsCard = (profile, gameOf) => html`
  <section class="card stack ratings">
    <h2>${t("Ratings")}</h2>
    ${profile.ratings.length ? nothing : html`<p class="small muted">${t("Play a quick match, and your rating starts here.")}</p>`}
    ${profile.ratings.map(
      (rating) => html`
        <div>
          <p class="row">
            <a href=${boardOf(profile, rating.game, "rating")}>${gameOf(rating.game).title}</a>
            ${rating.provisional ? provisionalBadge : nothing}
            <strong class="number">${number(rating.rating)}</strong>
          </p>
          ${rating.history.length > 1 ? ratingChart(rating, gameOf(rating.game).title) : nothing}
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

/** One's own run is a challenge to send, and another's one to take. @param {Profile} profile @param {HistoryRow} past */
function challenge({ player, program }, past) {
  if (player === me.player) return copyButton(t("Challenge link"), challengeLink(past.race, player), "quiet");
  return past.public && !program
    ? html`<a class="button quiet" href=${challengePath(past.race, player)}>${t("Race this run")}</a>`
    : nothing;
}

/** @param {Profile} profile @param {HistoryRow} past @param {ReturnType<GameOf>} game */
const pastRace = (profile, past, { title, scored, needed }) => html`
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
      ${past.public ? replayLink(past.race, profile.player, `${title}, ${localTime(past.at)}`) : html`<span class="detail">${icon("hidden")} ${t("Secret for now")}</span>`}
      ${!needed && canBeChallenged(past.n, { scored }) ? challenge(profile, past) : nothing}
    </div>
  </li>
`;

/** Adds the next page to the history.
 * @param {Profile} profile @param {Record<string, string> | undefined} headers */
async function fetchOlder(profile, headers) {
  const { player, history: listed } = profile;
  const { history, more } = await get("players/{player}", { player, offset: listed.length }, headers);
  // A race that has ended meanwhile pushes one that is already listed onto this page.
  const unseen = history.filter(({ race }) => !listed.some((past) => past.race === race));
  Object.assign(profile, { history: [...listed, ...unseen], more });
}

/** @param {Profile} profile @param {GameOf} gameOf
 * @param {{root: HTMLElement, redraw: () => void, headers?: Record<string, string>}} page */
export function historyList(profile, gameOf, { root, redraw, headers }) {
  async function older() {
    const listed = profile.history.length;
    await fetchOlder(profile, headers);
    redraw();
    const first = root.querySelectorAll("section:not(.hosted) .past li")[listed];
    (first?.querySelector("button") ?? first?.querySelector("a"))?.focus();
  }
  return html`
    <ol class="past">
      ${profile.history.map((past) => pastRace(profile, past, gameOf(past.game)))}
    </ol>
    ${profile.more ? html`<button class="button" @click=${attempt(older)}>${t("Show older races")}</button>` : nothing}
  `;
}
