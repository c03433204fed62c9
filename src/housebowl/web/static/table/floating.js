/** Puts a box on the board by some squares, where it hides the least of them. */

/** @import {Board} from "../pitch/board.js" */
/** @import {Floater, View} from "./types.js" */
import { fill } from "../site/dom.js";

const GAP = 10; // pixels

/** @param {DOMRect} a @param {DOMRect} b */
function overlap(a, b) {
  const [across, down] = [Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)];
  return Math.max(across, 0) * Math.max(down, 0);
}

/** @param {DOMRect} spot @param {DOMRect[]} squares */
const covered = (spot, squares) => squares.reduce((sum, square) => sum + overlap(spot, square), 0);

/**
 * @param {HTMLElement} box
 * @param {Board} board
 * @param {View} view
 * @param {Floater | null | undefined} floater Its first square is the anchor.
 */
export function float(box, board, view, floater) {
  box.hidden = !floater;
  fill(box, floater?.content);
  if (!floater || !box.parentElement) return;
  const stage = box.parentElement.getBoundingClientRect();
  const [width, height] = [box.offsetWidth, box.offsetHeight];
  /** @param {number} x @param {number} y the box's middle */
  const spotAt = (x, y) => {
    const left = Math.max(Math.min(x - width / 2, stage.right - width - GAP), stage.left + GAP);
    const top = Math.max(Math.min(y - height / 2, stage.bottom - height - GAP), stage.top + GAP);
    return new DOMRect(left, top, width, height);
  };
  const squares = floater.beside.map((square) => board.rectOf(square));
  let best = spotAt(stage.x + stage.width / 2, stage.y + stage.height / 2);
  if (squares.length) {
    const [{ x, y, width: side }] = squares;
    // A square is left clear all round, since that is where the pointer or a pushed player goes next.
    const spots = [1.5, 2.5, 4].flatMap((far) =>
      [[1, 0], [-1, 0], [0, 1], [0, -1]].map(([dx, dy]) =>
        spotAt(x + side / 2 + dx * (far * side + width / 2), y + side / 2 + dy * (far * side + height / 2)),
      ),
    );
    const players = Object.values(view.players).flatMap(({ at }) => (at ? [board.rectOf(at)] : []));
    const costs = spots.map((spot) => {
      const distance = Math.hypot(spot.x + width / 2 - x, spot.y + height / 2 - y);
      return 50 * covered(spot, squares.slice(0, 1)) + 8 * covered(spot, squares) + covered(spot, players) + (distance * side) / 2;
    });
    best = spots[costs.indexOf(Math.min(...costs))];
  }
  box.style.left = `${best.left - stage.left}px`;
  box.style.top = `${best.top - stage.top}px`;
}
