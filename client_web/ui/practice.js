// A run that counts for nothing: the server plays the moves on a fixed deal, and keeps none of them.

import { get } from "../core/api.js";
import { messageOf } from "./widgets.js";

/** @import { Game, Position } from "../games/board.js" */

export class Practice {
  /** Why the last move was taken back, or "". */
  problem = "";
  /** @type {string[]} */ moves = [];
  /** @type {Position} */ #answered = { view: null, n: 0, score: 0, done: false };
  #game;
  #changed;

  /** @param {Game} game @param {() => void} changed Called when a move is made, and when it is answered. */
  constructor(game, changed) {
    this.#game = game;
    this.#changed = changed;
  }

  /** @returns {Position} */
  get position() {
    return { ...this.#answered, pending: this.moves.slice(this.#answered.n) };
  }

  /** @param {string[]} moves @returns {Promise<Position>} */
  #after(moves) {
    const listed = moves.map((move) => move.replace(/[%,]/g, encodeURIComponent)).join(",");
    return get("lesson", { game: this.#game.id, version: this.#game.version, moves: listed });
  }

  /** Whether just these moves have been made and answered. @param {string[]} moves */
  isAt(moves) {
    return this.#answered.view !== null && this.#answered.n === moves.length && `${moves}` === `${this.moves}`;
  }

  /** Starts over from the position after `moves`. @param {string[]} moves */
  async setUp(moves) {
    if (!this.isAt(moves)) this.#answered = await this.#after(moves);
    this.moves = [...moves];
    this.problem = "";
  }

  /** @param {string} move */
  async play(move) {
    const line = this.moves;
    const made = line.push(move);
    this.problem = "";
    this.#changed();
    try {
      const answer = await this.#after(line);
      if (line === this.moves && answer.n > this.#answered.n) this.#answered = answer;
    } catch (error) {
      if (line !== this.moves || made <= this.#answered.n) return;
      this.moves = line.slice(0, this.#answered.n);
      this.problem = messageOf(error);
    }
    this.#changed();
  }
}
