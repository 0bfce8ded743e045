// Which language the reader wants, and fetching a catalogue of it.

import { asset, retrying } from "./network.js";
import { stored } from "./storage.js";

/** The languages that the server has catalogues for, English first. */
export const offered = (document.documentElement.dataset.languages ?? "en").split(" ");

/** "es-MX" and "es" are one written language; "zh-TW" and "zh-Hans" are not. @param {string} tag */
export function written(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return tag.split("-")[0]; // An old browser, or the system's own name for a locale, such as "en-US@posix".
  }
}

/** @param {string} wanted */
const offeredFor = (wanted) =>
  offered.find((tag) => tag === wanted) ?? offered.find((tag) => written(tag) === written(wanted));

/** The player's own choice, or else the first of the browser's languages that is offered. */
export const chooseLanguage = () =>
  [stored().language ?? "", ...navigator.languages].map(offeredFor).find(Boolean) ?? "en";

/**
 * @param {string} folder
 * @param {string} language
 * @returns {Promise<Record<string, string> | null>} Null if it will not come.
 */
export async function fetchCatalogue(folder, language) {
  if (language === "en") return {};
  const load = async () => {
    const response = await fetch(asset(`${folder}/${language}.json`));
    if (response.status === 404) return null; // The release is gone, and asking again will not help.
    return response.ok ? response.json() : Promise.reject(response);
  };
  return retrying(load).catch(() => null);
}
