// The leaderboards.

import { address, games, get } from "../core/api.js";
import { observeDate } from "../core/clock.js";
import { t } from "../core/i18n.js";
import { me, watchMe } from "../core/player.js";
import { navigate } from "../core/router.js";
import { heading, linkTo, PAGE, read, today } from "../leaderboard/choice.js";
import { filters } from "../leaderboard/filters.js";
import { description, listing } from "../leaderboard/listing.js";
import { makeSearch } from "../leaderboard/search.js";
import { ordinal } from "../ui/format.js";
import { announce, draw } from "../ui/page.js";
import { latestOnly } from "../ui/records.js";
import { failure, waiting } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";

/**
 * @import { Leaderboard } from "../core/protocol.js"
 * @import { Choice } from "../leaderboard/choice.js"
 */

/** @param {Choice} choice */
function otherPages(choice) {
  const { game, period, date, programs } = choice;
  const past = period === "daily" && date && date < today();
  return html`
    <p class="row small">
      ${past ? html`<a href=${address("daily", { game: game.id, date })}>${t("Play this daily")}</a>` : nothing}
      <a href=${linkTo(choice, { bots: !programs || null, player: null })}>${programs ? t("People's leaderboard") : t("Programs' leaderboard")}</a>
    </p>
  `;
}

/** @type {import("../core/router.js").Screen["mount"]} */
export async function mount(root, { query, signal, setTitle }) {
  // Which day it is, and which dailies are still secret, is for the server's clock to say.
  const [all, { now }] = await Promise.all([games(), get("daily")]);
  observeDate(now);
  const ranked = all.filter((game) => game.ranked);
  const nextRequest = latestOnly(signal);
  let redraw = () => {};
  const search = makeSearch(signal, () => redraw());
  /** The page that was fetched last, and which list it is of.
   * @type {{list: string, choice: Choice, page: Leaderboard} | undefined} */
  let fetched;

  /** @param {Choice} choice @param {unknown} body */
  function show(choice, body, loading = false) {
    redraw = () => show(choice, body, loading);
    const page = html`
      <div class="stack leaderboard">
        <div class="row apart">
          <h1>${t("Leaderboard")}</h1>
          <a href=${address("scores", { game: choice.game.id })}>${t("Recent games")}</a>
        </div>
        ${filters(choice, ranked)} ${search(choice)}
        <section class="card sheet" tabindex="-1" aria-busy=${loading}>
          <h2>${heading(choice)} ${choice.programs ? html`<span class="badge">${t("programs")}</span>` : nothing}</h2>
          <p class="small muted">${description(choice)}</p>
          ${body}
        </section>
        ${otherPages(choice)}
      </div>
    `;
    draw(page, root);
    // Set by hand, and only when it differs: setting it starts a half-typed date afresh.
    const field = /** @type {HTMLInputElement | null} */ (root.querySelector("input[type=date]"));
    if (field && field.value !== (choice.date ?? today())) field.value = choice.date ?? today();
  }

  /** @param {{choice: Choice, page: Leaderboard}} fetched @param {boolean} loading */
  const showPage = ({ choice, page }, loading) =>
    show(choice, listing(choice, page, { reload: load, loading }), loading);

  /** @returns {Promise<typeof fetched | void>} */
  async function load() {
    const request = nextRequest();
    const choice = await read(query).catch((error) =>
      draw(failure(error, { heading: t("No such leaderboard") }), root),
    );
    if (!choice || request.aborted) return;
    const { game, version, period, programs, offset } = choice;
    if (!game.ranked) return navigate(address("scores", { game: game.id }), { replace: true });
    setTitle(t("Leaderboard: {{which}}", { which: heading(choice) }));
    const list = `${heading(choice)} ${version} ${programs}`;
    // While paging, the last page stays until the next is here, and its buttons keep the focus.
    if (fetched?.list === list) showPage(fetched, true);
    else show(choice, waiting(t("Fetching the leaderboard…")));
    try {
      const page = await get("leaderboard", {
        game: game.id,
        version,
        board: period,
        date: choice.date,
        bots: programs || null,
        offset,
        limit: PAGE,
        player: choice.player ?? me.player,
      });
      if (request.aborted) return;
      fetched = { list, choice, page };
      showPage(fetched, false);
      return fetched;
    } catch (error) {
      if (!request.aborted) show(choice, failure(error, { retry: load }));
    }
  }

  watchMe(load, signal);
  load();
  return async (next) => {
    const before = fetched?.list;
    query = next;
    const loaded = await load();
    if (!loaded?.page.rows.length) return;
    const place = ordinal(loaded.page.rows[0].rank);
    announce(t("{{which}}, from {{place}} place.", { which: heading(loaded.choice), place }));
    if (loaded.list !== before) return;
    // Another page of the same list is read from my own row, or else from its top.
    const start = root.querySelector("tbody:not(.off-page) .mine") ?? root.querySelector("thead");
    start?.scrollIntoView({ block: "center" });
  };
}
