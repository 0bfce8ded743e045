// A friend's link: their run, and a button to race its ghost on the same deal.

import { challengeTable } from "../challenges/table.js";
import { ApiError, address, findVersion, get } from "../core/api.js";
import { plural, rich, t } from "../core/i18n.js";
import { enterRoom } from "../core/membership.js";
import { me } from "../core/player.js";
import { dailyChallenge } from "../daily/challenge.js";
import { attempt } from "../ui/actions.js";
import { icon } from "../ui/icons.js";
import { draw } from "../ui/page.js";
import { bold, gamePicture, playerName } from "../ui/widgets.js";
import { html } from "../vendor/lit-html.js";

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { id, query, signal, setTitle }) {
  setTitle(t("Challenge"));
  /** @type {import("../core/protocol.js").Record} */
  let record;
  try {
    record = await get("races/{race}", { race: id });
  } catch (error) {
    const { game, date } = (error instanceof ApiError && error.body) || {};
    if (!game || !date) throw error;
    return draw(await dailyChallenge(game, date, query.get("player")), root);
  }
  const game = await findVersion(record);
  const run = record.runs.find(({ player }) => player === (query.get("player") ?? player));
  if (!run) throw new Error(t("That player has no run in this race. Ask them for the link again."));
  if (run.program) throw new Error(t("That run is a program's, so only a program can race it."));
  setTitle(t("{{game}} challenge", { game: game.title }));
  const page = html`
    <div class="dark-panel stack challenge">
      ${gamePicture(game)}
      <p class="eyebrow">${t("{{game}} challenge", { game: game.title })}</p>
      <h1>${rich("Can you beat {{name}}?", { name: html`<bdi translate="no">${run.name}</bdi>` })}</h1>
      <p class="muted">
        ${rich("{{name}} scored {{points}} in {{moves}}.", {
          name: playerName(run.name),
          points: bold(plural(run.score, "{{count}} point", "{{count}} points")),
          moves: plural(run.moves.length, "{{count}} move", "{{count}} moves"),
        })}
        ${t("You get the very same deal, and their ghost races beside you. It is not ranked.")}
      </p>
      <button
        class="button primary big"
        @click=${attempt(() => enterRoom({ type: "challenge", race: id, player: run.player }))}
      >
        ${icon("hammer")} ${t("Take the challenge")}
      </button>
      <a href=${address("learn", { game: game.id })}>${t("How to play {{game}}", { game: game.title })}</a>
    </div>
  `;
  const table = challengeTable(id, run, signal);
  // The sender has come for the table, and anybody else for the race.
  draw(run.player === me.player ? [table, page] : [page, table], root);
}
