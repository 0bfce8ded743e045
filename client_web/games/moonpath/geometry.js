// Where things stand in the sky. A six-pointed star lies exactly on a grid of hexagons, which
// is then tilted away from the eye.

import { GOAL } from "./view.js";

/** @typedef {{x: number, y: number}} Point */

export const HALF_WIDTH = 258;
export const HALF_HEIGHT = 244;

const STEP = 20;
const EDGE_STEPS = 8;
const TILT = 0.76; // Any flatter, and the moons on the slanting edges overlap on a phone.

/** @param {number} turns Clockwise from the bottom. @param {number} radius @returns {Point} */
const around = (turns, radius) => ({
  x: -radius * Math.sin(turns * 2 * Math.PI),
  y: radius * Math.cos(turns * 2 * Math.PI),
});

/** @param {number} index */
function corner(index) {
  const { x, y } = around(index / 12, STEP * EDGE_STEPS * (index % 2 ? 1 : Math.sqrt(3)));
  return { x, y: y * TILT };
}

/** The middle of each space. The start and the goal share the nearest point of the star. */
export const SPOTS = Array.from({ length: GOAL + 1 }, (_, space) => {
  const edge = Math.floor(space / EDGE_STEPS);
  const [from, to, along] = [corner(edge), corner(edge + 1), (space % EDGE_STEPS) / EDGE_STEPS];
  return { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along };
});

/** A place beside the path, `out` from the middle of an edge and `along` it.
 * @param {number} space @param {number} out @param {number} along @returns {Point} */
export function beside(space, out, along) {
  const [here, next] = [SPOTS[space], SPOTS[space + 1]];
  const length = Math.hypot(next.x - here.x, next.y - here.y);
  const [dx, dy] = [(next.x - here.x) / length, (next.y - here.y) / length];
  return { x: here.x + dy * out + dx * along, y: here.y - dx * out + dy * along };
}

const HEAD_ROOM = 15;
const REACHES = [27, 38, 52].flatMap((radius) => Array.from({ length: 24 }, (_, i) => around(i / 24, radius)));

/**
 * Finds room for the heads of pawns and flags, so that none hides a space or another head.
 * @param {Point[]} scenery What else is better left in sight.
 * @returns {(space: number) => Point} Takes a place, and gives it relative to the space.
 */
export function headFinder(scenery) {
  const taken = [
    ...SPOTS.map((spot) => ({ ...spot, room: HEAD_ROOM + 8, weight: 3 })),
    ...scenery.map((spot) => ({ ...spot, room: HEAD_ROOM + 10, weight: 2 })),
  ];
  return (space) => {
    /** @param {Point} reach */
    const headAt = (reach) => ({ x: SPOTS[space].x + reach.x, y: SPOTS[space].y + reach.y });
    const costs = REACHES.map((reach) => {
      const { x, y } = headAt(reach);
      if (Math.abs(x) > HALF_WIDTH - HEAD_ROOM || Math.abs(y) > HALF_HEIGHT - HEAD_ROOM) return Infinity;
      const crowding = taken.reduce(
        (sum, other) => sum + other.weight * Math.max(0, other.room - Math.hypot(x - other.x, y - other.y)),
        0,
      );
      return crowding + Math.hypot(reach.x, reach.y) + reach.y / 10; // Near and upright is best.
    });
    const reach = REACHES[costs.indexOf(Math.min(...costs))];
    taken.push({ ...headAt(reach), room: 2 * HEAD_ROOM, weight: 8 });
    return reach;
  };
}
