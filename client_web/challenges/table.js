// The table of a challenge link: the run to beat, among every challenger's first attempt.

import { get } from "../core/api.js";
import { t } from "../core/i18n.js";
import { authorization, me, watchMe } from "../core/player.js";
import { button } from "../ui/actions.js";
import { number } from "../ui/format.js";
import { draw } from "../ui/page.js";
import { replayLink } from "../ui/records.js";
import { failure, playerName, rankBadge } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { ChallengeRow, ChallengeTable, RecordedRun } from "../core/protocol.js" */

/** @param {ChallengeRow} row */
const attemptRow = ({ rank, player, name, score, race, practised }) => html`
  <li aria-current=${player === me.player ? "true" : nothing}>
    ${rankBadge(rank)}
    <span>${playerName(name)} ${practised ? html`<small class="muted">${t("Had played this deal before")}</small>` : nothing}</span>
    <strong class="number">${number(score)}</strong>
    ${replayLink(race, player, name)}
  </li>
`;

/** @param {string} race @param {RecordedRun} run */
const targetRow = (race, { player, name, score }) => html`
  <li class="to-beat">
    <span>${playerName(name)} <small>${t("The run to beat")}</small></span>
    <strong class="number">${number(score)}</strong>
    ${replayLink(race, player, name)}
  </li>
`;

/** @param {string} race @param {RecordedRun} run @param {AbortSignal} signal */
export function challengeTable(race, run, signal) {
  const card = Object.assign(document.createElement("section"), { className: "card stack tight challenge-table" });
  card.hidden = true;
  /** @type {string | undefined} */
  let whose;
  /** @param {number} offset */
  const read = (offset) => get("races/{race}/challenges", { race, player: run.player, offset }, authorization());

  /** @param {ChallengeTable} known */
  async function showMore(known) {
    const page = await read(known.rows.length);
    const unseen = page.rows.filter(({ player }) => !known.rows.some((row) => row.player === player));
    show({ ...page, rows: [...known.rows, ...unseen] });
  }

  /** @param {ChallengeTable} table */
  function show(table) {
    const own = table.me;
    const rows = own && !table.rows.some(({ player }) => player === own.player) ? [...table.rows, own] : table.rows;
    const list = html`
      <ol>
        ${rows.filter(({ beat }) => beat).map(attemptRow)} ${targetRow(race, run)}
        ${rows.filter(({ beat }) => !beat).map(attemptRow)}
      </ol>
    `;
    const page = html`
      <h2>${t("Challengers")}</h2>
      ${rows.length ? list : html`<p>${t("Nobody has tried yet.")}</p>`}
      ${table.more ? button(t("Show more challengers"), () => showMore(table)) : nothing}
      <p class="small muted">${t("Only your first attempt counts here, even if you leave it.")}</p>
    `;
    draw(page, card);
  }

  async function load() {
    whose = me.player;
    await read(0).then(show, (error) => draw(failure(error, { retry: load }), card));
    card.hidden = false;
  }

  watchMe(() => whose === me.player || load(), signal);
  load();
  return card;
}
