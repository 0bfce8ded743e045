// The connection to the server. It reconnects by itself, and pings to notice when it has gone silent.

import { observe } from "./clock.js";
import { boot } from "./handover.js";
import { t } from "./i18n.js";
import { openSocket } from "./network.js";
import { readAnswer } from "./server-text.js";

/** @import { Club, ClubInvite, Erased, EventReply, Inbound, Moderated, Outbound, Racers, Recovery, Room, Welcome } from "./protocol.js" */

const PING_EVERY = 4000;
const PONG_TIMEOUT = 6000;
const FIRST_RETRY = 300;
const LONGEST_RETRY = 5000;

/**
 * `blocked`: the site answers but the socket does not. `replaced`: another tab has the seat.
 * @typedef {"idle" | "connecting" | "online" | "offline" | "blocked" | "replaced"} Status
 * @typedef {{[Message in Outbound as Message["type"]]: Message}} Messages The server's, by type.
 * @typedef {Messages & {open: null, status: null, answer: Outbound & {id?: string}}} Events
 * @typedef {{rename: Welcome, recovery: Recovery, erase: Erased, create_club: Club, join_club: Club, preview_club: ClubInvite, moderate: Moderated, create_event: EventReply, list_racers: Racers}} AccountAnswers Other requests get a `room`.
 * @typedef {Exclude<Inbound, {type: "hello" | "ping" | "leave" | "move" | "resign" | "follow"}>} Request
 */

/** An `error` from the server. The message is fit to show. */
export class RequestError extends Error {
  /** @param {string} message @param {string} code @param {string} [reason] */
  constructor(message, code, reason) {
    super(message);
    this.code = code;
    this.reason = reason;
  }
}

/** @type {Status} */
export let status = "idle";
/** @type {WebSocket | null} */
let socket = null;
let failures = 0;
let refusedUpgrades = 0;
let askedAt = 0;
let nextAttempt = 0;
let nextPing = 0;
let deadline = 0;
let requests = 0;
const events = new EventTarget();

/**
 * Listens to the server's messages of one type, or `open` (time to say hello), or `status`, or
 * `answer` (any message with an `id`, once the listeners of its type have had it).
 * @template {keyof Events} Type
 * @param {Type} type
 * @param {(message: Events[Type]) => void} listener
 * @param {AbortSignal} [signal]
 */
export function listen(type, listener, signal) {
  events.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
}

/** @param {keyof Events} type @param {Outbound} [detail] */
const emit = (type, detail) => events.dispatchEvent(new CustomEvent(type, { detail }));

/** @param {Status} next */
function setStatus(next) {
  if (status === next) return;
  status = next;
  emit("status");
}

/** Sends now, or not at all. @param {Inbound} message @returns {boolean} Whether it went. */
export function send(message) {
  const needsNoWelcome = message.type === "hello" || (message.type === "join" && message.keep_race);
  if (socket?.readyState !== WebSocket.OPEN || !(status === "online" || needsNoWelcome)) return false;
  socket.send(JSON.stringify(message));
  return true;
}

/**
 * Sends as soon as the socket is up, and waits for the answer. Rejects with a `RequestError`.
 * @template {Request} Message
 * @param {Message} message
 * @returns {Promise<Message["type"] extends keyof AccountAnswers ? AccountAnswers[Message["type"]] : Room>}
 */
export function request(message) {
  const id = String(++requests);
  const waiting = new AbortController();
  return new Promise((resolve, reject) => {
    let sent = false;
    const ask = () => {
      if (!sent) sent = send({ ...message, id });
    };
    const lost = () =>
      reject(new RequestError(t("There is no connection to the server. Try again in a moment."), "offline"));
    /** @param {Events["answer"]} answer */
    const settle = (answer) =>
      answer.type === "error" ? reject(new RequestError(answer.message, answer.code, answer.reason)) : resolve(answer);
    listen("answer", (answer) => answer.id === id && settle(answer), waiting.signal);
    connect();
    listen("status", () => (status === "online" ? ask() : lost()), waiting.signal);
    listen("open", ask, waiting.signal);
    if (status === "online" || status === "connecting") ask();
    else lost();
  }).finally(() => waiting.abort());
}

/** Waits for as long as it takes to be online. @param {AbortSignal} signal @returns {Promise<void>} */
export function online(signal) {
  return new Promise((resolve) => {
    connect();
    if (status === "online") resolve();
    else listen("status", () => status === "online" && resolve(), signal);
  });
}

/** Opens the socket, unless it is open or on its way. */
export function connect() {
  if (status === "idle" || status === "replaced") reconnect();
}

/** Starts over on a new socket. */
export function reconnect() {
  setStatus("connecting");
  attempt();
}

function attempt() {
  closeSocket();
  // The page opens the first socket itself, while the client loads.
  const opening = boot.socket && boot.socket.readyState <= WebSocket.OPEN ? boot.socket : openSocket();
  boot.socket = undefined;
  socket = opening;
  let handled = Promise.resolve();
  /** A message may wait for its words, and what came after it waits too.
   * @template T @param {T | Promise<T>} ready @param {(value: T) => void} handle */
  const inOrder = (ready, handle) => {
    handled = handled
      .then(() => ready)
      .then((value) => (socket === opening ? handle(value) : undefined))
      .catch(reportError);
  };
  const opened = () => {
    refusedUpgrades = 0;
    opening.onclose = (event) => inOrder(event, retry);
    emit("open");
  };
  opening.onopen = opened;
  opening.onmessage = ({ data }) => inOrder(readAnswer(data), receive);
  opening.onclose = failedToOpen;
  deadline = setTimeout(() => (opening.readyState === WebSocket.OPEN ? retry() : failedToOpen()), 2 * PONG_TIMEOUT);
  if (opening.readyState === WebSocket.OPEN) opened();
}

/** Drops the socket without waiting: a dead socket can take minutes to close. */
function closeSocket() {
  [nextAttempt, nextPing, deadline].forEach(clearTimeout);
  askedAt = 0;
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function retry() {
  closeSocket();
  // The jitter keeps a whole class from reconnecting at the same instant after a restart.
  const wait = Math.min(FIRST_RETRY * 2 ** failures++, LONGEST_RETRY);
  nextAttempt = setTimeout(attempt, wait * (0.5 + Math.random() / 2));
  setStatus(refusedUpgrades >= 2 ? "blocked" : "offline");
}

/** A browser never says why a socket failed. If plain HTTP gets through twice, something blocks it. */
async function failedToOpen() {
  retry();
  const health = await fetch("healthz", { cache: "no-store" }).catch(() => null);
  if (status === "online") return;
  refusedUpgrades = health?.ok ? refusedUpgrades + 1 : 0;
  if (refusedUpgrades >= 2) setStatus("blocked");
}

function ping() {
  if (status !== "online" || askedAt) return;
  clearTimeout(nextPing);
  askedAt = performance.now();
  deadline = setTimeout(retry, PONG_TIMEOUT);
  send({ type: "ping" });
}

/** @param {Outbound} message */
function receive(message) {
  if ("now" in message) observe(message.now, message.type === "pong" && askedAt ? askedAt : undefined);
  if (message.type === "pong") {
    clearTimeout(deadline);
    askedAt = 0;
    nextPing = setTimeout(ping, PING_EVERY);
  }
  if (message.type === "error" && message.code === "replaced") {
    closeSocket();
    return setStatus("replaced");
  }
  emit(message.type, message);
  if ("id" in message) emit("answer", message);
  if (message.type === "welcome" && status !== "online") {
    clearTimeout(deadline);
    failures = 0;
    setStatus("online");
    ping();
  }
}

/** After sleep or a change of network, find out at once rather than at the next timer. */
function wake() {
  if (document.hidden) return;
  if (status === "offline" || status === "blocked") attempt();
  else ping();
}
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
