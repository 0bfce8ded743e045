// Which token lies in which slot of the hand.
//
// A move names only a token, so of two equal ones the server spends the earlier. On screen it is
// the one that was tapped, and the others stay where they are.

/** @import { Position } from "../board.js" */
/** @import { View } from "./view.js" */

/** Removes one `token` from `tokens`, and says whether there was one.
 * @param {string[]} tokens @param {string} token */
function take(tokens, token) {
  const at = tokens.indexOf(token);
  if (at >= 0) tokens.splice(at, 1);
  return at >= 0;
}

export class Slots {
  /** @type {string[]} The elements at first, and then the tokens. */
  moves = [];
  /** @type {Map<number, number>} The slot that was tapped, by the number of the move. */
  #tapped = new Map();
  #n = 0;

  /** @param {number} slot @param {Position<View>} position The one that it is played on. */
  tap(slot, { n, pending = [] }) {
    this.#tapped.set(n + pending.length, slot);
  }

  /** @param {Position<View>} position */
  update({ view, n }) {
    const offered = view.elements.length ? view.hand.map(({ token }) => token) : [...view.legal];
    const emptied = Array.from({ length: Math.max(0, n - this.#n) }, (_, i) => this.#tapped.get(this.#n + i));
    const follows = n >= this.#n && !emptied.includes(undefined) && offered.length === this.moves.length;
    const before = this.moves;
    if (follows) {
      const kept = before.map((move, slot) => !emptied.includes(slot) && take(offered, move));
      this.moves = before.map((move, slot) => (kept[slot] ? move : /** @type {string} */ (offered.shift())));
    } else {
      this.moves = offered;
      if (n < this.#n) this.#tapped.clear();
    }
    this.#n = n;
  }

  /** The slots whose moves await an answer. @param {Position<View>} position */
  spent({ n, pending = [] }) {
    /** @type {number[]} */
    const slots = [];
    for (const [i, move] of pending.entries()) {
      const tapped = this.#tapped.get(n + i);
      slots.push(tapped ?? this.moves.findIndex((held, slot) => held === move && !slots.includes(slot)));
    }
    return slots;
  }
}
