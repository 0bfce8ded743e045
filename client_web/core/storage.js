// What the browser keeps between visits.

/**
 * @typedef {object} Kept
 * @property {string} [token]
 * @property {string} [player]
 * @property {string} [name]
 * @property {string} [game] The game that was played last.
 * @property {boolean} [muted]
 * @property {boolean} [streamer] Whether room codes are hidden.
 */

const KEY = "sameboard";
const FORMAT = 1;

/** Where storage is blocked, the tab's history entry stands in for it: that outlives a reload.
 * @type {Kept | undefined} */
let standIn = history.state?.kept;

/** @returns {Kept} */
export function kept() {
  if (standIn) return standIn;
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return stored.format === FORMAT ? stored : {};
  } catch {
    return {};
  }
}

/** @param {Kept} changes */
export function keep(changes) {
  const all = { ...kept(), ...changes, format: FORMAT };
  try {
    localStorage.setItem(KEY, JSON.stringify(all));
    standIn = undefined;
  } catch {
    standIn = all;
  }
  if (standIn || history.state?.kept) noteInHistory({ kept: standIn });
}

/** Adds to what this tab remembers across a reload. @param {object} notes */
export function noteInHistory(notes) {
  history.replaceState({ ...history.state, ...notes }, "");
}
