// Pawns hop along the star, space by space. Nothing waits for them.

import { SPOTS } from "./geometry.js";

const HOP_MS = 25;
const HOP_HEIGHT = 7;
const TURN_MS = 110; // Between one seat's start and the next's, so that the order can be seen.

/** @param {number} space @param {number} height */
const keyframe = (space, height) => ({ translate: `${SPOTS[space].x}px ${SPOTS[space].y - height}px` });

/**
 * @param {Element} pawn Already drawn where it ends up.
 * @param {number} seat @param {number} from @param {number} to
 */
export function travel(pawn, seat, from, to) {
  const frames = [keyframe(from, 0)];
  const step = Math.sign(to - from);
  for (let space = from; space !== to; space += step) {
    frames.push(keyframe(space, HOP_HEIGHT), keyframe(space + step, 0));
  }
  if (from === to) frames.push(keyframe(to, 2 * HOP_HEIGHT), keyframe(to, 0));
  const hops = Math.abs(to - from) || 6;
  return pawn.animate(frames, { duration: hops * HOP_MS, delay: seat * TURN_MS, fill: "backwards" });
}
