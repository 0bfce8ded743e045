// A run in ten emoji. It goes by scores alone, so it suits any game and tells no move.

const SQUARES = 10;

/**
 * Each square is a tenth of the moves: green if they gained at least the run's average, yellow if
 * less, white if nothing, and red if they lost points.
 * @param {number[]} scores At the start, and after each move.
 */
export function runPicture(scores) {
  const moves = scores.length - 1;
  const squares = Math.min(SQUARES, moves);
  const total = scores[moves] - scores[0];
  return Array.from({ length: squares }, (_, i) => {
    const [from, to] = [i, i + 1].map((edge) => Math.round((edge * moves) / squares));
    const gain = scores[to] - scores[from];
    if (gain <= 0) return gain < 0 ? "🟥" : "⬜";
    return gain * moves >= total * (to - from) ? "🟩" : "🟨";
  }).join("");
}
