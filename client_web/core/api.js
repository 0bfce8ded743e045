// Reading the HTTP API.

/** @import { Game } from "../games/board.js" */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Query */

/** A request that failed. The message is fit to show; `status` is 0 if nothing answered. */
export class ApiError extends Error {
  /** @param {string} message @param {number} status @param {any} [body] */
  constructor(message, status, body) {
    super(message);
    this.status = status;
    this.body = body;
  }
}

/**
 * An address within the site, such as `daily?game=x`. Empty values are left out.
 * @param {string} path With no leading slash: the site may live under a sub-path.
 * @param {Query} [query]
 */
export function address(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  const search = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return search ? `${path}?${search}` : path;
}

/**
 * @param {string} route What follows `api/`.
 * @param {Query} [query]
 * @returns {Promise<any>}
 */
export async function get(route, query) {
  const response = await fetch(address(`api/${route}`, query)).catch(() => {
    throw new ApiError("The server cannot be reached. Check your connection, then try again.", 0);
  });
  const body = await response.json().catch(() => null);
  if (response.ok && body) return body;
  const message = body?.error ?? `The server answered with status ${response.status}. Try again in a moment.`;
  throw new ApiError(message, response.status, body);
}

/** @type {Promise<Game[]> | undefined} */
let catalogue;

/** Every game, level and variant. @returns {Promise<Game[]>} */
export function games() {
  catalogue ??= get("games").then(
    (body) => body.games,
    (error) => {
      catalogue = undefined;
      throw error;
    },
  );
  return catalogue;
}

/** @param {string | null | undefined} id The first game, if there is none. */
export async function findGame(id) {
  const all = await games();
  const game = id ? all.find((game) => game.id === id) : all[0];
  if (!game) throw new ApiError("This server has no such game. Pick one on the home page.", 404);
  return game;
}
