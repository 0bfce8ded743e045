// Small templates that many screens use. Their looks are in styles/widgets.css.

import { t } from "../core/i18n.js";
import { asset } from "../core/network.js";
import { html, nothing } from "../vendor/lit-html.js";
import { icon } from "./icons.js";

/** @import { IconName } from "./icons.js" */

/** A name stays text, and its direction stays its own. @param {string} name */
export const playerName = (name) => html`<bdi class="name" translate="no">${name}</bdi>`;

/** Marks a declared program, beside its name. @param {{program?: boolean}} player */
export const programBadge = ({ program }) => (program ? html`<span class="badge">${t("program")}</span>` : nothing);

/** For a sentence's `<b>`. @param {unknown} text */
export const bold = (text) => html`<strong>${text}</strong>`;

/** A place, with a medal for the first three. @param {number} rank */
export const rankBadge = (rank) => html`<span class="rank rank-${rank}">${rank}</span>`;

/** @param {{family: string}} game */
export const gamePicture = ({ family }) =>
  html`<img class="picture" src=${asset(`games/${family}/picture.svg`)} alt="" width="320" height="200" />`;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} text What is being waited for. */
export const waiting = (text) =>
  html`<div class="state waiting" role="status">
    ${icon("hammer")}
    <p>${text}</p>
  </div>`;

/** Nothing to show yet. @param {IconName} picture @param {string} text @param {unknown} [action] What to do about it. */
export const empty = (picture, text, action = nothing) =>
  html`<div class="state">
    ${icon(picture)}
    <p>${text}</p>
    ${action}
  </div>`;

/**
 * @param {unknown} error
 * @param {{heading?: string, retry?: () => void}} [options] With a heading, it stands for a whole page.
 */
export const failure = (error, { heading, retry = () => location.reload() } = {}) => html`
  <div class="state">
    ${icon("alert")} ${heading ? html`<h1>${heading}</h1>` : nothing}
    <p role="alert">${messageOf(error)}</p>
    <div class="row centred">
      ${heading ? html`<a class="button primary" href="./" data-focus>${t("Home")}</a>` : nothing}
      <button class="button" @click=${retry}>${t("Try again")}</button>
    </div>
  </div>
`;

/** A choice of pages. @param {string} label @param {{text: string, href: string, current: boolean}[]} links */
export const tabs = (label, links) => html`
  <nav class="tabs" aria-label=${label}>
    ${links.map(({ text, href, current }) => html`<a href=${href} aria-current=${current}>${text}</a>`)}
  </nav>
`;
