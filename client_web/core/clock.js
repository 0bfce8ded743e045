// The server's time, told by the device's monotonic clock. The device's date is never asked.

// The server's clock is ahead of performance.now() by something between these two.
let minOffset = -Infinity;
let maxOffset = Infinity;

const JUMP_MS = 5000; // More than a slow answer explains.
const jumps = new EventTarget();

/**
 * Narrows the bounds by a time that the server stamped after `askedAt` and before now. A stamp that
 * contradicts them means that a clock has jumped, as in sleep, and replaces them.
 * @param {number} stamp
 * @param {number} [askedAt] By performance.now(); unknown for a message that nobody asked for.
 */
export function observe(stamp, askedAt = -Infinity) {
  const low = stamp - performance.now();
  const high = stamp - askedAt;
  const jumped = Number.isFinite(minOffset) && low - minOffset > JUMP_MS;
  const agrees = low <= maxOffset && high >= minOffset;
  minOffset = agrees ? Math.max(minOffset, low) : low;
  maxOffset = agrees ? Math.min(maxOffset, high) : high;
  if (jumped) jumps.dispatchEvent(new Event("jump"));
}

/** Tells when the device turns out to have slept, after which `serverDate` is behind.
 * @param {() => void} listener @param {AbortSignal} signal */
export const watchSleep = (listener, signal) => jumps.addEventListener("jump", listener, { signal });

/** The time that the server's races go by, once it has been heard from. It never steps. */
export const serverNow = () => performance.now() + (maxOffset === Infinity ? minOffset : (minOffset + maxOffset) / 2);

// The API gives dates by the server's wall clock, which may have been set away from its race clock.
let dateOffset = 0;

/** @param {number} stamp The `now` of an answer of the API. */
export function observeDate(stamp) {
  dateOffset = stamp - performance.now();
}

/** Milliseconds since the epoch on the server, after `observeDate`. */
export const serverDate = () => performance.now() + dateOffset;

/**
 * Calls `tick` ten times a second, and the moment a hidden tab comes back.
 * @param {() => void} tick
 * @param {AbortSignal} signal
 */
export function everyTick(tick, signal) {
  if (signal.aborted) return;
  const timer = setInterval(tick, 100);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", tick, { signal });
}
