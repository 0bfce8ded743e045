// What a move would do, looked up in the tables that the engine serves.

import { squareIndex, squareName } from "../kit.js";

export const SIZE = 10;
export const GAP = ".";

/**
 * @typedef {object} View
 * @property {string} tiles
 * @property {number} varnish
 * @property {number} strokes
 * @property {Record<string, number>} jars
 * @property {Record<string, string>} bonuses The supply that each gives, by square.
 * @property {{earned: number, colour: string, next_streak: number} | null} sawing
 *
 * @typedef {object} Tool
 * @property {string} uses
 * @property {boolean} needs_centre
 * @property {{right: number, up: number, turns: Record<string, string>}[]} touches
 *
 * @typedef {object} Tables
 * @property {Record<string, {name: string, value: number, primaries: string[]}>} colours
 * @property {Record<string, Tool>} tools
 * @property {number[]} area_points
 * @property {number[][]} lanes Each from its innermost square out to the edge.
 * @property {Record<string, number>} stock What a run starts with.
 * @property {number} lost_tile
 * @property {number} streak_area
 * @property {number} longest_streak
 * @property {number} bonus_points
 *
 * @typedef {object} Effect
 * @property {string} move
 * @property {string} tool A key of the tools table, or "saw".
 * @property {Map<number, string>} tiles What each tile that it touches becomes.
 * @property {number} points Negative for tiles lost to the planer.
 * @property {string} [colour] Of a cut.
 * @property {number} [streak] Of a cut.
 */

/** @param {number} square */
export const nameOf = (square) => squareName(square, SIZE);
/** @param {number} square */
export const fileOf = (square) => square % SIZE;
/** @param {number} square */
export const rankOf = (square) => Math.floor(square / SIZE);

/** @param {View} view @param {string} supply */
export const left = (view, supply) => (supply === "varnish" || supply === "strokes" ? view[supply] : view.jars[supply]);

/** @param {Tables} tables @param {View} view @param {string} tool */
export const inStock = (tables, view, tool) => tool === "saw" || left(view, tables.tools[tool].uses) > 0;

/** The squares that an effect empties. @param {Effect["tiles"]} tiles */
export const gapsIn = (tiles) => [...tiles.keys()].filter((square) => tiles.get(square) === GAP);

/** @param {number} corner @param {number} opposite */
export function rectangle(corner, opposite) {
  /** @param {(square: number) => number} line @param {number} square */
  const between = (line, square) => (line(square) - line(corner)) * (line(square) - line(opposite)) <= 0;
  return [...Array(SIZE * SIZE).keys()].filter((square) => between(fileOf, square) && between(rankOf, square));
}

/**
 * @param {Tables} tables @param {View} view @param {string} tool @param {number} centre
 * @param {number} score The most that can be lost.
 * @returns {Effect | null} Null where the tool cannot be put down.
 */
export function useEffect(tables, view, tool, centre, score) {
  const { touches, needs_centre } = tables.tools[tool];
  if (needs_centre && view.tiles[centre] === GAP) return null;
  const tiles = new Map();
  for (const { right, up, turns } of touches) {
    const [file, rank] = [fileOf(centre) + right, rankOf(centre) + up];
    const square = rank * SIZE + file;
    const onBoard = Math.min(file, rank) >= 0 && Math.max(file, rank) < SIZE;
    if (onBoard && view.tiles[square] !== GAP) tiles.set(square, turns[view.tiles[square]]);
  }
  const points = -Math.min(score, gapsIn(tiles).length * tables.lost_tile);
  return tiles.size ? { move: `${tool} ${nameOf(centre)}`, tool, tiles, points } : null;
}

/**
 * @param {Tables} tables @param {View} view @param {number} corner @param {number} opposite
 * @returns {Effect | null} Null unless the rectangle is of one colour, with no gaps.
 */
export function cutEffect(tables, { tiles, sawing }, corner, opposite) {
  const colour = tiles[corner];
  if (colour === GAP || tiles[opposite] !== colour) return null;
  const squares = rectangle(corner, opposite);
  if (squares.some((square) => tiles[square] !== colour)) return null;
  const streak = sawing?.colour === colour && squares.length >= tables.streak_area ? sawing.next_streak : 1;
  return {
    move: `saw ${nameOf(squares[0])} ${nameOf(squares[squares.length - 1])}`,
    tool: "saw",
    tiles: new Map(squares.map((square) => [square, GAP])),
    points: tables.area_points[squares.length] * tables.colours[colour].value * streak,
    colour,
    streak,
  };
}

/**
 * @param {Tables} tables @param {View} view @param {string} move @param {number} score
 * @returns {Effect | null} Null for a refill, whose new tiles only the server knows.
 */
export function moveEffect(tables, view, move, score) {
  const [verb, first, last] = move.split(" ");
  if (verb === "refill") return null;
  if (verb === "saw") return cutEffect(tables, view, squareIndex(first, SIZE), squareIndex(last, SIZE));
  return useEffect(tables, view, `${verb} ${first}`, squareIndex(last, SIZE), score);
}

/**
 * The view that the server will answer with, so that a player need not wait for it.
 * @param {Tables} tables @param {View} view @param {Effect} effect
 * @returns {View}
 */
export function after(tables, view, { tool, tiles, points, colour, streak }) {
  /** @type {Record<string, number>} */
  const stock = { ...view.jars, strokes: view.strokes, varnish: view.varnish };
  stock[tool === "saw" ? "varnish" : tables.tools[tool].uses] -= 1;
  const bonuses = { ...view.bonuses };
  for (const [square, supply] of Object.entries(view.bonuses)) {
    if (tiles.get(squareIndex(square, SIZE)) !== GAP) continue;
    delete bonuses[square];
    if (tool === "saw") stock[supply] += 1;
  }
  let sawing = null;
  if (colour && streak) {
    const next_streak = tiles.size >= tables.streak_area ? Math.min(streak + 1, tables.longest_streak) : 1;
    sawing = { earned: (view.sawing?.earned ?? 0) + points, colour, next_streak };
  }
  const { strokes, varnish, ...jars } = stock;
  const turned = [...view.tiles].map((tile, square) => tiles.get(square) ?? tile).join("");
  return { tiles: turned, varnish, strokes, jars, bonuses, sawing };
}

/**
 * Where the wood on each square comes from in a refill: the square that it leaves, or null for a
 * new tile, and how many files and ranks away it starts.
 * @param {Tables} tables @param {string} tiles Before the refill.
 */
export function slides({ lanes }, tiles) {
  return lanes.flatMap((lane) => {
    const kept = lane.filter((square) => tiles[square] !== GAP);
    const edge = lane[lane.length - 1];
    const up = rankOf(edge) === 0 ? -1 : Number(rankOf(edge) === SIZE - 1);
    const right = up ? 0 : fileOf(edge) === 0 ? -1 : 1;
    return lane.flatMap((square, depth) => {
      const from = depth < kept.length ? kept[depth] : null;
      const steps = from === null ? lane.length - kept.length : lane.indexOf(from) - depth;
      return steps ? [{ square, from, right: right * steps, up: up * steps }] : [];
    });
  });
}
