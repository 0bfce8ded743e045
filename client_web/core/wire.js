// The shapes of the server's messages, for the type checker. See docs/protocol.md.

/**
 * @typedef {object} Seat
 * @property {string} player
 * @property {string} name
 * @property {boolean} bot
 * @property {string | null} strength
 * @property {boolean} ghost
 * @property {boolean} away
 * @property {boolean} racing
 */

/**
 * @typedef {object} Room
 * @property {string} room
 * @property {"private" | "quick" | "daily" | "challenge"} kind
 * @property {"lobby" | "countdown" | "racing" | "finished"} phase
 * @property {string} game
 * @property {number} seconds
 * @property {number} countdown
 * @property {boolean} seeded
 * @property {boolean} locked
 * @property {string | null} host
 * @property {Seat[]} players
 * @property {number} count
 * @property {{player: string, name: string, banned: boolean}[]} put_out
 * @property {number} round
 * @property {string} series
 * @property {number} now
 * @property {string} [date] A daily's day.
 * @property {number} [gathers_until]
 * @property {string} [race]
 * @property {number} [starts_at]
 * @property {number} [ends_at]
 * @property {string} [commitment]
 */

/**
 * @typedef {object} Standing
 * @property {number} rank
 * @property {string} player
 * @property {string} name
 * @property {boolean} bot
 * @property {number} score
 * @property {number} n
 * @property {number} ms
 * @property {string} outcome
 * @property {boolean} won
 * @property {string | null} unranked
 */

/**
 * @typedef {object} Results
 * @property {string} race
 * @property {string} game
 * @property {string | null} seed
 * @property {Standing[]} standings
 * @property {{player: string, name: string, wins: number, points: number}[]} series
 */

/** @typedef {{n: number, score: number, done: boolean, view: any}} PositionMessage */
/** @typedef {{score: number, n: number, done: boolean, rank?: number, name?: string}} Progress */

export {};
