// How events are put into words.

import { language, t } from "../core/i18n.js";
import { clockTime } from "../ui/format.js";

const DAY = 86_400_000;

/** A start in the reader's own time zone, which it names. @param {number} ms */
export const startTime = (ms) =>
  new Date(ms).toLocaleString(language, {
    weekday: "long",
    day: "numeric",
    month: "long",
    year: new Date(ms).getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });

/** "6 days 3:59:07". @param {number} ms */
export function timeLeft(ms) {
  const days = Math.floor(ms / DAY);
  if (days < 1) return clockTime(ms);
  const whole = days.toLocaleString(language, { style: "unit", unit: "day", unitDisplay: "long" });
  return `${whole} ${clockTime(ms % DAY)}`;
}

/** For where a program's badge cannot stand. @param {{name: string, program?: boolean}} racer */
export const labelledName = ({ name, program }) => (program ? t("{{name}} (program)", { name }) : name);

/** The names of all who share first place. @param {{rank: number, name: string, program?: boolean}[]} rows */
export const winners = (rows) => rows.filter(({ rank }) => rank === 1).map(labelledName);

/** @param {number} n @param {number} of */
export const roundOf = (n, of) => t("Round {{n}} of {{of}}", { n, of });
