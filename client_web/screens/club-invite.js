// A club's invite: what it is for, the name to join with, and one button.

import { online, request } from "../core/connection.js";
import { plural, t } from "../core/i18n.js";
import { normalizeCode } from "../core/membership.js";
import { me, rename } from "../core/player.js";
import { navigate } from "../core/router.js";
import { attempt } from "../ui/actions.js";
import { icon } from "../ui/icons.js";
import { moderateClubButton } from "../ui/moderation.js";
import { draw } from "../ui/page.js";
import { html } from "../vendor/lit-html.js";

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { id, signal, setTitle }) {
  const code = decodeURIComponent(id);
  await online(signal);
  const { name, size, club } = await request({ type: "preview_club", code });
  if (signal.aborted) return;
  if (club) return navigate(`clubs/${club}`, { replace: true });

  const join = attempt(async ({ target }) => {
    const typed = /** @type {HTMLFormElement} */ (target).text?.value.trim();
    if (typed) await rename(typed);
    navigate(`clubs/${(await request({ type: "join_club", code })).club}`, { replace: true });
  });
  const nameField = html`
    <label class="field">
      ${t("Your name")}
      <input class="input" name="text" dir="auto" autocomplete="nickname" maxlength="200" placeholder=${me.name} />
    </label>
  `;
  setTitle(name);
  const page = html`
    <form class="card stack dark-panel club-invite" @submit=${join}>
      <div class="stack tight">
        <p class="eyebrow">${t("You are invited to a club")}</p>
        <h1><bdi>${name}</bdi></h1>
        <p class="muted">${icon("people")} ${plural(size, "{{count}} member", "{{count}} members")}</p>
      </div>
      <p>${t("One puzzle a day, and a table of your own. Members see your name, your daily scores and your runs.")}</p>
      ${me.naming === "generated" ? nameField : html`<p class="small muted">${t("You join as {{name}}.", { name: me.name })}</p>`}
      <p class="problem" role="alert"></p>
      <button class="button primary big">${t("Join the club")}</button>
      ${moderateClubButton(normalizeCode(code).toLowerCase(), name, () => location.reload())}
    </form>
  `;
  draw(page, root);
}
