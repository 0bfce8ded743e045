// This release's files: fetching them when needed, and reloading once the server has newer ones.

import { t } from "./i18n.js";
import { loadCatalogue } from "./language.js";
import { asset, retrying, VERSION } from "./network.js";
import { saveInHistory } from "./storage.js";

/** Only once for a version, or a cache that keeps serving the old page would make a loop. */
function upgrade() {
  if (history.state?.outdated === VERSION) return;
  saveInHistory({ outdated: VERSION });
  location.reload();
}

/** @param {string} served The version that the server has. */
export function requireVersion(served) {
  if (served !== VERSION) upgrade();
}

async function upgradeIfGone() {
  const probe = await fetch(asset("app.js"), { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (probe?.status === 404) upgrade();
}

/** @param {string} rel @param {string} href */
const addLink = (rel, href) => document.head.appendChild(Object.assign(document.createElement("link"), { rel, href }));

/**
 * Fetches a script, its styles and its words side by side. The script runs once the others are there.
 * @param {string} name The path of both files, without `.js` and `.css`.
 * @param {string} locales The folder of its catalogues.
 */
async function fetchPart(name, locales) {
  const [script, sheet] = [asset(`${name}.js`), addLink("stylesheet", asset(`${name}.css`))];
  addLink("modulepreload", script);
  const styled = new Promise((onload, onerror) => Object.assign(sheet, { onload, onerror }));
  try {
    await Promise.all([loadCatalogue(locales), styled]);
    return await import(script);
  } catch (error) {
    sheet.remove();
    await upgradeIfGone();
    throw error;
  }
}

/** @type {Map<string, Promise<any>>} */
const parts = new Map();
let failures = 0;

/**
 * Loads a part of the client once. A browser remembers that a module failed, so a further try goes to another
 * address. The server ignores the mark in it; in a folder's name, it renews the files that a board imports too.
 * @param {(mark: string) => string} name The path of its script and styles, with a place for the mark.
 * @param {string} locales The folder of its catalogues.
 * @returns {Promise<any>} Its module. A failure's message is fit to show.
 */
export function loadPart(name, locales) {
  const attempt = () =>
    fetchPart(name(failures ? `~${failures}` : ""), locales).catch((error) => {
      failures++;
      throw error;
    });
  const loading =
    parts.get(name("")) ??
    retrying(attempt).catch((cause) => {
      parts.delete(name(""));
      console.warn(name(""), cause); // For a game's author, whose board may be what is wrong.
      throw new Error(t("Part of the page did not load. Check your connection, then try again."), { cause });
    });
  parts.set(name(""), loading);
  return loading;
}

/** All that a first visit can do without. @returns {Promise<typeof import("../more.js")>} */
export const loadMore = () => loadPart((mark) => `more${mark}`, "locales/more");

/** @param {string} name Of its file in screens/. @returns {Promise<any>} */
export const loadScreen = async (name) => Reflect.get((await loadMore()).screens, name);
