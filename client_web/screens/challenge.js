// A friend's link: their run, and a button to race its ghost on the same deal.

import { ApiError, address, findVersion, get } from "../core/api.js";
import { enterRoom } from "../core/membership.js";
import { navigate } from "../core/router.js";
import { attempt } from "../ui/actions.js";
import { count } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { draw } from "../ui/page.js";
import { gamePicture, playerName } from "../ui/widgets.js";
import { html } from "../vendor/lit-html.js";

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { id, query, signal, setTitle }) {
  setTitle("Challenge");
  /** @type {import("../core/protocol.js").Record} */
  let record;
  try {
    record = await get("races/{race}", { race: id });
  } catch (error) {
    const { game, date } = (error instanceof ApiError && error.body) || {};
    if (!date || (await get("daily", { game })).date !== date) throw error;
    if (!signal.aborted) navigate(address("daily", { game }), { replace: true });
    return;
  }
  const game = await findVersion(record);
  const run = record.runs.find(({ player }) => player === (query.get("player") ?? player));
  if (!run) throw new Error("That player has no run in this race. Ask them for the link again.");
  setTitle(`${game.title} challenge`);
  const page = html`
    <div class="dark-panel stack challenge">
      ${gamePicture(game)}
      <p class="eyebrow">${game.title} challenge</p>
      <h1>Can you beat <bdi>${run.name}</bdi>?</h1>
      <p class="muted">
        ${playerName(run.name)} scored <strong>${count(run.score, "point")}</strong> in
        ${count(run.moves.length, "move")}. You get the very same deal, and their ghost races beside you. It is not
        ranked.
      </p>
      <button
        class="button primary big"
        @click=${attempt(() => enterRoom({ type: "challenge", race: id, player: run.player }))}
      >
        ${icon("hammer")} Take the challenge
      </button>
      <a href=${address("learn", { game: game.id })}>How to play ${game.title}</a>
    </div>
  `;
  draw(page, root);
}
