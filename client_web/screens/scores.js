// Any game's latest public runs, each with its outcome in the game's own words.

import { address, findGame, games, get } from "../core/api.js";
import { t } from "../core/i18n.js";
import { playNow } from "../core/membership.js";
import { me } from "../core/player.js";
import { attempt } from "../ui/actions.js";
import { localTime, number } from "../ui/format.js";
import { draw } from "../ui/page.js";
import { gameField, latestOnly, replayLink } from "../ui/records.js";
import { empty, failure, playerName, tabs, waiting } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * @import { Game } from "../games/board.js"
 * @import { RecentRow } from "../core/protocol.js"
 */

/** @param {Game} game @param {RecentRow[]} rows */
const table = (game, rows) => html`
  <table class="table">
    <thead>
      <tr>
        <th>${t("Player")}</th>
        <th class="number">${t("Moves")}</th>
        ${game.scored ? html`<th class="number">${t("Score")}</th>` : nothing}
        <th><span class="visually-hidden">${t("Replay")}</span></th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ({ race, at, player, name, score, n, outcome, won }) => html`
          <tr class=${player === me.player ? "mine" : ""}>
            <td class="wide">
              <div class="who">${playerName(name)} ${won ? html`<span class="badge won">${t("goal reached")}</span>` : nothing}</div>
              <p class="detail run-outcome">${outcome}</p>
              <p class="detail">${localTime(at)}</p>
            </td>
            <td class="number">${number(n)}</td>
            ${game.scored ? html`<td class="number"><strong>${number(score)}</strong></td>` : nothing}
            <td>${replayLink(race, player, `${name}, ${localTime(at)}`)}</td>
          </tr>
        `,
      )}
    </tbody>
  </table>
  <p class="detail">${t("The newest first. A daily appears once nobody can still play it.")}</p>
`;

/** @param {Game} game @param {boolean} onlyWins */
const nobody = (game, onlyWins) =>
  empty(
    "flag",
    onlyWins
      ? t("Nobody has reached the goal of {{game}} here lately. Be the first.", { game: game.title })
      : t("Nobody has finished {{game}} here yet. Be the first.", { game: game.title }),
    html`<button class="button primary" @click=${attempt(() => playNow(game))}>${t("Play {{game}}", { game: game.title })}</button>`,
  );

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { query, signal, setTitle }) {
  const all = await games();
  const nextRequest = latestOnly(signal);

  /** @param {Game} game @param {boolean} onlyWins @param {unknown} body */
  function show(game, onlyWins, body) {
    /** @param {string} id @param {boolean} won */
    const linkTo = (id, won) => address("scores", { game: id, won: won || null });
    const page = html`
      <div class="stack narrow scores">
        <div class="row apart">
          <h1>${t("Recent games")}</h1>
          ${game.ranked ? html`<a href=${address("leaderboard", { game: game.id })}>${t("Leaderboard")}</a>` : nothing}
        </div>
        <div class="filters">
          ${gameField(all, game, (id) => linkTo(id, onlyWins))}
          ${tabs(
            t("Outcome"),
            [false, true].map((won) => ({
              text: won ? t("Goal reached") : t("All"),
              href: linkTo(game.id, won),
              current: won === onlyWins,
            })),
          )}
        </div>
        <div class="card sheet">${body}</div>
      </div>
    `;
    draw(page, root);
  }

  async function load() {
    const request = nextRequest();
    const game = await findGame(query.get("game")).catch((error) =>
      draw(failure(error, { heading: t("No games to show") }), root),
    );
    if (!game || request.aborted) return;
    const onlyWins = query.get("won") === "true";
    setTitle(t("Recent games of {{game}}", { game: game.title }));
    show(game, onlyWins, waiting(t("Fetching the latest games…")));
    const body = await get("recent", { game: game.id, won: onlyWins || null }).then(
      ({ rows }) => (rows.length ? table(game, rows) : nobody(game, onlyWins)),
      (error) => failure(error, { retry: load }),
    );
    if (!request.aborted) show(game, onlyWins, body);
  }

  load();
  return (next) => {
    query = next;
    load();
  };
}
