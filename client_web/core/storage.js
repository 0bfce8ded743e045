// What the browser stores between visits.

/**
 * @typedef {object} Stored
 * @property {string} [token]
 * @property {string} [player]
 * @property {string} [name]
 * @property {string} [game] The game that was played last.
 * @property {string} [language] Chosen with the switch.
 * @property {boolean} [muted]
 * @property {boolean} [streamer] Whether room codes are hidden.
 */

const KEY = "sameboard";
const FORMAT = 1;

/** Where storage is blocked, the tab's history entry holds the values instead, as it outlives a reload.
 * @type {Stored | undefined} */
let fallback = history.state?.kept;

/** @returns {Stored} */
export function stored() {
  if (fallback) return fallback;
  try {
    const values = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return values.format === FORMAT ? values : {};
  } catch {
    return {};
  }
}

/** @param {Stored} changes */
export function store(changes) {
  const all = { ...stored(), ...changes, format: FORMAT };
  try {
    localStorage.setItem(KEY, JSON.stringify(all));
    fallback = undefined;
  } catch {
    fallback = all;
  }
  if (fallback || history.state?.kept) saveInHistory({ kept: fallback });
}

/** Adds to what this tab remembers across a reload. @param {object} notes */
export function saveInHistory(notes) {
  history.replaceState({ ...history.state, ...notes }, "");
}
