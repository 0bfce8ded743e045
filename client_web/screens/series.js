// A finished or running series: its table, its rounds and its spreadsheets. Whoever has the link may look.

import { games, get } from "../core/api.js";
import { t } from "../core/i18n.js";
import { csvLink, seriesTable } from "../room/standings.js";
import { icon } from "../ui/icons.js";
import { draw } from "../ui/page.js";
import { html } from "../vendor/lit-html.js";

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { id, setTitle }) {
  setTitle(t("Standings"));
  const [all, { rounds, standings }] = await Promise.all([games(), get("series/{series}", { series: id })]);
  /** @param {(typeof rounds)[number]} round @param {number} index */
  const roundRow = ({ race, game }, index) => html`
    <li class="row">
      <p>
        <strong>${t("Round {{n}}", { n: index + 1 })}</strong>
        <span class="small muted">${all.find((listed) => listed.id === game)?.title ?? game}</span>
      </p>
      <div class="row">
        <a class="button quiet small" href="replay/${race}">${icon("play")} ${t("Replay")}</a>
        ${csvLink(t("Race CSV"), `races/${race}`)}
      </div>
    </li>
  `;
  const page = html`
    <div class="stack narrow">
      <header class="row apart">
        <h1>${t("Series of {{n}}", { n: rounds.length })}</h1>
        ${csvLink(t("Series CSV"), `series/${id}`)}
      </header>
      <section class="card stack tight">
        ${seriesTable(standings, true)}
        <p class="small muted">${t("A point for each race, and one for each racer beaten.")}</p>
      </section>
      <ol class="card stack tight series-rounds">
        ${rounds.map(roundRow)}
      </ol>
    </div>
  `;
  draw(page, root);
}
