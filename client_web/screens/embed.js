// A game inside another site's page. It never changes its address: no other page may be framed.

import { address, findGame, games } from "../core/api.js";
import { t } from "../core/i18n.js";
import { playNow } from "../core/membership.js";
import { loadScreen } from "../core/release.js";
import { showRoom } from "../room/scenes.js";
import { attempt } from "../ui/actions.js";
import { icon } from "../ui/icons.js";
import { draw } from "../ui/page.js";
import { gamePicture } from "../ui/widgets.js";
import { html } from "../vendor/lit-html.js";

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { query, setTitle }) {
  const [all, game] = await Promise.all([games(), findGame(query.get("game")), loadScreen("room")]);

  async function play() {
    await playNow(game);
    const playing = new AbortController();
    const exit = () => {
      playing.abort();
      invite();
    };
    showRoom(root, { games: all, projector: false, signal: playing.signal, setTitle, exit });
  }

  function invite() {
    setTitle(game.title);
    const page = html`
      <div class="dark-panel whole-window embed">
        <div class="stack">
          ${gamePicture(game)}
          <h1>${game.title}</h1>
          <p class="muted">${game.blurb}</p>
          <button class="button primary big" data-focus @click=${attempt(play)}>${icon("hammer")} ${t("Play now")}</button>
          <p class="small">
            <a href=${address("learn", { game: game.id })}>${t("How to play")}</a> · <a href="./">${t("More on Sameboard")}</a>
          </p>
        </div>
      </div>
    `;
    draw(page, root);
  }

  invite();
}
