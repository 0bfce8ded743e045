// Which leaderboard is shown, and which part of it. All of that is in the address.

import { address, findGame } from "../core/api.js";
import { serverDate } from "../core/clock.js";
import { t } from "../core/i18n.js";
import { dayName, utcDate } from "../ui/format.js";
import { monthName, monthOf } from "../ui/months.js";
import { DAY } from "../ui/records.js";

/**
 * @import { ListedGame, Query } from "../core/protocol.js"
 * @typedef {NonNullable<Query["board"]>} Period
 * @typedef {object} Choice
 * @property {ListedGame} game
 * @property {string | null} version Null is the server's default.
 * @property {Period} period
 * @property {string | null} date Null is today.
 * @property {boolean} programs
 * @property {number} offset
 * @property {string | null} player Whose row to point out, if not the visitor's.
 */

export const PAGE = 25;
/** The API pages no deeper. */
export const DEEPEST = 10_000;
/** First those on which everyone had the same deals. @type {Record<Period, string>} */
export const PERIODS = {
  daily: t("Daily"),
  month: t("Month"),
  rating: t("Rating"),
  week: t("Week"),
  all: t("All time"),
};

/** @param {string} text @returns {text is Period} */
const isPeriod = (text) => Object.hasOwn(PERIODS, text);
export const today = () => utcDate(serverDate());
/** @param {string} date @param {number} days */
export const shifted = (date, days) => utcDate(Date.parse(date) + days * DAY);
/** @param {string} date */
export const mondayOf = (date) => shifted(date, -((new Date(date).getUTCDay() + 6) % 7));
/** @param {string} date */
export const isDate = (date) =>
  /^2\d{3}-\d\d-\d\d$/.test(date) && !Number.isNaN(Date.parse(date)) && shifted(date, 0) === date;

/** @param {URLSearchParams} query @returns {Promise<Choice>} */
export async function read(query) {
  const game = await findGame(query.get("game"));
  const period = query.get("board") || "daily";
  const date = query.get("date") || null;
  if (!isPeriod(period))
    throw new Error(t("There is no such leaderboard. There are daily, week, month, all and rating."));
  if (date && !isDate(date)) throw new Error(t("The date in this address is not one. Write it as YYYY-MM-DD."));
  return {
    game,
    version: query.get("version") || null,
    period,
    date,
    programs: query.get("bots") === "true",
    player: query.get("player"),
    offset: Math.min(Math.max(0, Math.floor(Number(query.get("offset"))) || 0), DEEPEST),
  };
}

/** Any change but of the offset starts at the top. @param {Choice} choice @param {import("../core/api.js").Search} change */
export const linkTo = ({ game, version, period, date, programs, player }, change) =>
  address("leaderboard", { game: game.id, version, board: period, date, bots: programs || null, player, ...change });

/** Another part of the same list, which stays the same list past midnight. @param {Choice} choice @param {number} offset */
export function linkToRow(choice, offset) {
  const dated = choice.period !== "all" && choice.period !== "rating";
  return linkTo(choice, { date: dated ? (choice.date ?? today()) : null, offset: offset || null });
}

/** @param {Choice} choice */
export function heading({ game, period, date }) {
  if (period === "daily") return t("{{game}} daily, {{date}}", { game: game.title, date: dayName(date ?? today()) });
  if (period === "week")
    return t("{{game}}, week of {{date}}", { game: game.title, date: dayName(mondayOf(date ?? today())) });
  if (period === "month")
    return t("{{game}} dailies, {{month}}", { game: game.title, month: monthName(monthOf(date ?? today())) });
  return period === "all" ? t("{{game}}, all time", { game: game.title }) : t("{{game}} ratings", { game: game.title });
}
