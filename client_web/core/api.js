// Reading the HTTP API.

import { gameList } from "./handover.js";
import { t } from "./i18n.js";
import { parseAnswer, readAnswer } from "./server-text.js";

/**
 * @import { Answers, ApiRefusal, ListedGame, Query } from "./protocol.js"
 * @typedef {Record<string, string | number | boolean | null | undefined>} Search
 * @typedef {{[Name in keyof Query]?: Query[Name] | null} & {race?: string, event?: string, series?: string}} Values
 */

/** A request that failed. The message is fit to show; `status` is 0 if nothing answered. */
export class ApiError extends Error {
  /** @param {string} message @param {number} status @param {ApiRefusal} [body] */
  constructor(message, status, body) {
    super(message);
    this.status = status;
    this.body = body;
  }
}

/**
 * An address within the site, such as `daily?game=x`. Empty values are left out.
 * @param {string} path With no leading slash: the site may live under a sub-path.
 * @param {Search} [query]
 */
export function address(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  const search = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return search ? `${path}?${search}` : path;
}

/**
 * @template {keyof Answers} Route
 * @param {Route} route What follows `api/`.
 * @param {Values} [values] For the names in the route's braces; the rest are its query.
 * @param {Record<string, string>} [headers] For what is private, `authorization()` of player.js.
 * @returns {Promise<Answers[Route]>}
 */
export async function get(route, values, headers) {
  /** @type {Search} */
  const query = { ...values };
  const path = route.replace(/\{(\w+)\}/g, (_, name) => {
    const id = query[name];
    delete query[name];
    return String(id);
  });
  const response = await fetch(address(`api/${path}`, query), { headers }).catch(() => {
    throw new ApiError(t("The server cannot be reached. Check your connection, then try again."), 0);
  });
  const body = await response
    .text()
    .then(readAnswer)
    .catch(() => null);
  if (response.ok && body) return body;
  const message =
    body?.error ?? t("The server answered with status {{status}}. Try again in a moment.", { status: response.status });
  throw new ApiError(message, response.status, body);
}

/** It came with the page. `withdrawn` are no longer on offer, but rooms and records name them.
 * @type {Answers["games"]} */
let listed = parseAnswer(gameList);

/** The server's limits. */
export const { limits } = listed;

/** Every game, level and variant. */
export const games = async () => listed.games;

/** @param {string | null | undefined} id If there is none, the first game that is ranked. */
export async function findGame(id) {
  const all = await games();
  const game = id ? all.find((game) => game.id === id) : (all.find(({ ranked }) => ranked) ?? all[0]);
  if (game) return game;
  throw new ApiError(
    t("This server does not offer the game “{{game}}”. Pick one on the home page.", { game: id?.slice(0, 40) }),
    404,
  );
}

/** What a stored race or a planned round lacks, or "" if its game is installed.
 * @param {ListedGame[]} all @param {string} game */
export const gameNeeded = (all, game) =>
  [...all, ...listed.withdrawn].some(({ id }) => id === game)
    ? ""
    : t("This needs the game “{{game}}”, which is not installed.", { game });

/** The version of a game that a room, a result or a record names.
 * @param {ListedGame[]} all @param {{game: string, version: string}} named */
export function versionOf(all, { game, version }) {
  const current = [...all, ...listed.withdrawn].find(({ id }) => id === game);
  return current && [current, ...current.earlier].find((each) => each.version === version);
}

/** Reads the list again if it lacks the version, which may be newer than this page.
 * @param {{game: string, version: string}} named */
export async function findVersion(named) {
  if (!versionOf(await games(), named)) listed = await get("games");
  const game = versionOf(await games(), named);
  if (game) return game;
  const needed = { game: named.game, version: named.version };
  throw new ApiError(t("This needs version {{version}} of the game “{{game}}”, which is not installed.", needed), 404);
}
