// The choice of language, with each named as its own speakers write it.

import { t } from "../core/i18n.js";
import { chosen, switchLanguage } from "../core/language.js";
import { offered } from "../core/language-choice.js";
import { html, nothing } from "../vendor/lit-html.js";
import { icon } from "./icons.js";

/** @param {string} tag */
function ownName(tag) {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}

/** @param {{target: HTMLSelectElement}} event */
const choose = ({ target }) => switchLanguage(target.value);

export const languageSwitch = () =>
  offered.length > 1
    ? html`<label class="language-switch">
        ${icon("globe")}
        <select class="input" translate="no" aria-label=${t("Language")} @change=${choose}>
          ${offered.map((tag) => html`<option value=${tag} lang=${tag} .selected=${tag === chosen}>${ownName(tag)}</option>`)}
        </select>
      </label>`
    : nothing;
