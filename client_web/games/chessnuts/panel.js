// What stands beside the board: the ladder in a race, the score sheet at the table.

import { html, nothing } from "../../vendor/lit-html.js";
import { piece, tick } from "./pieces.js";
import { turnOf } from "./view.js";
import { capital, moveName, pgn, turnsOf } from "./words.js";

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
    const instead = played && played !== better ? html` <span>not ${moveName(played)}</span>` : nothing;
    return html`<p class="cn-verdict" data-right="true">${tick(true)}<strong>${moveName(better)}</strong>${instead}</p>`;
  }
  if (!view.verdict) return html`<p class="cn-verdict">Find the one winning move.</p>`;
  const { right, san, points } = view.verdict;
  const word = !right ? "Wrong" : view.step ? "Right, go on" : "Solved";
  return html`<p class="cn-verdict" data-right=${right}>
    ${tick(right)}<strong>${word}</strong> <span>${san}</span>
    <b>${points > 0 ? `+${points}` : points < 0 ? `−${-points}` : ""}</b>
  </p>`;
}

/** @param {Position<RaceView>} position */
export function racePanel(position) {
  const { view } = position;
  const { puzzle, puzzles, solved, side, streak, worth } = view;
  const count = `${solved.replaceAll("0", "").length} of ${puzzles} solved`;
  const rung = (/** @type {number} */ at) =>
    at === puzzle ? "now" : at > puzzle ? "ahead" : solved[at] === "1" ? "right" : "wrong";
  return html`<div class="cn-top">
      ${puzzle < puzzles ? heading(side, `${capital(side)} to move`, `Puzzle ${puzzle + 1} of ${puzzles}`) : heading(side, "Ladder climbed", count)}
      <p class="cn-streak" ?data-hot=${streak >= 3}><strong>Streak ${streak}</strong><span>next +${worth}</span></p>
    </div>
    <div class="cn-bottom">
      ${verdict(position)}
      <div class="cn-ladder" role="img" aria-label=${count}>
        ${Array.from({ length: puzzles }, (_, at) => html`<i data-rung=${rung(at)}></i>`)}
      </div>
    </div>`;
}

/** @param {TableView} view */
function save(view) {
  const href = URL.createObjectURL(new Blob([pgn(view)], { type: "application/x-chess-pgn" }));
  Object.assign(document.createElement("a"), { href, download: "chessnuts.pgn" }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {TableView} view @param {() => void} flip */
export function tablePanel(view, flip) {
  const turns = turnsOf(view);
  const { ending } = view;
  const winner = ending?.result === "0-1" ? "black" : "white";
  return html`<div class="cn-top">
      ${
        ending
          ? heading(winner, ending.text, ending.result.replaceAll("1/2", "½").replace("-", "–"))
          : heading(
              turnOf(view),
              `${capital(turnOf(view))} to move`,
              view.check ? "Check!" : `Move ${view.fen.split(" ")[5]}`,
            )
      }
    </div>
    <div class="cn-bottom cn-desk">
      <div class="cn-sheet" role="group" aria-label="Moves so far" tabindex="0">
        ${
          turns.length
            ? html`<ol>
                ${turns.map(([white, black], at) => html`<li><i>${at + 1}.</i> <span>${white}</span> <span>${black}</span></li>`)}
              </ol>`
            : html`<p>No moves yet</p>`
        }
      </div>
      <div class="cn-tools">
        <button type="button" class="button small" @click=${flip}>Flip</button>
        <button type="button" class="button small" @click=${() => save(view)}>Save PGN</button>
      </div>
    </div>`;
}
