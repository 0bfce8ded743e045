// One's clubs, and the two ways into another: starting it, or typing its code.

import { showOwnClubs } from "../clubs/own.js";
import { games } from "../core/api.js";
import { request } from "../core/connection.js";
import { t } from "../core/i18n.js";
import { normalizeCode } from "../core/membership.js";
import { navigate } from "../core/router.js";
import { stored } from "../core/storage.js";
import { scheduleLink } from "../events/list.js";
import { textForm } from "../ui/actions.js";
import { draw, find } from "../ui/page.js";
import { html } from "../vendor/lit-html.js";

/** @param {string} name */
const create = async (name) => navigate(`clubs/${(await request({ type: "create_club", name })).club}`);

/** @param {string} typed A code, or a whole link. */
async function useCode(typed) {
  const code = normalizeCode(typed);
  await request({ type: "preview_club", code });
  navigate(`c/${code}`);
}

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { signal, setTitle }) {
  setTitle(t("Clubs"));
  const ranked = (await games()).filter((game) => game.ranked);
  const game = ranked.find(({ id }) => id === stored().game) ?? ranked[0];
  const page = html`
    <div class="stack narrow">
      <div class="row apart"><h1>${t("Clubs")}</h1> ${scheduleLink()}</div>
      <section class="card stack tight own-clubs" hidden></section>
      <section class="card stack">
        <h2>${t("Start a club")}</h2>
        <p class="muted">
          ${t("Your friends, your class or your office in one table: who has played today's daily, and who leads the month. Only members see it.")}
        </p>
        ${textForm({ label: t("The club's name"), verb: t("Start it") }, create)}
      </section>
      <section class="card stack">
        <h2>${t("Join a club")}</h2>
        ${textForm({ label: t("Club code"), verb: t("Join") }, useCode)}
      </section>
    </div>
  `;
  draw(page, root);
  if (game) showOwnClubs(find(root, ".own-clubs"), game.id, signal);
}
