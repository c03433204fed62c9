/** @import {Pitch, Point} from "./types.js" */

/** The side of a square, in drawing units. */
export const SIDE = 100;

/** @param {number} x Columns count from 1: A to Z, then AA. @returns {string} */
export const columnName = (x) =>
  x ? columnName(Math.floor((x - 1) / 26)) + String.fromCharCode(65 + ((x - 1) % 26)) : "";

/** Where each square is drawn. A turned board has its left end at the bottom. */
export class Layout {
  /** @param {Pitch} pitch @param {boolean} turned */
  constructor(pitch, turned) {
    this.pitch = pitch;
    this.turned = turned;
    this.width = (turned ? pitch.height : pitch.width) * SIDE;
    this.height = (turned ? pitch.width : pitch.height) * SIDE;
    /** Turns what is drawn in the map's own directions. */
    this.transform = turned ? `translate(0 ${this.height}) rotate(-90)` : "translate(0 0)";
  }

  /** The middle of a column and row, which need not be on the pitch. @param {Point} cell @returns {Point} */
  place({ x, y }) {
    const [along, across] = [(x - 0.5) * SIDE, (y - 0.5) * SIDE];
    return this.turned ? { x: across, y: this.height - along } : { x: along, y: across };
  }

  /** @param {string | null | undefined} square @returns {square is string} */
  has(square) {
    return !!square && Object.hasOwn(this.pitch.squares, square);
  }

  /** @param {string} square */
  centre(square) {
    return this.place(this.pitch.squares[square]);
  }

  /** @param {Point} point */
  squareAt({ x, y }) {
    const [along, across] = this.turned ? [this.height - y, x] : [x, y];
    if (along < 0) return null;
    const square = `${columnName(Math.floor(along / SIDE) + 1)}${Math.floor(across / SIDE) + 1}`;
    return this.has(square) ? square : null;
  }

  /** The square so many steps across and down the screen.
   * @param {string} square @param {number} dx @param {number} dy */
  beside(square, dx, dy) {
    const { x, y } = this.centre(square);
    return this.squareAt({ x: x + dx * SIDE, y: y + dy * SIDE });
  }
}
