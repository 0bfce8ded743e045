// Addresses to screens. A screen is screens/NAME.js, which main.js or more.js lists.

import { draw } from "../ui/page.js";
import { failure, waiting } from "../ui/widgets.js";
import { t } from "./i18n.js";
import { loadScreen } from "./release.js";
import { site } from "./site.js";

/**
 * @typedef {object} Visit
 * @property {string} id What follows the first slash: the RACE of replay/RACE.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the visitor leaves the screen.
 * @property {(title: string) => void} setTitle
 */

/**
 * @typedef {(query: URLSearchParams) => void} Requery Follows a change of the query in place, which keeps the focus.
 * @typedef {object} Screen
 * @property {(root: HTMLElement, visit: Visit) => Promise<Requery | void> | Requery | void} mount
 *   Fills `root`, with one h1. What it throws is shown as the page.
 */

/** By the path's first part. A slash says that an id follows.
 * @type {Record<string, string | undefined>} */
const SCREENS = {
  "": "home",
  "r/": "room",
  room: "room",
  daily: "daily",
  learn: "learn",
  "challenge/": "challenge",
  embed: "embed",
  leaderboard: "leaderboard",
  scores: "scores",
  "replay/": "replay",
  "series/": "series",
  "e/": "event",
  "new-event": "new-event",
  me: "me",
  "players/": "player",
  clubs: "clubs",
  "clubs/": "club",
  "c/": "club-invite",
  "runs/": "club-runs",
  privacy: "privacy",
};

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const changes = new EventTarget();
/** @type {{path: string, leaving: AbortController, requery?: Requery | void} | undefined} */
let current;
/** The screens that need no fetching. @type {Record<string, Screen | undefined>} */
let loaded = {};

/** The path within the site, with no leading slash. */
export const sitePath = () => location.pathname.slice(new URL(document.baseURI).pathname.length);

/** The screen that the address names, if any. */
export function screenName() {
  const key = sitePath().replace(/\/$/, "").replace(/\/.+/, "/");
  return Object.hasOwn(SCREENS, key) ? SCREENS[key] : undefined;
}

/** @param {() => void} listener Called after each change of address. */
export const watchAddress = (listener) => changes.addEventListener("change", listener);

/** @param {string} to Relative to the site's root. @param {{replace?: boolean}} [how] */
export function navigate(to, { replace = false } = {}) {
  const url = new URL(to, document.baseURI);
  history[replace || url.href === location.href ? "replaceState" : "pushState"](history.state, "", url);
  show();
}

/** Changes the address of the screen that is showing, and nothing else. @param {string} to */
export function replaceAddress(to) {
  const url = new URL(to, document.baseURI);
  if (url.href === location.href) return;
  history.replaceState(history.state, "", url);
  if (current) current.path = sitePath();
}

async function show() {
  const path = sitePath();
  const query = new URLSearchParams(location.search);
  changes.dispatchEvent(new Event("change"));
  if (current?.path === path && current.requery) return current.requery(query);

  const root = document.createElement("div");
  main.replaceChildren(root);
  if (current) {
    current.leaving.abort();
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  current = { path, leaving: new AbortController() };
  const visit = current;
  const { signal } = visit.leaving;
  /** @param {string} title */
  const setTitle = (title) => {
    if (!signal.aborted) document.title = `${title} · ${site.name}`;
  };
  draw(waiting(t("Loading…")), root);
  try {
    const name = screenName();
    if (!name) throw new Error(t("There is no page at this address. Check the link, or start from the home page."));
    /** @type {Screen} */
    const screen = loaded[name] ?? (await loadScreen(name));
    if (!signal.aborted)
      visit.requery = await screen.mount(root, { id: path.split("/")[1] ?? "", query, signal, setTitle });
  } catch (error) {
    setTitle(t("This page cannot be shown"));
    draw(failure(error, { heading: t("This page cannot be shown") }), root);
  }
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || link.target || link.hasAttribute("download") || event.defaultPrevented) return;
  if (event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  if (!link.href.startsWith(document.baseURI) || link.href.startsWith(`${document.baseURI}api/`)) return;
  // The embed is the only page that may be framed, so its links open a tab.
  if (screenName() === "embed") return link.setAttribute("target", "_blank");
  event.preventDefault();
  navigate(link.href);
}

/** @param {Record<string, Screen>} screens */
export function startRouter(screens) {
  loaded = screens;
  document.addEventListener("click", followLink);
  addEventListener("popstate", show);
  show();
}
