// The server writes English, with a key beside it. Its answers are reworded as they are read, so no screen has to.

import { hasTexts, t, translated } from "./i18n.js";

/** "Amber Fox", "Fox Bot" or one's own ghost in this language; empty for any other name. @param {string} name */
function generatedName(name) {
  if (name === "Earlier run") return t("Earlier run"); // untranslated: as the server has it.
  const [, first, second] = name.match(/^(\w+) (\w+)$/) ?? [];
  const isBot = second === "Bot"; // untranslated: as the server has it.
  const adjective = translated(`${first}_adjective`, {}, "");
  if (!isBot) return adjective && translated(`{{adjective}} ${second}`, { adjective }, "");
  const animal = translated(`{{adjective}} ${first}`, { adjective: "" }, "");
  return animal && t("{{animal}} Bot", { animal });
}

/** A generated name is English on the server, and each player reads it in their own language.
 * @param {string} name Any other name comes back as it is. */
export function localName(name) {
  if (!hasTexts()) return name;
  const stem = name.replace(/ \d+$/, "");
  // A name is put in a text field and sent back, where the marks that isolate a value would be refused.
  const local = generatedName(stem)
    .replace(/[\u2068\u2069]/g, "")
    .replace(/ +/g, " ")
    .trim();
  return local ? local + name.slice(stem.length) : name;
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
