// Who is playing: a token that the browser keeps, and a name. There is no sign-up.

import { listen, Refusal, reconnect, request, send, status } from "./connection.js";
import { requireVersion } from "./release.js";
import { keep, kept } from "./storage.js";

const HELLO_AGAIN = 2000;

/**
 * Known at once on a return visit; on a first one, `player` and `name` are empty until `welcome`.
 * `address` is where other devices reach this server, and `notice` what went wrong at the door.
 */
export const me = {
  player: kept().player ?? "",
  name: kept().name ?? "",
  address: /** @type {string | null} */ (null),
  notice: "",
};

/** Held apart from storage, so that another tab cannot change who sits in this one. */
let token = kept().token;
/** @type {string | undefined} */
let recovery;
/** Why the server has put off the hello. It is old news once the welcome comes. */
let putOff = "";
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
  if (kept().token === token) keep({ token: undefined, player: undefined, name: undefined });
  token = undefined;
}

function hello() {
  clearTimeout(nextHello);
  if (!recovery) token ??= kept().token;
  send({ type: "hello", protocol: 1, ...(recovery ? { recovery } : { token }) });
}

listen("open", hello);

listen("welcome", ({ player, name, address, client, ...welcome }) => {
  token = welcome.token;
  recovery = undefined;
  keep({ token, player, name });
  update({ player, name, address, notice: me.notice === putOff ? "" : me.notice });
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
      notice: "This server no longer knows your old player, so you have a new one. A recovery code brings yours back.",
    });
    hello();
  } else {
    putOff = message;
    update({ notice: message });
    if (code === "unavailable" || code === "rate_limited") nextHello = setTimeout(hello, HELLO_AGAIN);
  }
});

export const dismissNotice = () => update({ notice: "" });

/** @param {string} name */
export const rename = (name) => request({ type: "rename", name }, "welcome");

/** A code that brings this player to another device. It replaces any earlier one. @returns {Promise<string>} */
export const newRecoveryCode = async () => (await request({ type: "recovery" }, "recovery")).code;

/** Becomes the player that `code` belongs to. A refusal leaves the present one. @param {string} code */
export function recover(code) {
  const waiting = new AbortController();
  return new Promise((resolve, reject) => {
    recovery = code;
    reconnect();
    listen("welcome", resolve, waiting.signal);
    listen(
      "error",
      (error) => error.about === "hello" && reject(new Refusal(error.message, error.code)),
      waiting.signal,
    );
    listen(
      "status",
      () => status !== "online" && reject(new Refusal("There is no connection to the server.", "offline")),
      waiting.signal,
    );
  }).finally(() => {
    recovery = undefined;
    waiting.abort();
  });
}

/** Erases name and history for good, and carries on as a new player. */
export async function erase() {
  await request({ type: "erase" }, "erased");
  forget();
  update({ player: "", name: "" });
  reconnect();
}
