// The racers of the race under way, with their scores and ranks.

import { me } from "../core/player.js";
import { roomState } from "../core/room-state.js";

/**
 * @import { Room, Seat } from "../core/wire.js"
 * @typedef {Partial<Seat> & {player: string, name: string, score: number, n: number, done: boolean, rank: number}} Racer
 */

/** In the roster's order; in a large room, only those whom the server sent, by rank.
 * @param {Room} room @returns {Racer[]} */
export function racersOf(room) {
  const seats = new Map(room.players.map((entry) => [entry.player, entry]));
  const ranked = [...roomState.progress].filter(([, row]) => row.rank).map(([player]) => player);
  const players = ranked.length
    ? ranked
    : room.players
        .filter(({ racing }) => racing)
        .slice(0, 20)
        .map(({ player }) => player);
  const rows = players.map((player) => {
    const { rank, name, ...progress } = roomState.progress.get(player) ?? { score: 0, n: 0, done: false };
    // The player's own position is fresher than any progress.
    const { score, n, done } = (player === me.player && roomState.position) || progress;
    return { ...seats.get(player), player, name: name ?? seats.get(player)?.name ?? "", score, n, done, rank };
  });
  return rows.map((row) => ({ ...row, rank: row.rank ?? 1 + rows.filter(({ score }) => score > row.score).length }));
}
