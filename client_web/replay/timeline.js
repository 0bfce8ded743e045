// Where playback stands in one or more runs. It knows nothing of the page or the clock.

/** @import { Frame } from "../core/protocol.js" */

/** Counts moves as well as time, because moves that share a millisecond are still stepped one by one. */
export class Timeline {
  ms = 0;
  /** How many of `moves` have been played. */
  played = 0;

  /** @param {Frame[][]} runs */
  constructor(runs) {
    this.runs = runs;
    this.moves = runs
      .flatMap((frames, run) => frames.slice(1).map(({ ms }) => ({ ms, run })))
      .sort((a, b) => a.ms - b.ms);
    this.length = this.moves.at(-1)?.ms ?? 0;
  }

  get ended() {
    return this.played === this.moves.length;
  }

  /** @param {number} ms */
  seek(ms) {
    this.ms = Math.min(ms, this.length);
    this.played = this.moves.findLastIndex((move) => move.ms <= ms) + 1;
  }

  /** To the moment at which so many moves had been played. @param {number} played */
  goTo(played) {
    this.played = Math.min(Math.max(0, played), this.moves.length);
    this.ms = this.moves[this.played - 1]?.ms ?? 0;
  }

  /** What each run shows now. */
  frames() {
    const made = this.runs.map(() => 0);
    for (const { run } of this.moves.slice(0, this.played)) made[run]++;
    return this.runs.map((frames, run) => frames[made[run]]);
  }
}
