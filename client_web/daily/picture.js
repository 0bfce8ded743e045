// A run in ten emoji. It goes by scores alone, so it suits any game and tells no move.

const SQUARES = 10;

/**
 * Each square is a tenth of the moves: green if they gained at least the run's median, yellow if
 * less, white if nothing, and red if they lost points.
 * @param {number[]} scores At the start, and after each move.
 */
export function runPicture(scores) {
  const moves = scores.length - 1;
  const squares = Math.min(SQUARES, moves);
  const gains = Array.from({ length: squares }, (_, i) => {
    const [from, to] = [i, i + 1].map((edge) => Math.round((edge * moves) / squares));
    return (scores[to] - scores[from]) / (to - from);
  });
  // Not the mean: one large bonus at the end would make the rest of a perfect run look poor.
  const median = [...gains].sort((a, b) => a - b)[Math.floor((squares - 1) / 2)];
  return gains.map((gain) => (gain < 0 ? "🟥" : gain === 0 ? "⬜" : gain < median ? "🟨" : "🟩")).join("");
}
