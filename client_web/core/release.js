// This release's files: fetching them when needed, and reloading once the server has newer ones.

import { t } from "./i18n.js";
import { saveInHistory } from "./storage.js";

const ROOT = new URL("../", import.meta.url);
const VERSION = ROOT.pathname.split("/").at(-2);

/** The address of a client file. @param {string} path From client_web/. */
export const asset = (path) => new URL(path, ROOT).href;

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

/**
 * Waits for files of this release. If they fail because it is gone, fetches the new one.
 * @template T
 * @param {Promise<T>} loading
 * @returns {Promise<T>}
 */
export async function reloadIfOutdated(loading) {
  try {
    return await loading;
  } catch (cause) {
    const probe = await fetch(asset("main.js"), { method: "HEAD", cache: "no-store" }).catch(() => null);
    if (probe?.status === 404) upgrade();
    throw new Error(t("Part of the page did not load. Check your connection, then try again."), { cause });
  }
}

/** @param {string} rel @param {string} path */
const addLink = (rel, path) =>
  document.head.appendChild(Object.assign(document.createElement("link"), { rel, href: asset(path) }));

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} path From client_web/. */
export function loadStyles(path) {
  if (!sheets.has(path)) {
    const link = addLink("stylesheet", path);
    const loading = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
    loading.catch(() => sheets.delete(path));
    sheets.set(path, loading);
  }
  return sheets.get(path);
}

/** What a room imports. An invite is most people's first page, so these come at once, not in four rounds. */
const ROOM_MODULES = [
  "games/board.js",
  "room/controls.js",
  "room/invite.js",
  "room/lobby.js",
  "room/lobby-lesson.js",
  "room/people.js",
  "room/race-clock.js",
  "room/race.js",
  "room/racers.js",
  "room/roster.js",
  "room/scenes.js",
  "room/track.js",
  "ui/format.js",
  "ui/join-form.js",
  "ui/name-prompt.js",
  "ui/share.js",
  "ui/sound.js",
  "ui/mount-board.js",
  "ui/tap-marks.js",
  "ui/taps.js",
];

function loadRoom() {
  if (!sheets.has("room/race.css")) for (const path of ROOM_MODULES) addLink("modulepreload", path);
  return Promise.all(["room/race.css", "room/track.css"].map(loadStyles));
}

/** Fetches screens/NAME.js together with screens/NAME.css. @param {string} name */
export async function loadScreen(name) {
  const files = [import(asset(`screens/${name}.js`)), loadStyles(`screens/${name}.css`), name === "room" && loadRoom()];
  return (await reloadIfOutdated(Promise.all(files)))[0];
}
