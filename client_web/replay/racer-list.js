// A replay's standings, where the racers to show are ticked.

import { t } from "../core/i18n.js";
import { me } from "../core/player.js";
import { number, runTime } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { moderateButton } from "../ui/moderation.js";
import { canBeChallenged, challengePath } from "../ui/records.js";
import { playerName, rankBadge } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { runBadge } from "./lane.js";

/** @import { RecordedRun } from "../core/protocol.js" */

export const MOST_SHOWN = 4;
const SHORT_LIST = 8;

/**
 * @param {{race: string, runs: RecordedRun[]}} record
 * @param {{scored: boolean}} game
 * @param {{isShown: (run: RecordedRun) => boolean, toggle: (run: RecordedRun) => void, searchText: string, search: (text: string) => void}} picker
 */
export function racerList({ race, runs }, game, { isShown, toggle, searchText, search }) {
  /** @param {RecordedRun} run */
  const matches = ({ name }) => name.toLowerCase().includes(searchText.trim().toLowerCase());
  /** @param {RecordedRun} run */
  const row = (run) => html`
    <tr class=${run.player === me.player ? "mine" : ""} ?hidden=${!matches(run)}>
      <td class="wide">
        <label class="check">
          <input type="checkbox" .checked=${isShown(run)} @change=${() => toggle(run)} />
          ${run.rank ? rankBadge(run.rank) : nothing}
          <span class="racer-text">
            <span class="who">${playerName(run.name)} ${runBadge(run)}</span>
            <span class="detail">${run.outcome}</span>
          </span>
        </label>
      </td>
      <td class="number">
        <div ?hidden=${!game.scored}><strong>${number(run.score)}</strong></div>
        <span class="detail run-time">${runTime(run.moves.at(-1)?.[0] ?? 0)}</span>
      </td>
      <td>
        <a
          class="button quiet row-link"
          href=${challengePath(race, run.player)}
          ?hidden=${run.program || !canBeChallenged(run.moves.length, game)}
          aria-label=${t("Race this run: {{name}}", { name: run.name })}
          title=${t("Race this run")}
        >
          ${icon("hammer")}<span>${t("Race", { context: "verb" })}</span>
        </a>
        ${run.bot && !run.program ? nothing : moderateButton({ ...run, race }, () => location.reload())}
      </td>
    </tr>
  `;
  const searchBox = html`
    <label class="field">
      ${t("Find a racer")}
      <input
        class="input"
        type="search"
        dir="auto"
        @input=${(/** @type {{target: HTMLInputElement}} */ { target }) => search(target.value)}
      />
    </label>
  `;
  return html`
    <section class="card sheet replay-racers">
      <h2>${t("Racers")}</h2>
      ${runs.length > MOST_SHOWN ? html`<p class="detail">${t("Tick up to {{n}} to watch. One more takes the place of the first.", { n: MOST_SHOWN })}</p>` : nothing}
      ${runs.length > SHORT_LIST ? searchBox : nothing}
      <div class="racer-list">
        <table class="table">
          <thead>
            <tr>
              <th>${t("Watch")}</th>
              <th class="number">${t("Score")}</th>
              <th><span class="visually-hidden">${t("Challenge")}</span></th>
            </tr>
          </thead>
          <tbody>
            ${runs.map(row)}
          </tbody>
        </table>
      </div>
      <p class="detail" role="status">${runs.some(matches) ? nothing : t("No racer's name has that in it.")}</p>
    </section>
  `;
}
