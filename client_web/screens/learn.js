// How to play any game, on a live board.

import { address, findGame, games } from "../core/api.js";
import { t } from "../core/i18n.js";
import { enterRoom, playNow } from "../core/membership.js";
import { button, mainButton } from "../ui/actions.js";
import { showLesson } from "../ui/lesson.js";
import { draw, find } from "../ui/page.js";
import { tabs } from "../ui/widgets.js";
import { html } from "../vendor/lit-html.js";

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { query, signal, setTitle }) {
  const [all, game] = await Promise.all([games(), findGame(query.get("game"))]);
  setTitle(t("How to play {{game}}", { game: game.title }));
  const page = html`
    <div class="learn" data-page="learn">
      <header class="stack tight">
        <h1>${t("How to play {{game}}", { game: game.title })}</h1>
        <p class="muted">${game.blurb}</p>
      </header>
      <div class="card practice"></div>
      <div class="stack">
        ${mainButton(t("Play now"), () => playNow(game))}
        ${button(t("Open a room"), () => enterRoom({ type: "create", game: game.id }), { picture: "people" })}
        ${tabs(
          t("Games"),
          all.map(({ id, title }) => ({ text: title, href: address("learn", { game: id }), current: id === game.id })),
        )}
      </div>
    </div>
  `;
  draw(page, root);
  showLesson(find(root, ".practice"), game, signal);
}
