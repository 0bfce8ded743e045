// The script inside the page. It opens the socket and fetches the words while the client loads, then starts the client.
// It must run in browsers too old for the rest, so it is bundled by itself and shares no state with the client.

import { chooseLanguage, fetchCatalogue } from "./core/language-choice.js";
import { asset, openSocket, retrying } from "./core/network.js";
import { saveInHistory } from "./core/storage.js";

/**
 * @typedef {object} Handover What the client finds in `window.boot`.
 * @property {string} language
 * @property {Record<string, string>} texts
 * @property {WebSocket} [socket]
 */

// The first imports the second. It is the entry so that a board finds it loaded.
const FILES = ["games/kit.js", "app.js"].map(asset);
const MAX_RELOADS = 2;

/** @type {Handover} */
const boot = { language: "en", texts: {} };
/** @param {string} english */
const t = (english) => boot.texts[english] || english;

/** These stand for the browsers in package.json: the last of them came with each. */
const isSupported = () => "HTMLDialogElement" in window && "findLast" in [] && CSS.supports("height", "1dvh");

/** @param {string} text */
function say(text) {
  const line = /** @type {HTMLElement} */ (document.getElementById("boot"));
  line.replaceChild(document.createTextNode(text), /** @type {Node} */ (line.firstChild));
  return line;
}

function giveUp() {
  const button = Object.assign(document.createElement("button"), { className: "button", textContent: t("Try again") });
  button.onclick = () => location.reload();
  say(t("Part of the page did not load. Check your connection, then try again.")).append(button);
}

/** A browser remembers that a module failed until the page is loaded again, so reload once the files can be had. */
async function recover() {
  const reloads = history.state?.reloads ?? 0;
  const answered = await retrying(() => Promise.all(FILES.map((file) => fetch(file)))).catch(() => null);
  if (!answered || reloads >= MAX_RELOADS) return giveUp();
  saveInHistory({ reloads: reloads + 1 });
  location.reload();
}

function started() {
  if (document.getElementById("boot")) giveUp();
  else if (history.state?.reloads) saveInHistory({ reloads: 0 });
}

/** @param {string} href */
function preload(href) {
  const link = document.createElement("link");
  const how = link.relList.supports("modulepreload") ? { rel: "modulepreload" } : { rel: "preload", crossOrigin: "" };
  document.head.append(Object.assign(link, { href, as: "script" }, how));
}

async function start() {
  const parsed = new Promise((resume) => addEventListener("DOMContentLoaded", resume));
  if (isSupported()) {
    // The larger file first, to give it the connection that is already open.
    [...FILES].reverse().forEach(preload);
    if (document.documentElement.dataset.connect === "now") boot.socket = openSocket();
  }
  const language = chooseLanguage();
  const words = fetchCatalogue("locales", language);
  await parsed;
  if (isSupported()) say(t("Loading…"));
  const texts = await words;
  if (texts) Object.assign(boot, { language, texts });
  if (!isSupported())
    return say(t("This site needs JavaScript and a recent browser: iOS 15.4, Firefox 115, Chrome 108 or later."));
  say(t("Loading…"));
  Object.assign(window, { boot });
  const script = { type: "module", src: FILES[0], onload: started, onerror: recover };
  document.head.append(Object.assign(document.createElement("script"), script));
}

start();
