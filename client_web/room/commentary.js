// What has just happened in the race, a line at a time. The server decides what is worth saying.

import { listen } from "../core/connection.js";
import { plural, rich } from "../core/i18n.js";
import { labelledName } from "../events/words.js";
import { icon } from "../ui/icons.js";
import { draw } from "../ui/page.js";
import { playerName } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { isProgram } from "./racers.js";

/** @import { Highlight } from "../core/protocol.js" */

const SHOWN_AT_LEAST = 2500;
const SHOWN_AT_MOST = 7000;
const PICTURES = /** @type {const} */ ({ lead: "flag", combo: "flame", won: "trophy" });

/** @param {Highlight} highlight */
function sentence({ kind, player, name, points, won }) {
  const who = playerName(labelledName({ name, program: isProgram(player) }));
  if (won) return rich("{{name}}: {{outcome}}", { name: who, outcome: won.outcome });
  if (kind === "lead") return rich("{{name}} takes the lead", { name: who });
  const gain = plural(points, "{{count}} point", "{{count}} points");
  return rich("{{name}} scores {{points}} in one move", { name: who, points: gain });
}

/** An element that fills itself. It is no live region, which would never stop talking. @param {AbortSignal} signal */
export function commentary(signal) {
  const line = Object.assign(document.createElement("p"), { className: "commentary" });
  /** Only the latest of each kind waits, so the line never falls behind the race. @type {Map<string, Highlight>} */
  const unsaid = new Map();
  let busy = false;
  let timer = 0;

  function next() {
    const [highlight] = unsaid.values();
    clearTimeout(timer);
    busy = Boolean(highlight);
    if (!highlight) {
      timer = setTimeout(() => draw(nothing, line), SHOWN_AT_MOST - SHOWN_AT_LEAST);
      return;
    }
    unsaid.delete(highlight.kind);
    draw(html`<span>${icon(PICTURES[highlight.kind])}<span>${sentence(highlight)}</span></span>`, line);
    timer = setTimeout(next, SHOWN_AT_LEAST);
  }

  listen(
    "progress",
    ({ highlights = [] }) => {
      for (const highlight of highlights) unsaid.set(highlight.kind, highlight);
      if (highlights.length && !busy) next();
    },
    signal,
  );
  // The host may have renamed or removed whoever is named here.
  listen(
    "room",
    () => {
      unsaid.clear();
      draw(nothing, line);
    },
    signal,
  );
  signal.addEventListener("abort", () => clearTimeout(timer));
  return line;
}
