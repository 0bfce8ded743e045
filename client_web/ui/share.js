// Links and text to pass on. Plain HTTP has no navigator.clipboard, so nothing here relies on it.

import { t } from "../core/i18n.js";
import { me } from "../core/player.js";
import { html } from "../vendor/lit-html.js";
import { dialog } from "./actions.js";
import { icon } from "./icons.js";
import { announce } from "./page.js";

/** @param {string} url */
export const onlyThisComputer = (url) =>
  /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);

/** The whole address of a page, as another device would reach it. @param {string} path */
export function publicLink(path) {
  const url = new URL(path, (onlyThisComputer(document.baseURI) && me.address) || document.baseURI);
  if (url.hostname === "localhost") url.hostname = "127.0.0.1";
  return url.href;
}

/** @param {string} text @returns {Promise<boolean>} Whether it worked. */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    /** @param {ClipboardEvent} event */
    const supply = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    // Safari copies only while something is selected.
    getSelection()?.selectAllChildren(document.activeElement ?? document.body);
    document.addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    getSelection()?.removeAllRanges();
    return copied;
  }
}

/** @param {string} label @param {string} text @param {string} [look] More classes for the button. */
export function copyButton(label, text, look = "") {
  /** @param {Event} event */
  async function click({ currentTarget }) {
    const button = /** @type {HTMLElement} */ (currentTarget);
    if (await copy(text)) {
      announce(t("Copied"));
      button.toggleAttribute("data-copied", true);
      setTimeout(() => button.removeAttribute("data-copied"), 2000);
    } else {
      dialog(
        t("Copy this by hand"),
        () => html`
          <textarea class="input" rows="4" readonly aria-label=${label} .value=${text}></textarea>
          <form method="dialog"><button class="button">${t("Close")}</button></form>
        `,
      );
    }
  }
  return html`
    <button class="button copy ${look}" @click=${click}>
      <span>${icon("copy")} ${label}</span><span aria-hidden="true">${icon("check")} ${t("Copied")}</span>
    </button>
  `;
}
