// What the pages about finished races share. Their looks are in ui/records.css.

import { address, limits } from "../core/api.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { html, nothing } from "../vendor/lit-html.js";
import { icon } from "./icons.js";
import { publicLink } from "./share.js";
import { playerName } from "./widgets.js";

/** @import { Game } from "../games/board.js" */

export const DAY = 24 * 60 * 60_000;

/** When a daily's records open: an attempt begun just before midnight must be over. @param {string} date */
export const publicFrom = (date) => Date.parse(date) + DAY + limits.daily_seconds * 1000;

/** @param {string} race @param {string} player */
export const challengePath = (race, player) => address(`challenge/${race}`, { player });

/** @param {string} race @param {string} player */
export const challengeLink = (race, player) => publicLink(challengePath(race, player));

/** @param {string} race @param {string} player @param {string} which Tells it from the page's other such links. */
export const replayLink = (race, player, which) => html`
  <a
    class="button quiet row-link"
    href=${address(`replay/${race}`, { player })}
    aria-label=${t("Replay: {{which}}", { which })}
    title=${t("Replay")}
  >
    ${icon("play")}<span>${t("Replay")}</span>
  </a>
`;

/** A name that leads to its player's public page. @param {{player: string, name: string}} who */
export const playerLink = ({ player, name }) =>
  html`<a class="player-link" href=${`players/${player}`}>${playerName(name)}</a>`;

export const provisionalBadge = html`<span class="badge">${t("provisional")}</span>`;

/** @param {Game[]} games @param {Game} chosen @param {(id: string) => string} addressOf */
export const gameField = (games, chosen, addressOf) => html`
  <label class="field game-field">
    ${t("Game")}
    <select
      class="input"
      @change=${(/** @type {{target: HTMLSelectElement}} */ { target }) => navigate(addressOf(target.value))}
    >
      ${games.map(({ id, title }) => html`<option value=${id} .selected=${id === chosen.id}>${title}</option>`)}
    </select>
  </label>
`;

/**
 * Lets a page ignore answers to all but its latest request: each call gives a signal, and aborts the one before.
 * @param {AbortSignal} leaving
 */
export function latestOnly(leaving) {
  let latest = new AbortController();
  leaving.addEventListener("abort", () => latest.abort());
  return () => {
    latest.abort();
    if (!leaving.aborted) latest = new AbortController();
    return latest.signal;
  };
}

/** The server plays no ghost of a longer run. @param {number} moves @param {{scored: boolean}} game */
export const canBeChallenged = (moves, { scored }) => scored && moves <= limits.challenge_moves;

/** A link that stays in the page when it leads nowhere, so that it keeps the focus.
 * @param {"previous" | "next"} way @param {string} label @param {string | null} href */
export const stepLink = (way, label, href) => html`
  <a
    class="button square"
    role="link"
    tabindex="0"
    href=${href ?? nothing}
    aria-disabled=${!href}
    aria-label=${label}
    title=${label}
    >${icon(way)}</a
  >
`;
