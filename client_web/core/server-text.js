// The server writes English, with a key beside it. Its answers are reworded as they are read, so no screen has to.

import { hasTexts, t, translated } from "./i18n.js";
import { loadCatalogue } from "./language.js";

/** How long answers wait for the server's catalogue, before they are shown in English. */
const PATIENCE_MS = 2000;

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

/** @param {any} value A part of an answer. @param {typeof translated} word Words a key. */
function reword(value, word) {
  if (!value || typeof value !== "object" || Array.isArray(value)) return value;
  for (const [field, english] of Object.entries(value)) {
    if (typeof english !== "string") continue;
    const key = value[`${field}_key`];
    if (key) value[field] = word(key, value[`${field}_params`] ?? {}, english);
    else if ((field === "message" || field === "error") && value.reason)
      value[field] = word(value.reason, value.params, english);
    else if ((field === "title" || field === "blurb") && value.family) value[field] = translated(english);
    else if (field === "name" && value.player) value.name = localName(english);
  }
  return value;
}

/** Parses an answer with the texts at hand. @param {string} json @param {typeof translated} [word] */
export const parseAnswer = (json, word = translated) =>
  JSON.parse(json, hasTexts() ? (_, value) => reword(value, word) : undefined);

/** @type {Promise<unknown> | undefined} */
let serverTexts;

/** Parses a message or an answer. The first refusal or outcome that is not at hand fetches them all.
 * @param {string} json @returns {Promise<any>} */
export async function readAnswer(json) {
  let lacking = false;
  const answer = parseAnswer(json, (key, values) => {
    const text = translated(key, values, "");
    lacking ||= !text;
    return text;
  });
  if (!lacking) return answer;
  serverTexts ??= Promise.race([loadCatalogue("locales/server"), new Promise((on) => setTimeout(on, PATIENCE_MS))]);
  await serverTexts;
  return parseAnswer(json);
}
