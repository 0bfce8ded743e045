// What this tab knows of its room.

import { listen } from "./connection.js";
import { me, watchMe } from "./player.js";
import { localName } from "./server-text.js";

/**
 * @import { Board, Inbound, Results, Room } from "./protocol.js"
 * @typedef {{score: number, n: number, done: boolean, rank?: number, name?: string}} RunProgress
 */

const initialState = () => ({
  /** @type {Room | null} */
  room: null,
  /** @type {Board | null} */
  position: null,
  /** Moves after `position`, not answered yet. @type {string[]} */
  pending: [],
  /** Whether the server may have missed the pending moves, so that later ones must wait. */
  holdMoves: false,
  resigning: false,
  /** Whether a racer who has finished is looking at the others' boards. */
  spectating: false,
  /** Why the last move was refused. */
  moveError: "",
  /** @type {Map<string, RunProgress>} */
  progress: new Map(),
  /** The names of the racers in sight who have left the room, by player. @type {Map<string, string>} */
  gone: new Map(),
  /** @type {Results | null} */
  results: null,
  /** What this tab sent to get the room, so that it can ask again. @type {Inbound | null} */
  openedBy: null,
  /** Why this tab is in no room any more. */
  leftReason: "",
  /** Why the server cannot take moves just now. */
  outage: "",
  /** When the race's clock was stopped, if it stands still. @type {number | null} */
  pausedAt: null,
  /** A seat that the player has, but this tab has not taken. @type {{room: string, racing: boolean, old_codes: string[]} | null} */
  otherSeat: null,
});

export const roomState = {
  ...initialState(),
  /** Whether this tab only watches, even if the player races in another. */
  watching: false,
  /** The series of the room that this tab has left, whose last frames may still be on their way. */
  leftSeries: "",
  /** The code of a room that the player owns and has left, with others still in it. */
  ownRoom: "",
};

const changes = new EventTarget();
/** Redraws everything that shows the room state. */
export const refresh = () => void changes.dispatchEvent(new Event("change"));

/** @param {() => void} listener Called when `roomState` changes. @param {AbortSignal} [signal] */
export const watchRoomState = (listener, signal) => changes.addEventListener("change", listener, { signal });

/** This player's entry in the roster; a watcher has none. */
export const mySeat = () =>
  roomState.watching ? undefined : roomState.room?.players.find(({ player }) => player === me.player);
/** Whether this tab has a run in a race that is counting down or under way. */
export const isRacing = () =>
  ["countdown", "racing"].includes(roomState.room?.phase ?? "") && Boolean(mySeat()?.racing);
export const isHost = () => roomState.room?.host === me.player;
/** Whether the player has the host's role only until the room's owner is back. */
export const standsIn = () => isHost() && roomState.room?.owner !== me.player;
/** Whether the player may rename people, put them out and keep them out. */
export const managesPeople = () => isHost() && !(standsIn() && roomState.room?.unlisted);
/** Whether the player owns this room, and other people have seats in it. */
export const ownsBusyRoom = () =>
  roomState.room?.owner === me.player && roomState.room.players.some(({ player, bot }) => !bot && player !== me.player);

/** Aborted when the race under way is over, so that a question about it does not outlast it. */
export function duringThisRace() {
  const race = roomState.room?.race;
  const over = new AbortController();
  watchRoomState(() => {
    if (roomState.room?.race !== race || roomState.room?.phase === "finished") over.abort();
  }, over.signal);
  return over.signal;
}

/** @param {boolean} on */
export function spectate(on) {
  roomState.spectating = on;
  refresh();
}

/** @param {string} [leftReason] */
export function resetRoomState(leftReason = "") {
  Object.assign(roomState, initialState(), { leftReason });
  refresh();
}

let knownPlayer = me.player;
watchMe(() => {
  if (knownPlayer && knownPlayer !== me.player) resetRoomState();
  knownPlayer = me.player;
});

listen("welcome", ({ room, racing, old_codes, hosting }) => {
  roomState.otherSeat = room ? { room, racing, old_codes } : null;
  roomState.ownRoom = hosting ?? "";
  refresh();
});

listen("room", (told) => {
  if (told.series === roomState.leftSeries) return;
  const before = roomState.room;
  const room = told.lists_kept && before ? { ...told, players: before.players, watchers: before.watchers } : told;
  const sameRace =
    before?.series === room.series &&
    (room.phase === "finished" ? before.round === room.round : before.race === room.race);
  if (!sameRace) Object.assign(roomState, initialState());
  Object.assign(roomState, { room, leftReason: "", outage: "", pausedAt: null, otherSeat: null });
  // The seat may have been given up in another tab, and a reconnection must not take it back.
  if (!room.players.some(({ player }) => player === me.player)) roomState.watching = true;
  if (room.room === roomState.ownRoom) roomState.ownRoom = "";
  if (room.phase === "finished") Object.assign(roomState, { pending: [], moveError: "" });
  refresh();
});

/** @template {{player: string}} Entry @param {Entry[]} list @param {Entry[]} changed @param {string[]} gone */
function revised(list, changed = [], gone = []) {
  const entries = new Map([...list, ...changed].map((entry) => [entry.player, entry]));
  for (const player of gone) entries.delete(player);
  return [...entries.values()];
}

listen("roster", ({ count, players, gone, watchers, watchers_gone }) => {
  const { room } = roomState;
  if (!room) return;
  roomState.room = {
    ...room,
    count,
    players: revised(room.players, players, gone),
    watchers: revised(room.watchers, watchers, watchers_gone),
  };
  refresh();
});

listen("progress", ({ rows, gone = {} }) => {
  roomState.gone = new Map(Object.entries(gone).map(([player, name]) => [player, localName(name)]));
  const before = roomState.progress;
  // Ranked rows are the whole picture; plain ones are only what changed.
  roomState.progress = new Map(rows[0]?.length > 4 ? [] : before);
  for (const [player, score, n, done, rank, name] of rows) {
    // A leaver's seat goes a moment before `gone` names them, so their name is kept here.
    const known = before.get(player)?.name ?? roomState.room?.players.find((seat) => seat.player === player)?.name;
    roomState.progress.set(player, { score, n, done, rank, name: name ? localName(name) : known });
  }
  refresh();
});

listen("results", (results) => {
  if (roomState.room) Object.assign(roomState, { results, outage: "", pausedAt: null });
  refresh();
});

listen("left", ({ message }) => resetRoomState(message));
