// Drawing without losing the keyboard's place, and speaking to a screen reader.

import { render } from "../vendor/lit-html.js";

// A browser that translates a page puts a <font> in the place of each text node. lit-html then writes a new
// text to that element's `data`, which would leave the old one showing. This brings a text node back.
Object.defineProperty(Object.getPrototypeOf(document.createElement("font")), "data", {
  set(text) {
    this.replaceWith(String(text));
  },
});

/**
 * Renders a template. If that removes the focused element, the focus goes to `root`'s
 * `[data-focus]` element, or else to the nearest thing around it that can hold the focus.
 * @param {unknown} template
 * @param {HTMLElement} root
 */
export function draw(template, root) {
  const focused = document.activeElement;
  render(template, root);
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
