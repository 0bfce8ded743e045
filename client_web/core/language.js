// The language that the page speaks. main.js imports this first, so every other module finds its words in place.

import { boot } from "./handover.js";
import { addTexts, setLanguage } from "./i18n.js";
import { fetchCatalogue, written } from "./language-choice.js";
import { store } from "./storage.js";

const RIGHT_TO_LEFT = ["Arab", "Hebr", "Thaa", "Nkoo", "Adlm", "Syrc"]; // untranslated: codes of scripts.

export const chosen = boot.language;

/** @param {string} tag */
export function switchLanguage(tag) {
  store({ language: tag });
  location.reload();
}

/** If the catalogue will not come, its texts stay English. @param {string} folder */
export const loadCatalogue = async (folder) => addTexts((await fetchCatalogue(folder, chosen)) ?? {});

addTexts(boot.texts);
const dir = RIGHT_TO_LEFT.includes(written(chosen).split("-")[1]) ? "rtl" : "ltr";
Object.assign(document.documentElement, { lang: chosen, dir });
// Dates and numbers follow the browser's region. The digits are always those of the boards and the clock.
const regional = navigator.languages.find((tag) => written(tag) === written(chosen)) ?? chosen;
setLanguage(new Intl.Locale(regional, { numberingSystem: "latn" }).toString());
