// Who is playing: a token that the browser keeps, and a name. There is no sign-up.
// All tabs play as the player in storage, and follow when one of them changes it.

import { listen, RequestError, reconnect, request, send, status } from "./connection.js";
import { t } from "./i18n.js";
import { requireVersion } from "./release.js";
import { store, stored, watchStorage } from "./storage.js";

/**
 * @import { KnownPlayer, Notes } from "./storage.js"
 * @import { Welcome } from "./protocol.js"
 * @typedef {{token?: string, player?: string, recovery?: string}} Credentials With none, a new player is made.
 */

const HELLO_RETRY_AFTER = 2000;

/**
 * Known at once on a return visit; on a first one, `player` and `name` are empty until `welcome`.
 * `address` is where other devices reach this server, and `notice` why the hello failed.
 */
export const me = {
  player: stored().player ?? "",
  name: stored().name ?? "",
  naming: /** @type {Welcome["naming"]} */ ("chosen"),
  moderator: false,
  address: /** @type {string | null} */ (null),
  notice: "",
};

/** The token that this tab's socket has signed in with. */
let token = stored().token;
/** Whom the person has asked to become, until the server has answered. @type {Credentials | undefined} */
let wanted;
/** Why the server refused the last hello. The welcome clears that notice. */
let helloError = "";
let nextHello = 0;
const changes = new EventTarget();
const changed = () => void changes.dispatchEvent(new Event("change"));

/** @param {() => void} listener Called when `me` changes. @param {AbortSignal} [signal] */
export const watchMe = (listener, signal) => changes.addEventListener("change", listener, { signal });

/** @param {Partial<typeof me>} fields */
function update(fields) {
  if (Object.entries(fields).every(([key, value]) => Reflect.get(me, key) === value)) return;
  Object.assign(me, fields);
  changed();
}

const knownPlayers = () => stored().players ?? [];
/** @param {KnownPlayer} known */
const isMe = (known) => known.token === token || known.player === me.player;

/** The others who have played in this browser, the latest first. */
export const otherPlayers = () => knownPlayers().filter((known) => !isMe(known));

/** @returns {Notes} */
export const notes = () => knownPlayers().find(isMe) ?? {};

/** @param {Notes} added */
export function note(added) {
  store({ players: knownPlayers().map((known) => (isMe(known) ? { ...known, ...added } : known)) });
  changed();
}

/** Takes a player off this browser. @param {string | undefined} theirs Their token. */
export function forgetPlayer(theirs) {
  const present = stored().token === theirs ? { token: undefined, player: undefined, name: undefined } : {};
  store({ ...present, players: knownPlayers().filter((known) => known.token !== theirs) });
}

/** Every tab hears of an erasure, but the one that asked for it needs no notice. */
let erasing = false;

function forgetErased() {
  forgetPlayer(token);
  token = undefined;
  const notice = erasing ? "" : t("Your player has been erased, so you carry on as a new one.");
  update({ player: "", name: "", moderator: false, notice });
}

function hello() {
  clearTimeout(nextHello);
  const kept = stored();
  if (!wanted) token = kept.token ?? token;
  send({ type: "hello", protocol: 1, keeps_lists: true, ...(wanted ?? { token, player: kept.player }) });
}

function followStorage() {
  const kept = stored();
  if (!kept.token || wanted) return;
  if (kept.token !== token && status !== "idle") return reconnect();
  if (kept.name && kept.name !== me.name) update({ name: kept.name, naming: "chosen" });
  else changed();
}

listen("open", hello);
watchStorage(followStorage);

listen("welcome", ({ player, name, naming, moderator, address, client, ...welcome }) => {
  // Another tab has chosen a player while this answer was on its way.
  const overtaken = !wanted && ![undefined, welcome.token].includes(stored().token);
  token = welcome.token;
  wanted = undefined;
  if (overtaken) return void setTimeout(followStorage);
  /** @param {KnownPlayer} known */
  const same = (known) => known.token === token || known.player === player;
  const present = { token, player, name };
  const others = knownPlayers().filter((known) => !same(known));
  store({ ...present, players: [{ ...knownPlayers().find(same), ...present }, ...others] });
  update({ player, name, naming, moderator, address, notice: me.notice === helloError ? "" : me.notice });
  requireVersion(client);
});

listen("erased", () => {
  forgetErased();
  setTimeout(reconnect);
});

listen("error", ({ about, code, reason, message }) => {
  if (about !== "hello") return;
  if (wanted) {
    if (code === "bad_token" && wanted.token) forgetPlayer(wanted.token);
    wanted = undefined;
  } else if (reason === "account.erased") {
    forgetErased();
  } else if (code === "bad_token") {
    forgetPlayer(token);
    token = undefined;
    showNotice(
      t("This server no longer knows your old player, so you have a new one. A recovery code brings yours back."),
    );
  } else {
    helloError = message;
    showNotice(message);
    if (code === "unavailable" || code === "rate_limited") nextHello = setTimeout(hello, HELLO_RETRY_AFTER);
    return;
  }
  hello();
});

/** What tells the HTTP API who is asking. @returns {Record<string, string>} */
export const authorization = () => (token ? { Authorization: `Bearer ${token}` } : {});

/** @param {string} notice */
export const showNotice = (notice) => update({ notice });
export const dismissNotice = () => showNotice("");

/** @param {string} name */
export const rename = (name) => request({ type: "rename", name });

/** A code that brings this player to another device. It replaces any earlier one. @returns {Promise<string>} */
export const newRecoveryCode = async () => (await request({ type: "recovery" })).code;

/** Becomes the player that `code` belongs to. @param {string} code */
export const recover = (code) => become({ recovery: code });

/** Becomes a player whom this browser knows, or else a new one. @param {KnownPlayer} [known] */
export const switchTo = (known) => become({ token: known?.token, player: known?.player });

/** A refusal leaves the present player. @param {Credentials} credentials */
function become(credentials) {
  const waiting = new AbortController();
  return new Promise((resolve, reject) => {
    wanted = credentials;
    reconnect();
    listen("welcome", resolve, waiting.signal);
    listen(
      "error",
      (error) => error.about === "hello" && reject(new RequestError(error.message, error.code)),
      waiting.signal,
    );
    listen(
      "status",
      () => status !== "online" && reject(new RequestError(t("There is no connection to the server."), "offline")),
      waiting.signal,
    );
  }).finally(() => {
    wanted = undefined;
    waiting.abort();
  });
}

/** Erases name and history for good, and carries on as a new player. */
export async function erase() {
  erasing = true;
  await request({ type: "erase" }).finally(() => {
    erasing = false;
  });
}
