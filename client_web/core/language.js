// Which language the page speaks, and fetching its catalogues.

import { addTexts, setLanguage } from "./i18n.js";
import { asset } from "./release.js";
import { store, stored } from "./storage.js";

const RIGHT_TO_LEFT = ["Arab", "Hebr", "Thaa", "Nkoo", "Adlm", "Syrc"]; // untranslated: codes of scripts.
const RETRY_AFTER = [300, 1000];

/** The languages that the server has catalogues for, English first. */
export const offered = (document.documentElement.dataset.languages ?? "en").split(" ");

/** "es-MX" and "es" are one written language; "zh-TW" and "zh-Hans" are not. @param {string} tag */
function written(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return ""; // Some browsers list the system's own name for a locale, such as "en-US@posix".
  }
}

/** @param {string} wanted */
const offeredFor = (wanted) =>
  offered.find((tag) => tag === wanted) ?? offered.find((tag) => written(tag) === written(wanted));

/** The player's own choice, or else the first of the browser's languages that is offered. */
export let chosen = [stored().language ?? [], navigator.languages].flat().map(offeredFor).find(Boolean) ?? "en";

/** @param {string} tag */
export function switchLanguage(tag) {
  store({ language: tag });
  location.reload();
}

/** Adds the catalogue in a folder's `locales`. If it will not come, its texts stay English.
 * @param {string} folder From client_web/, with its slash. @returns {Promise<boolean>} Whether it came. */
export async function loadCatalogue(folder) {
  if (chosen === "en") return true;
  for (const pause of [0, ...RETRY_AFTER]) {
    if (pause) await new Promise((resume) => setTimeout(resume, pause));
    const catalogue = await fetch(asset(`${folder}locales/${chosen}.json`))
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    if (catalogue) {
      addTexts(catalogue);
      return true;
    }
  }
  return false;
}

/** Settles once the page has its words. It never rejects. */
export const languageReady = loadCatalogue("").then((loaded) => {
  if (!loaded) chosen = "en";
  const dir = RIGHT_TO_LEFT.includes(written(chosen).split("-")[1]) ? "rtl" : "ltr";
  Object.assign(document.documentElement, { lang: chosen, dir });
  // Dates and numbers follow the browser's region. The digits are always those of the boards and the clock.
  const regional = navigator.languages.find((tag) => written(tag) === written(chosen)) ?? chosen;
  setLanguage(new Intl.Locale(regional, { numberingSystem: "latn" }).toString());
});
