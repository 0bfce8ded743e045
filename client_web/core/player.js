// Who is playing: a token that the browser keeps, and a name. There is no sign-up.

import { listen, RequestError, reconnect, request, send, status } from "./connection.js";
import { t } from "./i18n.js";
import { requireVersion } from "./release.js";
import { store, stored } from "./storage.js";

const HELLO_RETRY_AFTER = 2000;

/**
 * Known at once on a return visit; on a first one, `player` and `name` are empty until `welcome`.
 * `address` is where other devices reach this server, and `notice` why the hello failed.
 */
export const me = {
  player: stored().player ?? "",
  name: stored().name ?? "",
  address: /** @type {string | null} */ (null),
  notice: "",
};

/** Held apart from storage, so that another tab cannot change who plays in this one. */
let token = stored().token;
/** @type {string | undefined} */
let recovery;
/** Why the server refused the last hello. The welcome clears that notice. */
let helloError = "";
let nextHello = 0;
const changes = new EventTarget();

/** @param {() => void} listener Called when `me` changes. @param {AbortSignal} [signal] */
export const watchMe = (listener, signal) => changes.addEventListener("change", listener, { signal });

/** @param {Partial<typeof me>} fields */
function update(fields) {
  if (Object.entries(fields).every(([key, value]) => Reflect.get(me, key) === value)) return;
  Object.assign(me, fields);
  changes.dispatchEvent(new Event("change"));
}

function forget() {
  if (stored().token === token) store({ token: undefined, player: undefined, name: undefined });
  token = undefined;
}

function hello() {
  clearTimeout(nextHello);
  if (!recovery) token ??= stored().token;
  send({ type: "hello", protocol: 1, ...(recovery ? { recovery } : { token }) });
}

listen("open", hello);

listen("welcome", ({ player, name, address, client, ...welcome }) => {
  token = welcome.token;
  recovery = undefined;
  store({ token, player, name });
  update({ player, name, address, notice: me.notice === helloError ? "" : me.notice });
  requireVersion(client);
});

listen("error", ({ about, code, message }) => {
  if (about !== "hello") return;
  if (recovery) {
    recovery = undefined;
    hello();
  } else if (code === "bad_token") {
    forget();
    update({
      notice: t(
        "This server no longer knows your old player, so you have a new one. A recovery code brings yours back.",
      ),
    });
    hello();
  } else {
    helloError = message;
    update({ notice: message });
    if (code === "unavailable" || code === "rate_limited") nextHello = setTimeout(hello, HELLO_RETRY_AFTER);
  }
});

/** What tells the HTTP API who is asking. @returns {Record<string, string>} */
export const authorization = () => (token ? { Authorization: `Bearer ${token}` } : {});

export const dismissNotice = () => update({ notice: "" });

/** @param {string} name */
export const rename = (name) => request({ type: "rename", name });

/** A code that brings this player to another device. It replaces any earlier one. @returns {Promise<string>} */
export const newRecoveryCode = async () => (await request({ type: "recovery" })).code;

/** Becomes the player that `code` belongs to. A refusal leaves the present one. @param {string} code */
export function recover(code) {
  const waiting = new AbortController();
  return new Promise((resolve, reject) => {
    recovery = code;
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
    recovery = undefined;
    waiting.abort();
  });
}

/** Erases name and history for good, and carries on as a new player. */
export async function erase() {
  await request({ type: "erase" });
  forget();
  update({ player: "", name: "" });
  reconnect();
}
