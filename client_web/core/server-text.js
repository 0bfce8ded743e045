// The server writes English, with a key beside it. Its answers are reworded as they are read, so no screen has to.

import { hasTexts, t, translated } from "./i18n.js";

/** A generated name is English on the server, and each player reads it in their own language.
 * @param {string} name Any other name comes back as it is. */
export function localName(name) {
  if (name === "Earlier run") return t("Earlier run"); // untranslated: the server's name for one's own ghost.
  const [, first, animal, number = ""] = name.match(/^([A-Z][a-z]+) ([A-Z][a-z]+)( \d+)?$/) ?? [];
  const adjective = first && translated(`${first}_adjective`, {}, "");
  const whole = adjective && translated(`{{adjective}} ${animal}`, { adjective }, "");
  // A name is put in a text field and sent back, where the marks that isolate a value would be refused.
  return whole ? whole.replace(/[\u2068\u2069]/g, "") + number : name;
}

/** @param {string} _key @param {any} value */
function reword(_key, value) {
  if (!value || typeof value !== "object" || Array.isArray(value)) return value;
  for (const [field, english] of Object.entries(value)) {
    if (typeof english !== "string") continue;
    const key = value[`${field}_key`];
    if (key) value[field] = translated(key, value[`${field}_params`] ?? {}, english);
    else if ((field === "message" || field === "error") && value.reason)
      value[field] = translated(value.reason, value.params, english);
    else if ((field === "title" || field === "blurb") && value.family) value[field] = translated(english);
    else if (field === "name" && value.player) value.name = localName(english);
  }
  return value;
}

/** Parses a message or an answer of the server. @param {string} json */
export const parseAnswer = (json) => JSON.parse(json, hasTexts() ? reword : undefined);
