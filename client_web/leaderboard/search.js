// Finding a player by name.

import { get } from "../core/api.js";
import { t } from "../core/i18n.js";
import { latestOnly, playerLink } from "../ui/records.js";
import { messageOf, programBadge } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { linkTo } from "./choice.js";

/**
 * @import { FoundPlayers } from "../core/protocol.js"
 * @import { Choice } from "./choice.js"
 */

/** @param {AbortSignal} signal @param {() => void} redraw @returns {(choice: Choice) => unknown} */
export function makeSearch(signal, redraw) {
  const nextRequest = latestOnly(signal);
  /** @type {FoundPlayers["rows"]} */
  let rows = [];
  let status = "";

  /** @param {string} text @param {FoundPlayers["rows"]} found */
  function show(text = "", found = []) {
    [status, rows] = [text, found];
    redraw();
  }

  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  async function search(event) {
    event.preventDefault();
    const [request, name] = [nextRequest(), String(new FormData(event.target).get("name")).trim()];
    show(name && t("Searching…"));
    if (!name) return;
    try {
      const found = await get("players", { name });
      if (request.aborted) return;
      if (!found.rows.length) show(t("Nobody on a leaderboard has such a name."));
      else show(found.more ? t("There are more. Type more of the name.") : "", found.rows);
    } catch (error) {
      if (!request.aborted) show(messageOf(error));
    }
  }

  /** @param {Choice} choice @param {FoundPlayers["rows"][number]} row */
  const line = (choice, row) => html`
    <li class="row apart">
      <span class="who">${playerLink(row)} ${programBadge(row)}</span>
      <a class="small" href=${linkTo(choice, { player: row.player, bots: row.program || null })} @click=${() => show()}>${t("Show their place")}</a>
    </li>
  `;

  return (choice) => html`
    <form class="name-search" role="search" @submit=${search}>
      <input class="input" type="search" name="name" maxlength="100" dir="auto" aria-label=${t("Find a player")} placeholder=${t("Find a player")} />
      <button class="button">${t("Search")}</button>
      ${rows.length ? html`<ul class="card">${rows.map((row) => line(choice, row))}</ul>` : nothing}
      <p class="small muted" role="status">${status}</p>
    </form>
  `;
}
