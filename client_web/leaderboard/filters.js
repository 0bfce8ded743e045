// The controls that choose a leaderboard.

import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { monthName, monthOf, shiftedMonth } from "../ui/months.js";
import { gameField, stepLink } from "../ui/records.js";
import { tabs } from "../ui/widgets.js";
import { html, nothing } from "../vendor/lit-html.js";
import { isDate, linkTo, mondayOf, PERIODS, shifted, today } from "./choice.js";

/**
 * @import { Game } from "../games/board.js"
 * @import { Choice } from "./choice.js"
 */

/** @param {Choice} choice */
function monthField(choice) {
  const month = monthOf(choice.date ?? today());
  /** @param {number} months */
  const linkAway = (months) => linkTo(choice, { date: `${shiftedMonth(month, months)}-01` });
  return html`
    <div class="date-field row apart">
      ${stepLink("previous", t("Previous month"), linkAway(-1))}
      <strong>${monthName(month)}</strong>
      ${stepLink("next", t("Next month"), month < monthOf(today()) ? linkAway(1) : null)}
    </div>
  `;
}

/** @param {Choice} choice */
function dateField(choice) {
  const date = choice.date ?? today();
  const [days, first, previous, next] =
    choice.period === "week"
      ? [7, mondayOf(date), t("Previous week"), t("Next week")]
      : [1, date, t("Previous day"), t("Next day")];
  const later = shifted(date, days) < today() ? shifted(date, days) : null;
  /** @param {{target: HTMLInputElement}} event */
  const pick = ({ target }) =>
    isDate(target.value) && navigate(linkTo(choice, { date: target.value }), { replace: true });
  return html`
    <div class="date-field">
      ${stepLink("previous", previous, linkTo(choice, { date: shifted(date, -days) }))}
      <input class="input" type="date" aria-label=${t("Date")} max=${today()} @change=${pick} />
      ${stepLink("next", next, shifted(first, days) > today() ? null : linkTo(choice, { date: later }))}
    </div>
  `;
}

/** A day has one version, so the daily needs no such field. @param {Choice} choice */
function versionField(choice) {
  const { game, period } = choice;
  if (!game.earlier.length || period === "daily") return nothing;
  /** @param {{target: HTMLSelectElement}} event */
  const pick = ({ target }) => navigate(linkTo(choice, { version: target.value }));
  /** @param {string} value @param {string} text */
  const option = (value, text) =>
    html`<option value=${value} .selected=${value === (choice.version ?? "")}>${text}</option>`;
  return html`
    <select class="input version-field" aria-label=${t("Rules")} @change=${pick}>
      ${option("", t("Latest rules"))}
      ${game.earlier.map(({ version }) => option(version, t("Earlier rules: version {{version}}", { version })))}
    </select>
  `;
}

/** @param {Choice} choice @param {Game[]} games */
export function filters(choice, games) {
  const { game, period } = choice;
  // A date chosen for one period would be a surprise in another.
  const periods = Object.entries(PERIODS).map(([id, text]) => ({
    text,
    href: linkTo(choice, { board: id, date: null, ...(id === "daily" && { version: null }) }),
    current: id === period,
  }));
  return html`
    <div class="filters">
      ${gameField(games, game, (id) => linkTo(choice, { game: id, version: null }))} ${tabs(t("Period"), periods)}
      ${period === "daily" || period === "week" ? dateField(choice) : nothing}
      ${period === "month" ? monthField(choice) : nothing} ${versionField(choice)}
    </div>
  `;
}
