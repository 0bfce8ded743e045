// Home: one button to play, then the other ways in.

import { challengeNotice } from "../challenges/received.js";
import { showOwnClubs } from "../clubs/own.js";
import { address, games } from "../core/api.js";
import { rich, t } from "../core/i18n.js";
import { enterRoom, playNow } from "../core/membership.js";
import { stored } from "../core/storage.js";
import { eventsCard } from "../events/list.js";
import { attempt, button, mainButton } from "../ui/actions.js";
import { icon } from "../ui/icons.js";
import { joinForm } from "../ui/join-form.js";
import { showLesson } from "../ui/lesson.js";
import { draw, find } from "../ui/page.js";
import { gamePicture } from "../ui/widgets.js";
import { html } from "../vendor/lit-html.js";

/** @import { Game } from "../games/board.js" */

/** @param {Game} game */
const variantButton = (game) =>
  html`<button title=${game.blurb} @click=${attempt(() => playNow(game))}>${game.title}</button>`;

/** @param {Game[]} family A game, then its levels and variants. */
const gameCard = ([game, ...variants]) => html`
  <li class="card game-card">
    ${gamePicture(game)}
    <div class="stack tight">
      <h3>${game.title}</h3>
      <p class="small muted">${game.blurb}</p>
    </div>
    <div class="stack tight">
      <div class="row">
        <button class="button" aria-label=${t("Race {{game}}", { game: game.title })} @click=${attempt(() => playNow(game))}>
          ${icon("play")} ${t("Race", { context: "verb" })}
        </button>
        <a class="button quiet small" aria-label=${t("Learn {{game}}", { game: game.title })} href=${address("learn", { game: game.id })}
          >${t("Learn")}</a
        >
      </div>
      <div class="variants ${variants.length ? "" : "none"}">${variants.map(variantButton)}</div>
    </div>
  </li>
`;

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { signal, setTitle }) {
  setTitle(t("Race on the same board"));
  const all = await games();
  const game = all.find(({ id, ranked }) => ranked && id === stored().game) ?? all[0];
  const families = [...new Set(all.map(({ family }) => family))].map((name) =>
    all.filter(({ family }) => family === name),
  );
  const page = html`
    <div class="home">
      <header class="hero dark-panel">
        <div class="stack">
          <h1>${rich("Same board. Same\u00a0clock. <em>Strike\u00a0best.</em>", { em: (text) => html`<em>${text}</em>` })}</h1>
          <p class="muted">
            ${t("Everyone gets the same puzzle, so luck has no favourites. No sign-up: you are racing in seconds.")}
          </p>
          ${mainButton(t("Play {{game}} now", { game: game.title }), () => playNow(game))}
        </div>
      </header>
      <div class="stack friends">
        <section class="card stack tight own-clubs" hidden></section>
        ${eventsCard({ show: "coming" }, signal)}
        ${challengeNotice((id) => all.find((each) => each.id === id)?.title ?? id, signal)}
        <section class="card stack">
          <div class="row apart">
            <h2>${t("Friends")}</h2>
            ${button(t("Open a room"), () => enterRoom({ type: "create", game: game.id }), { picture: "people" })}
          </div>
          ${joinForm()}
          <div class="row">
            ${button(t("Host a class or event"), () => enterRoom({ type: "create", game: game.id, unlisted: true, watch: true, allow_programs: false }), { picture: "screen", look: "quiet small" })}
            <a class="button quiet small" href="clubs">${icon("trophy")} ${t("Start a club")}</a>
          </div>
        </section>
      </div>
      <section class="card today" ?hidden=${!all.some(({ ranked }) => ranked)}>
        <div>
          <h2>${t("The daily")}</h2>
          <p class="small muted">${t("One board, one try.")}</p>
        </div>
        <a class="button" href=${address("daily", { game: game.ranked ? game.id : null })}>${t("Today's daily")}</a>
      </section>
      <section class="card stack tight how">
        <h2>${t("How to play {{game}}", { game: game.title })}</h2>
        <div class="practice"></div>
      </section>
      <section class="stack game-list">
        <h2>${t("Pick your game")}</h2>
        <ul>
          ${families.map(gameCard)}
        </ul>
      </section>
    </div>
  `;
  draw(page, root);
  if (game.ranked) showOwnClubs(find(root, ".own-clubs"), game.id, signal);
  showLesson(find(root, ".practice"), game, signal);
}
