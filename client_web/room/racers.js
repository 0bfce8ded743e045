// The racers of the race under way, with their scores and ranks.

import { me } from "../core/player.js";
import { roomState } from "../core/room-state.js";

/**
 * @import { Room, Seat } from "../core/protocol.js"
 * @import { RunProgress } from "../core/room-state.js"
 * @typedef {Partial<Seat> & Required<RunProgress> & {player: string, gone: boolean}} Racer
 */

/** Whether this racer of the present race is a declared program. @param {string} player */
export const isProgram = (player) => Boolean(roomState.room?.programs?.includes(player));

/** Those whom the server's progress holds, in its order; before any has come, the seats.
 * @param {Room} room @returns {Racer[]} */
export function racersOf(room) {
  const { progress, gone, position } = roomState;
  const seats = new Map(room.players.map((entry) => [entry.player, entry]));
  const players = progress.size
    ? [...progress.keys()]
    : room.players
        .filter(({ racing }) => racing)
        .slice(0, 20)
        .map(({ player }) => player);
  const rows = players.map((player) => {
    const seat = seats.get(player);
    const { rank, name, ...told } = progress.get(player) ?? { score: 0, n: 0, done: false };
    // The player's own position is fresher than any progress.
    const { score, n, done } = (player === me.player && position) || told;
    const shownName = gone.get(player) ?? seat?.name ?? name ?? "";
    const program = isProgram(player);
    return { ...seat, program, player, name: shownName, gone: gone.has(player), score, n, done, rank };
  });
  return rows.map((row) => ({ ...row, rank: row.rank ?? 1 + rows.filter(({ score }) => score > row.score).length }));
}
