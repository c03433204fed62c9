// Shapes made of squares, in the map's own directions, and the paints that fill them.

/** @import {Box, Pitch, Point, Square} from "../types.js" */
import { SIDE } from "../layout.js";
import { box, svg } from "../svg.js";

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
let paints = 0;

/** @param {number} x @param {number} y */
const keyOf = (x, y) => `${x},${y}`;

/** @param {Pitch} pitch @param {string} [zone] By default, the whole pitch. */
export const squaresOf = (pitch, zone) =>
  Object.values(pitch.squares).filter((square) => !zone || square.zones.includes(zone));

/** @param {Point} square @returns {Point} */
export const middleOf = ({ x, y }) => ({ x: (x - 0.5) * SIDE, y: (y - 0.5) * SIDE });

/** Path data that covers the squares, in as few strips as it can, which paint faster. @param {Point[]} squares */
export function area(squares) {
  const inside = new Set(squares.map(({ x, y }) => keyOf(x, y)));
  const strips = squares
    .filter(({ x, y }) => !inside.has(keyOf(x - 1, y)))
    .map(({ x, y }) => {
      let length = 1;
      while (inside.has(keyOf(x + length, y))) length++;
      return box((x - 1) * SIDE, (y - 1) * SIDE, length * SIDE, SIDE);
    });
  return strips.join("");
}

/** Path data with a box for each square. @param {Point[]} squares */
export const tiles = (squares, inset = 0) =>
  squares
    .map(({ x, y }) => box((x - 1) * SIDE + inset, (y - 1) * SIDE + inset, SIDE - 2 * inset, SIDE - 2 * inset))
    .join("");

/** The sides that the squares do not share: the middle of each, and the way out. @param {Point[]} squares */
export function borders(squares) {
  const inside = new Set(squares.map(({ x, y }) => keyOf(x, y)));
  return squares.flatMap(({ x, y }) =>
    SIDES.filter(([dx, dy]) => !inside.has(keyOf(x + dx, y + dy))).map(([dx, dy]) => ({
      ...middleOf({ x: x + dx / 2, y: y + dy / 2 }),
      dx,
      dy,
    })),
  );
}

/** Path data for a line round the squares. @param {Point[]} squares */
export const outline = (squares) =>
  borders(squares)
    .map(({ x, y, dx }) => (dx ? `M${x} ${y - SIDE / 2}v${SIDE}` : `M${x - SIDE / 2} ${y}h${SIDE}`))
    .join("");

/** Squares in groups that touch. @param {Square[]} squares */
export function patches(squares) {
  const left = new Map(squares.map((square) => [keyOf(square.x, square.y), square]));
  const found = [];
  for (const [key, first] of left) {
    left.delete(key);
    const patch = [first];
    for (const { x, y } of patch) {
      for (const [dx, dy] of SIDES) {
        const next = left.get(keyOf(x + dx, y + dy));
        if (next) patch.push(next);
        left.delete(keyOf(x + dx, y + dy));
      }
    }
    found.push(patch);
  }
  return found;
}

/** @param {Point[]} squares @returns {Box & {middle: Point}} */
export function bounds(squares) {
  const [xs, ys] = [squares.map(({ x }) => x), squares.map(({ y }) => y)];
  const [x, y] = [(Math.min(...xs) - 1) * SIDE, (Math.min(...ys) - 1) * SIDE];
  const [width, height] = [Math.max(...xs) * SIDE - x, Math.max(...ys) * SIDE - y];
  return { x, y, width, height, middle: { x: x + width / 2, y: y + height / 2 } };
}

/** Numbers from 0 to 1 that are the same on every visit, so that the scenery is too. @param {number} seed */
export function scatter(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/**
 * A pattern or gradient to add to the drawing, and the value of `fill` or `stroke` that uses it.
 * @param {"pattern" | "radialGradient"} tag @param {Record<string, string | number>} attributes @param {Node[]} parts
 */
function paint(tag, attributes, parts) {
  const id = `hb-paint-${++paints}`;
  return { definition: svg(tag, { id, ...attributes }, ...parts), url: `url(#${id})` };
}

/** @param {number} width @param {number} height @param {Node[]} parts */
export const pattern = (width, height, ...parts) =>
  paint("pattern", { width, height, patternUnits: "userSpaceOnUse" }, parts);

/** A colour whose opacity changes from the middle outwards.
 * @param {string} colour @param {[number, number][]} stops Offset and opacity. */
export const glow = (colour, ...stops) =>
  paint(
    "radialGradient",
    {},
    stops.map(([offset, opacity]) => svg("stop", { offset, "stop-color": colour, "stop-opacity": opacity })),
  );
