// What stands beside the board: the ladder in a race, the score sheet at the table.

import { html, nothing, t } from "../kit.js";
import { piece, tick } from "./pieces.js";
import { turnOf } from "./view.js";
import { endingText, moveName, pgn, sideToMove, turnsOf } from "./words.js";

/** @import { Position } from "../board.js" */
/** @import { RaceView, Side, TableView } from "./view.js" */

/** @param {Side} side @param {string} title @param {string} detail */
const heading = (side, title, detail) =>
  html`<div class="cn-heading">
    <span class="cn-turn">${piece(side === "white" ? "K" : "k")}</span>
    <p><strong>${title}</strong><span>${detail}</span></p>
  </div>`;

/** @param {Position<RaceView>} position */
function verdict({ view, better, played }) {
  if (better) {
    const instead =
      played && played !== better ? html` <span>${t("not {{move}}", { move: moveName(played) })}</span>` : nothing;
    return html`<p class="cn-verdict" data-right="true">${tick(true)}<strong>${moveName(better)}</strong>${instead}</p>`;
  }
  if (!view.verdict) return html`<p class="cn-verdict">${t("Find the one winning move.")}</p>`;
  const { right, san, points } = view.verdict;
  const word = !right ? t("Wrong") : view.step ? t("Right, go on") : t("Solved");
  return html`<p class="cn-verdict" data-right=${right}>
    ${tick(right)}<strong>${word}</strong> <span translate="no">${san}</span>
    <b>${points > 0 ? `+${points}` : points < 0 ? `−${-points}` : ""}</b>
  </p>`;
}

/** @param {Position<RaceView>} position */
export function racePanel(position) {
  const { view } = position;
  const { puzzle, puzzles, solved, side, streak, worth } = view;
  const count = t("{{n}} of {{total}} solved", { n: solved.replaceAll("0", "").length, total: puzzles });
  const rung = (/** @type {number} */ at) =>
    at === puzzle ? "now" : at > puzzle ? "ahead" : solved[at] === "1" ? "right" : "wrong";
  return html`<div class="cn-top">
      ${puzzle < puzzles ? heading(side, sideToMove(side), t("Puzzle {{n}} of {{total}}", { n: puzzle + 1, total: puzzles })) : heading(side, t("Ladder climbed"), count)}
      <p class="cn-streak" ?data-hot=${streak >= 3}><strong>${t("Streak {{n}}", { n: streak })}</strong><span>${t("next +{{points}}", { points: worth })}</span></p>
    </div>
    <div class="cn-bottom">
      ${verdict(position)}
      <div class="cn-ladder" role="img" aria-label=${count}>
        ${Array.from({ length: puzzles }, (_, at) => html`<i data-rung=${rung(at)}></i>`)}
      </div>
    </div>`;
}

/** In a replay this saves the whole game, whichever move is showing. @param {Position<TableView>} position */
function save({ view, whole = { view, at: Date.now() } }) {
  const href = URL.createObjectURL(
    new Blob([pgn(whole.view, new Date(whole.at))], { type: "application/x-chess-pgn" }),
  );
  Object.assign(document.createElement("a"), { href, download: "chessnuts.pgn" }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Position<TableView>} position @param {() => void} flip */
export function tablePanel(position, flip) {
  const { view } = position;
  const turns = turnsOf(view);
  const { ending } = view;
  const winner = ending?.result === "0-1" ? "black" : "white";
  return html`<div class="cn-top">
      ${
        ending
          ? heading(winner, endingText(ending), ending.result.replaceAll("1/2", "½").replace("-", "–"))
          : heading(
              turnOf(view),
              sideToMove(turnOf(view)),
              view.check ? t("Check!") : t("Move {{n}}", { context: "chess", n: view.fen.split(" ")[5] }),
            )
      }
    </div>
    <div class="cn-bottom cn-desk">
      <div class="cn-sheet" role="group" aria-label=${t("Moves so far")} tabindex="0">
        ${
          turns.length
            ? html`<ol translate="no">
                ${turns.map(([white, black], at) => html`<li><i>${at + 1}.</i> <span>${white}</span> <span>${black}</span></li>`)}
              </ol>`
            : html`<p>${t("No moves yet")}</p>`
        }
      </div>
      <div class="cn-tools">
        <button type="button" class="button small" @click=${flip}>${t("Flip")}</button>
        <button type="button" class="button small" @click=${() => save(position)}>${t("Save PGN")}</button>
      </div>
    </div>`;
}
