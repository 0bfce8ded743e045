// Numbers and times, as people read them.

import { language, ordinalOf, plural } from "../core/i18n.js";

/** @param {number} value */
export const number = (value) => value.toLocaleString(language);

/** "42%". @param {number} share From 0 to 1. */
export const percent = (share) => share.toLocaleString(language, { style: "percent" });

/** "a, b and c". @param {string[]} items */
export const list = (items) => new Intl.ListFormat(language).format(items);

/** "1st", "22nd". @param {number} rank */
export const ordinal = (rank) =>
  ordinalOf(rank, { one: "{{count}}st", two: "{{count}}nd", few: "{{count}}rd", other: "{{count}}th" });

/** @param {number} value */
const pad = (value) => String(value).padStart(2, "0");

/** Time left, rounded up: "2:05", "7:02:05". @param {number} ms */
export function clockTime(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`}:${pad(seconds % 60)}`;
}

/** A run's time, rounded down: "2:05.3", or with three digits to settle a tie. @param {number} ms */
export function runTime(ms, digits = 1) {
  const seconds = Math.floor((ms % 60_000) / 10 ** (3 - digits)) / 10 ** digits;
  const shown = seconds.toLocaleString(language, { minimumIntegerDigits: 2, minimumFractionDigits: digits });
  return clockTime(ms - (ms % 1000)).slice(0, -2) + shown;
}

/** "45 seconds", "3 minutes". @param {number} seconds */
export const duration = (seconds) =>
  seconds % 60
    ? plural(seconds, "{{count}} second", "{{count}} seconds")
    : plural(seconds / 60, "{{count}} minute", "{{count}} minutes");

/** A moment in the device's time zone. @param {number} ms */
export const localTime = (ms) => new Date(ms).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });

/** The UTC day of a moment, as YYYY-MM-DD. @param {number} ms */
export const utcDate = (ms) => new Date(ms).toISOString().slice(0, 10);

/** A daily's date in words, the same day in every time zone. @param {string} date YYYY-MM-DD */
export const dayName = (date) => new Date(date).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" });
