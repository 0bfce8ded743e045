// A game inside another site's page. It never changes its address: no other page may be framed.

import { address, findGame, games } from "../core/api.js";
import { listen, online, status } from "../core/connection.js";
import { t } from "../core/i18n.js";
import { join, playNow } from "../core/membership.js";
import { roomState, watchRoomState } from "../core/room-state.js";
import { site } from "../core/site.js";
import { store, stored } from "../core/storage.js";
import { showRoom } from "../room/scenes.js";
import { attempt, showFailure } from "../ui/actions.js";
import { icon } from "../ui/icons.js";
import { draw } from "../ui/page.js";
import { gamePicture } from "../ui/widgets.js";
import { html } from "../vendor/lit-html.js";

/** @param {AbortSignal} signal @returns {Promise<void>} Settles when an attempt to connect has failed. */
const refused = (signal) =>
  new Promise((resolve) => listen("status", () => status !== "connecting" && resolve(), signal));

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { query, signal, setTitle }) {
  const [all, game] = await Promise.all([games(), findGame(query.get("game"))]);

  async function play() {
    // The welcome says whether a race is on, which must not be resigned unasked.
    if (status === "idle") await Promise.race([online(signal), refused(signal)]);
    await playNow(game);
    if (roomState.room) showGame();
  }

  /** After a reload of the page around it, the embed goes back to its seat. */
  async function resume() {
    const code = stored().embedRoom;
    if (!code) return;
    await online(signal);
    if (roomState.otherSeat?.room !== code) return store({ embedRoom: undefined });
    await join(code);
    showGame();
  }

  function showGame() {
    const playing = new AbortController();
    const remember = () => {
      const { room } = roomState;
      const embedRoom = room && room.phase !== "finished" ? room.room : undefined;
      if (embedRoom !== stored().embedRoom) store({ embedRoom });
    };
    watchRoomState(remember, playing.signal);
    remember();
    const exit = () => {
      playing.abort();
      invite();
    };
    showRoom(root, { games: all, projector: false, signal: playing.signal, setTitle, exit });
  }

  function invite() {
    setTitle(game.title);
    const page = html`
      <div class="dark-panel embed" data-page="whole-window">
        <div class="stack">
          ${gamePicture(game)}
          <h1>${game.title}</h1>
          <p class="muted">${game.blurb}</p>
          <button class="button primary big" data-focus @click=${attempt(play)}>${icon("hammer")} ${t("Play now")}</button>
          <p class="small">
            <a href=${address("learn", { game: game.id })}>${t("How to play")}</a> · <a href="./">${t("More on {{site}}", { site: site.name })}</a>
          </p>
        </div>
      </div>
    `;
    draw(page, root);
  }

  invite();
  resume().catch(showFailure);
}
