// What the browser stores between visits.

/**
 * @typedef {object} Notes What this browser remembers about one player.
 * @property {boolean} [askedName]
 * @property {boolean} [offeredCode] Whether they have a recovery code, or have declined one.
 * @property {string} [seenAttempt] The newest attempt on their challenges that they have been told of.
 * @property {string[]} [races] Their first few.
 * @property {string[]} [games] Those that they have played or learnt.
 *
 * @typedef {Notes & {token: string, player?: string, name: string}} KnownPlayer
 *
 * @typedef {object} Stored
 * @property {KnownPlayer[]} [players] Everyone who has played here, the present player too.
 * @property {string} [token] The present player's, as are the next two.
 * @property {string} [player]
 * @property {string} [name]
 * @property {string} [game] The game that was played last.
 * @property {string} [language] Chosen with the switch.
 * @property {string} [embedRoom] The code of the room that an embed is playing in.
 * @property {boolean} [askedToKeep] Whether the browser has been asked not to erase all this.
 * @property {boolean} [muted]
 * @property {boolean} [streamer] Whether room codes are hidden.
 */

const KEY = "sameboard";
// Apart from the rest, which a tab that still runs format 1 overwrites whole.
const PLAYERS_KEY = "sameboard.players";
const FORMAT = 2;

/** Where storage is blocked, the tab's history entry holds the values instead, as it outlives a reload.
 * @type {Stored | undefined} */
let fallback = history.state?.kept;

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @returns {Stored} */
export function stored() {
  if (fallback) return fallback;
  const [kept, listed] = [read(KEY), read(PLAYERS_KEY)];
  const values = kept?.format === 1 || kept?.format === FORMAT ? kept : {};
  const players = Array.isArray(listed) ? listed.filter((known) => typeof known?.token === "string") : [];
  // Format 1 knew one player, and had no list.
  const { token, player, name = "" } = values;
  if (token && !players.some((known) => known.token === token)) players.push({ token, player, name });
  return { ...values, players };
}

/** @param {() => void} listener Called when another tab has stored something. */
export const watchStorage = (listener) => addEventListener("storage", listener);

/** @param {Stored} changes */
export function store(changes) {
  const all = { ...stored(), ...changes, format: FORMAT };
  try {
    const { players = [], ...rest } = all;
    localStorage.setItem(PLAYERS_KEY, JSON.stringify(players));
    localStorage.setItem(KEY, JSON.stringify(rest));
    fallback = undefined;
  } catch {
    fallback = all;
  }
  if (fallback || history.state?.kept) saveInHistory({ kept: fallback });
}

/** Asks the browser not to erase what is stored. Firefox puts the question to the player, so it is asked once. */
export function askToKeepStorage() {
  // On the home screen, a browser that once refused agrees without a question.
  if (stored().askedToKeep && !matchMedia("(display-mode: standalone)").matches) return;
  store({ askedToKeep: true });
  navigator.storage?.persist().catch(() => {});
}

/** Adds to what this tab remembers across a reload. @param {object} notes */
export function saveInHistory(notes) {
  history.replaceState({ ...history.state, ...notes }, "");
}
