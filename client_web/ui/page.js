// Drawing without losing the keyboard's place, and speaking to a screen reader.

import { render } from "../vendor/lit-html.js";

/** Copies a template's `data-page` to <html>, for styles of what lies around it. Firefox 115 has no :has(). */
function markPage() {
  const kind = document.querySelector("main [data-page]")?.getAttribute("data-page") ?? "";
  const { dataset } = document.documentElement;
  if (dataset.page !== kind) dataset.page = kind;
}

/**
 * Renders a template. If that removes the focused element, the focus goes to `root`'s
 * `[data-focus]` element, or else to the nearest thing around it that can hold the focus.
 * @param {unknown} template
 * @param {HTMLElement} root
 */
export function draw(template, root) {
  const focused = document.activeElement;
  render(template, root);
  markPage();
  if (!focused || (focused.isConnected && !focused.matches(":disabled"))) return;
  const successor = root.querySelector("[data-focus]") ?? root.closest("[tabindex]") ?? document.querySelector("main");
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/** Says something once a screen reader has finished its sentence. @param {string} text */
export function announce(text) {
  const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
  // A new node each time, so that the same words twice are spoken twice.
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (announcer.childElementCount > 3) announcer.firstElementChild?.remove();
}

/** The element that a template is known to hold. @param {ParentNode} root @param {string} selector */
export const find = (root, selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
