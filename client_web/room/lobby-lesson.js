// The lesson that a lobby offers to someone who has never played its game.

import { t } from "../core/i18n.js";
import { note, notes } from "../core/player.js";
import { mySeat, refresh } from "../core/room-state.js";
import { button } from "../ui/actions.js";
import { showLesson } from "../ui/lesson.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Game } from "../games/board.js" */

/** @param {Game} game */
const knows = ({ id }) => notes().games?.includes(id);

/** Ends the offers of this game's lesson. @param {Game} game */
export function noteKnown(game) {
  if (!knows(game)) note({ games: [...(notes().games ?? []), game.id] });
}

/** Gives the function that draws the offer, or the lesson once it is taken up.
 * @param {AbortSignal} signal */
export function makeLobbyLesson(signal) {
  /** @type {{game: Game, root: HTMLElement, over: AbortController} | null} */
  let open = null;

  function close() {
    open?.over.abort();
    open = null;
  }
  signal.addEventListener("abort", close);

  /** @param {Game} game */
  async function start(game) {
    const root = Object.assign(document.createElement("div"), { className: "card lobby-lesson" });
    open = { game, root, over: new AbortController() };
    const action = () => {
      close();
      noteKnown(game);
      refresh();
      scrollTo(0, 0);
    };
    refresh();
    await showLesson(root, game, open.over.signal, { text: t("Ready to race"), action });
    root.scrollIntoView({ block: "nearest" });
  }

  return (/** @type {Game} */ game) => {
    if (open && open.game.id !== game.id) close();
    if (open) return open.root;
    if (!mySeat() || knows(game)) return nothing;
    return html`<section class="card row apart" aria-label=${t("How to play")}>
      <p>${t("New to {{game}}?", { game: game.title })}</p>
      ${button(t("Learn while you wait"), () => start(game), { picture: "play" })}
    </section>`;
  };
}
