// After a race: the moves that cost the most, each beside a better one, and the deal's perfect run.

import { get } from "../core/api.js";
import { plural, rich, t } from "../core/i18n.js";
import { enterRoom } from "../core/membership.js";
import { authorization } from "../core/player.js";
import { makePlayback } from "../replay/playback.js";
import { attempt } from "../ui/actions.js";
import { runTime } from "../ui/format.js";
import { icon } from "../ui/icons.js";
import { mountBoard } from "../ui/mount-board.js";
import { draw } from "../ui/page.js";
import { failure, waiting } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * @import { Game } from "../games/board.js"
 * @import { Mounted } from "../ui/mount-board.js"
 * @import { Timeline } from "../replay/timeline.js"
 * @import { Debrief, Frame, Mistake } from "../core/protocol.js"
 * @typedef {{race: string, player: string, game: Game, signal: AbortSignal}} Subject
 */

/** A perfect run has no times of its own. */
const SOLUTION_PACE = 800;

/** @param {Game} game @param {unknown} body */
const card = (game, body) =>
  html`<section class="card stack debrief">
    <h2>${game.rates_moves ? t("What cost you most") : t("A perfect run")}</h2>
    ${body}
  </section>`;

/** @param {HTMLElement} root @param {Subject} subject */
export async function mount(root, subject) {
  const { race, player, game, signal } = subject;
  const boardRoot = Object.assign(document.createElement("div"), { className: "board-root" });
  if (game.rates_moves) draw(card(game, waiting(t("Going over your moves…"))), root);
  try {
    const [debrief, board] = await Promise.all([
      get("races/{race}/debrief", { race, player }, authorization()),
      mountBoard(boardRoot, game, signal),
    ]);
    if (!signal.aborted) showDebrief(root, subject, debrief, boardRoot, board);
  } catch (error) {
    draw(card(game, failure(error, { retry: () => mount(root, subject) })), root);
  }
}

/**
 * @param {HTMLElement} root
 * @param {Subject} subject
 * @param {Debrief} debrief
 * @param {HTMLElement} boardRoot
 * @param {Mounted} board
 */
function showDebrief(root, { race, player, game, signal }, { n, mistakes, solution, secret }, boardRoot, board) {
  if (!game.rates_moves && !solution.length) return draw(nothing, root);
  /** Undefined while the perfect run is shown. @type {Mistake | undefined} */
  let chosen = mistakes[0];
  /** @type {Frame | undefined} */
  let frameShown;
  const playback = makePlayback(signal, follow, (timeline) => timeline.frames().map(caption).join());
  const progress = Object.assign(document.createElement("p"), { className: "small muted number" });

  /** @param {Frame} frame */
  function caption({ n, move, score }) {
    return move
      ? plural(score, "Move {{n}}: {{move}}. {{count}} point.", "Move {{n}}: {{move}}. {{count}} points.", {
          n,
          move: board.moveName(move),
        })
      : t("The start.");
  }

  /** @param {Timeline} timeline */
  function follow(timeline) {
    const [frame] = timeline.frames();
    if (chosen || frame === frameShown) return;
    frameShown = frame;
    board.show(frame);
    progress.textContent = caption(frame);
  }

  /** @param {Mistake | undefined} mistake */
  function choose(mistake) {
    chosen = mistake;
    frameShown = undefined;
    show();
    if (mistake) board.show({ ...mistake, done: false });
    playback.pause();
  }

  function watch() {
    choose(undefined);
    playback.play();
  }

  /** The moves that a second try began with have no time. @param {Mistake} mistake */
  function comparison({ ms, played, better, cost }) {
    const move = html`<strong class="move-played">${board.moveName(played)}</strong>`;
    return html`
      ${ms ? rich("You played {{move}} at {{time}}.", { move, time: runTime(ms) }) : rich("You played {{move}}.", { move })}<br />
      ${plural(cost, "Better by about {{count}} point:", "Better by about {{count}} points:")}
      <strong class="move-better">${board.moveName(better)}</strong>
    `;
  }

  const perfectRun = () =>
    t("This deal was built around a perfect run: {{moves}} for {{points}}.", {
      moves: plural(solution.length - 1, "{{count}} move", "{{count}} moves"),
      points: plural(solution[solution.length - 1].score, "{{count}} point", "{{count}} points"),
    });

  /** @param {Mistake} mistake */
  const tryAgain = ({ n }) => html`
    <button class="button primary" @click=${attempt(() => enterRoom({ type: "challenge", race, player, n }))}>
      ${icon("rematch")} ${t("Try again from here")}
    </button>
    <p class="small muted">${t("Unranked, against your own ghost.")}</p>
  `;

  const notYet = () =>
    html`<p class="small muted">${t("You can try it again once this daily has closed for everybody.")}</p>`;

  const choices = () => html`
    <div class="tabs" role="group" aria-label=${t("Lessons")}>
      ${mistakes.map(
        (mistake) => html`
          <button aria-pressed=${mistake === chosen} @click=${() => choose(mistake)}>
            ${t("Move {{n}}", { n: mistake.n + 1 })} <small>${t("cost {{points}}", { points: mistake.cost })}</small>
          </button>
        `,
      )}
      ${solution.length ? html`<button aria-pressed=${!chosen} @click=${watch}>${rich("Watch <small>a perfect run</small>", { small: (text) => html`<small>${text}</small>` })}</button>` : nothing}
    </div>
  `;

  const faultless = () =>
    html`<p>${n ? t("None of your moves gave points away.") : t("You made no move, so there is nothing to go over.")}</p>`;

  function show() {
    const lesson = () => html`
      <p class="debrief-words" aria-live="polite">${chosen ? comparison(chosen) : perfectRun()}</p>
      ${boardRoot}
      <div class="stack tight debrief-foot">${chosen ? (secret ? notYet() : tryAgain(chosen)) : [playback.element, progress]}</div>
    `;
    const body = html`
      ${mistakes.length ? choices() : game.rates_moves ? faultless() : nothing}
      ${mistakes.length || solution.length ? lesson() : nothing}
    `;
    draw(card(game, body), root);
  }

  show();
  if (solution.length) playback.load([solution.map((frame) => ({ ...frame, ms: frame.n * SOLUTION_PACE }))]);
  if (chosen) choose(chosen);
}
