/** @import {Layout} from "./layout.js" */
/** @import {Box} from "./types.js" */
import { SIDE, columnName } from "./layout.js";
import { box, group, path, svg } from "./svg.js";

const BREADTH = 50;
const READABLE_PIXELS = 10;

/** Grid letters and numbers on all four edges. The top and left ones stay in view when the board is panned. */
export class Rulers {
  #top = group("hb-ruler");
  #left = group("hb-ruler");
  #others = group("");
  layer = group("hb-rulers", this.#others, this.#left, this.#top);

  /** @param {Layout} layout */
  draw(layout) {
    const { pitch, width, height, turned } = layout;
    const columns = Array.from({ length: pitch.width }, (_, index) => ({ name: columnName(index + 1), ...layout.place({ x: index + 1, y: 1 }) }));
    const rows = Array.from({ length: pitch.height }, (_, index) => ({ name: String(index + 1), ...layout.place({ x: 1, y: index + 1 }) }));
    const [across, down] = turned ? [rows, columns] : [columns, rows];
    /** @param {number} y */
    const level = (y) => across.map(({ name, x }) => svg("text", { x, y }, name));
    /** @param {number} x */
    const upright = (x) => down.map(({ name, y }) => svg("text", { x, y }, name));
    const middle = BREADTH / 2;
    this.#top.replaceChildren(path("", box(-SIDE, -BREADTH, width + 2 * SIDE, BREADTH)), ...level(-middle));
    this.#left.replaceChildren(path("", box(-BREADTH, -SIDE, BREADTH, height + 2 * SIDE)), ...upright(-middle));
    this.#others.replaceChildren(...level(height + middle), ...upright(width + middle));
  }

  /** @param {Box} seen @param {number} scale Pixels to a drawing unit. */
  follow(seen, scale) {
    const [dx, dy] = [seen.x, seen.y].map((edge) => Math.max(edge + BREADTH, 0));
    this.#left.setAttribute("transform", `translate(${dx} 0)`);
    this.#top.setAttribute("transform", `translate(0 ${dy})`);
    this.#left.classList.toggle("hb-afloat", dx > 0);
    this.#top.classList.toggle("hb-afloat", dy > 0);
    this.layer.setAttribute("font-size", Math.min(Math.max(READABLE_PIXELS / scale, 26), 42).toFixed(0));
  }
}
