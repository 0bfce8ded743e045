// What is stored, what is public, and how to erase it.

import { rich, t } from "../core/i18n.js";
import { site } from "../core/site.js";
import { draw } from "../ui/page.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @param {string} title @param {unknown[]} points */
const section = (title, ...points) => html`
  <section class="card stack tight">
    <h2>${title}</h2>
    <ul>
      ${points.map((point) => html`<li>${point}</li>`)}
    </ul>
  </section>
`;

/** An email or web address becomes a link, and all else stays text. @param {string} contact */
function contactLink(contact) {
  const email = /^[^\s:@]+@[^\s@]+$/.test(contact) && `mailto:${contact}`;
  const href = /^(https?:\/\/|mailto:)\S+$/.test(contact) ? contact : email;
  return href ? html`<a href=${href}><bdi>${contact}</bdi></a>` : html`<bdi>${contact}</bdi>`;
}

/** @type {import("../core/router.js").Screen["mount"]} */
export function mount(root, { setTitle }) {
  setTitle(t("Privacy"));
  const page = html`
    <div class="stack narrow privacy">
      <h1>${t("Privacy")}</h1>
      <p>${t("There is no sign-up, and there are no cookies, adverts or trackers.")}</p>
      ${section(
        t("What is stored"),
        t("Your name, a random id, and when you first and last came."),
        t("Your races, with each move and its time, and the clubs and events that you join."),
        t("Your time zone when you start a daily, so that your streak goes by your own days."),
        t("In this browser: a key for each player who has used it, and your settings."),
        t(
          "Your network address is used to limit abuse. It is not stored with your player, and is logged only if it meets a limit.",
        ),
      )}
      ${section(
        t("What is public"),
        t("Your name, scores, ratings and streak, and the replays and times of your races. So use a nickname."),
        t(
          "A race in an unlisted room, such as a class, is on no public list. Whoever has its link can still open it. Every lobby says which kind it is.",
        ),
        t(
          "A club is seen only by its members. Whoever has the link to a challenge, or to an event outside a club, sees who has taken part.",
        ),
      )}
      ${section(
        t("How to erase it"),
        rich("On <a>My page</a>, press “Erase my name and history”. Your name and your races go from every page.", {
          a: (text) => html`<a href="me">${text}</a>`,
        }),
        t(
          "So that your rivals keep their ratings, a race with them keeps your score and rating, unseen and with no name.",
        ),
        t("Files that others have downloaded, and the site's backups, are not changed by that."),
      )}
      ${site.contact ? html`<p>${rich("Questions, or something to report: {{contact}}", { contact: contactLink(site.contact) })}</p>` : nothing}
    </div>
  `;
  draw(page, root);
}
