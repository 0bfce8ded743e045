// Draws the workshop: the grid, the status line and the tools.

import { html, nothing, readingOrder, t } from "../kit.js";
import { ICONS, legend, marks, outline, vat } from "./art.js";
import { GAP, gapsIn, left, moveEffect, nameOf, SIZE } from "./preview.js";
import { spoken, squareLabel, stockLeft, summary, TOOL_CAPTIONS, TOOL_NAMES } from "./words.js";

/** @typedef {import("./preview.js").Effect} Effect */

/**
 * @typedef {object} Scene
 * @property {import("./preview.js").Tables} tables
 * @property {import("./preview.js").View} view
 * @property {number} score
 * @property {number[]} grain Which piece of the timber lies on each square.
 * @property {string | null} tool In hand. Null while nothing can be played.
 * @property {(Effect | null)[]} options What choosing each square would do.
 * @property {boolean[]} playable
 * @property {number | null} corner Where a cut begins.
 * @property {Effect | null} preview
 * @property {number[]} miscut A rectangle that is aimed at and cannot be cut.
 * @property {string} status
 * @property {{better?: string, played?: string}} advice
 * @property {(tool: string) => void} pick
 */

const ORDER = readingOrder(SIZE);

/** Drawn by the style sheet, as it is no part of its button's name.
 * @param {string} classes @param {string | number} text */
const figure = (classes, text) => html`<span class=${classes} data-figure=${text}></span>`;

/** @param {Scene} scene */
export function workshop(scene) {
  const { tables, view, miscut, tool } = scene;
  const advice = Object.entries(scene.advice).flatMap(([kind, move]) =>
    move ? [{ kind, effect: moveEffect(tables, view, move, scene.score) }] : [],
  );
  const preview = scene.preview ?? advice.find(({ kind }) => kind === "better")?.effect ?? null;
  const outlines = [...advice, { kind: "aimed", effect: scene.preview }].map(({ kind, effect }) =>
    effect ? outline([...effect.tiles.keys()], kind) : nothing,
  );
  const legends = advice.map(({ kind, effect }) => {
    const what = effect ? summary(tables, effect) : t("Refill");
    return html`<span>${legend(kind)} ${kind === "better" ? t("Better") : t("Played")}: ${what}</span>`;
  });
  return html`<div class="sanddab ${legends.length ? "advised" : ""}">
    <div class="frame">
      <div class="tiles ${tool === "saw" ? "draggable" : ""}" role="group" aria-label=${t("Wood, ten by ten")}>
        ${ORDER.map((square) => tile(scene, square, preview))}
      </div>
      <svg class="outlines" viewBox="0 0 ${SIZE} ${SIZE}" aria-hidden="true">
        ${outlines} ${miscut.length ? outline(miscut, "miscut") : nothing}
      </svg>
      <div class="plank" aria-hidden="true"></div>
    </div>
    <p class="status">${legends.length ? legends : scene.status}</p>
    <div class="tools" role="group" aria-label=${t("Tools")}>
      ${Object.keys(TOOL_NAMES).map((name, index) => toolButton(scene, name, index + 1))}
      <div class="vat ${view.varnish <= 2 ? "low" : ""}" role="img" aria-label=${t("Varnish: {{n}} left", { n: view.varnish })}>
        ${vat(Math.min(1, view.varnish / tables.stock.varnish))} ${figure("amount", view.varnish)}<span class="caption"
          >${t("Varnish")}</span
        >
      </div>
    </div>
  </div>`;
}

/** What a tile that is planed away costs: nothing, once the others have used up the score.
 * @param {Scene["tables"]} tables @param {Effect} effect @param {number} square */
function lossFigure({ lost_tile }, { tiles, points }, square) {
  const cost = Math.min(lost_tile, -points - gapsIn(tiles).indexOf(square) * lost_tile);
  return figure("next lost", cost > 0 ? `−${cost}` : "×");
}

/** @param {Scene} scene @param {number} square @param {Effect | null} preview */
function tile({ tables, view, grain, options, playable, corner }, square, preview) {
  const [colour, option] = [view.tiles[square], options[square]];
  const bonus = view.bonuses[nameOf(square)];
  const becomes = preview && preview.tool !== "saw" ? preview.tiles.get(square) : undefined;
  const piece = `--across: ${grain[square] % 7}; --down: ${grain[square] % 11}`;
  /** @param {string} classes @param {string} tile @param {unknown} [badge] */
  const wood = (classes, tile, badge) =>
    html`<span class="${classes} colour-${tile}" .style=${piece}
      >${marks(tables.colours[tile].primaries)}${badge}</span
    >`;
  return html`<button
    type="button"
    data-square=${nameOf(square)}
    aria-label="${squareLabel(tables, view, square)}${square === corner ? `, ${t("first corner")}` : ""}"
    aria-description=${option ? spoken(tables, view, option) : nothing}
    aria-disabled=${playable[square] ? nothing : "true"}
  >
    ${colour === GAP ? nothing : wood("wood", colour, bonus && html`<span class="bonus">${ICONS[bonus]}</span>`)}
    ${!preview || !becomes || becomes === colour ? nothing : becomes === GAP ? lossFigure(tables, preview, square) : wood("next", becomes)}
    ${option?.colour ? figure(square === corner ? "worth corner" : "worth", option.points) : nothing}
  </button>`;
}

/** @param {Scene} scene @param {string} name @param {number} key */
function toolButton({ tables, view, tool, pick }, name, key) {
  const refills = name === "saw" && view.sawing !== null && tool !== null;
  const title = refills ? t("Refill") : TOOL_NAMES[name];
  const count = name === "saw" ? null : left(view, tables.tools[name].uses);
  return html`<button
    type="button"
    class="tool ${refills ? "refill" : ""} ${count === 0 ? "spent" : ""}"
    data-tool=${name}
    aria-label=${count === null ? title : `${title}, ${stockLeft(tables, view, name)}`}
    aria-keyshortcuts=${key}
    aria-pressed=${refills ? nothing : name === tool}
    aria-disabled=${tool === null || count === 0 ? "true" : nothing}
    @click=${() => pick(name)}
  >
    ${ICONS[refills ? "refill" : name]} ${count === null ? nothing : figure("amount", count)}
    <span class="caption">${TOOL_CAPTIONS[name] ?? title}</span>
  </button>`;
}
