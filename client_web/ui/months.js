// Months, as YYYY-MM. Like a daily's date, each is the same in every time zone.

import { language } from "../core/i18n.js";
import { utcDate } from "./format.js";

/** @param {string} date */
export const monthOf = (date) => date.slice(0, 7);

/** @param {string} month @param {number} months */
export function shiftedMonth(month, months) {
  const first = new Date(`${month}-01`);
  return monthOf(utcDate(first.setUTCMonth(first.getUTCMonth() + months)));
}

/** @param {string} month */
export function daysOfMonth(month) {
  const length = new Date(Date.parse(`${shiftedMonth(month, 1)}-01`) - 1).getUTCDate();
  return Array.from({ length }, (_, i) => `${month}-${String(i + 1).padStart(2, "0")}`);
}

/** "March 2027". @param {string} month */
export const monthName = (month) =>
  new Date(`${month}-01`).toLocaleDateString(language, { month: "long", year: "numeric", timeZone: "UTC" });
