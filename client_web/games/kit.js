// The one file of the client that a board may import, as "../kit.js". docs/boards.md describes each name.
// Games outside this repository rely on these, so none may change or go.

import "../main.js"; // So that the bundler keeps the client in one file, which this one shares.

export { language, plural, t, translated } from "../core/i18n.js";
export { list, number } from "../ui/format.js";
export { html, nothing, render, svg } from "../vendor/lit-html.js";
export { readingOrder, roveFocus, squareIndex, squareName, typed } from "./grid.js";
