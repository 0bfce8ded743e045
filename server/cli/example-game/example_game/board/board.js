// The browser's half of the game. It draws views and sends moves, and knows no rules.

import { html, plural, readingOrder, render, roveFocus, squareName, t } from "../kit.js";

export function mount(root, { game, play }) {
  const { size } = game.tables;
  const squares = readingOrder(size).map((index) => squareName(index, size));
  root.style.setProperty("--size", size); // The page forbids `style` attributes.
  let drawn = false;

  function show({ view, done, pending = [], better, played }) {
    const light = (square) => html`
      <button
        data-square=${square}
        aria-label=${square}
        aria-pressed=${view.lit.includes(square)}
        ?data-pending=${pending.includes(square)}
        ?data-better=${square === better}
        ?data-played=${square === played}
        ?disabled=${done || !play}
        @click=${() => play(square)}
      ></button>
    `;
    const page = html`
      <div class="lights-example-game">
        <p>${plural(view.left, "{{count}} press left", "{{count}} presses left")}</p>
        <div role="group" aria-label=${game.title}>${squares.map(light)}</div>
      </div>
    `;
    render(page, root);
    if (!drawn) roveFocus(root, size);
    drawn = true;
  }

  return { show };
}

export const lesson = () => [
  {
    say: t("Press the marked light. It switches, and so do its four neighbours."),
    from: [],
    move: "c3",
    point: "[data-square=c3]",
  },
  { say: t("A second press undoes the first. Try it."), move: "c3", point: "[data-square=c3]" },
  { say: t("Put out every light. The fewer presses you need, the more you score.") },
];
