// This release's files: fetching them when needed, and moving on once the server has newer ones.

import { noteInHistory } from "./storage.js";

const ROOT = new URL("../", import.meta.url);
const VERSION = ROOT.pathname.split("/").at(-2);

/** The address of a client file. @param {string} path From client_web/. */
export const asset = (path) => new URL(path, ROOT).href;

/** Only once for a version, or a cache that keeps serving the old page would make a loop. */
function upgrade() {
  if (history.state?.outdated === VERSION) return;
  noteInHistory({ outdated: VERSION });
  location.reload();
}

/** @param {string} served The version that the server has. */
export function requireVersion(served) {
  if (served !== VERSION) upgrade();
}

/**
 * Waits for files of this release. If they fail because it is gone, fetches the new one.
 * @template T
 * @param {Promise<T>} loading
 * @returns {Promise<T>}
 */
export async function orUpgrade(loading) {
  try {
    return await loading;
  } catch (cause) {
    const probe = await fetch(asset("main.js"), { method: "HEAD", cache: "no-store" }).catch(() => null);
    if (probe?.status === 404) upgrade();
    throw new Error("Part of the page did not load. Check your connection, then try again.", { cause });
  }
}

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} path From client_web/. */
export function loadStyles(path) {
  if (!sheets.has(path)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: asset(path) });
    const loading = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
    loading.catch(() => sheets.delete(path));
    sheets.set(path, loading);
    document.head.append(link);
  }
  return sheets.get(path);
}

/** Fetches screens/NAME.js together with screens/NAME.css. @param {string} name */
export async function loadScreen(name) {
  const files = Promise.all([import(asset(`screens/${name}.js`)), loadStyles(`screens/${name}.css`)]);
  return (await orUpgrade(files))[0];
}
