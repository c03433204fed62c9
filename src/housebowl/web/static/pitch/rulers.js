/** @import {Layout} from "./layout.js" */
/** @import {Box} from "./types.js" */
import { columnName } from "./layout.js";
import { box, group, path, svg } from "./svg.js";

const BREADTH = 50;
const CLEAR = 4; // leaves the touchline in view
const READABLE_PIXELS = 10;

/** Grid letters and numbers on all four edges. The top and left ones stay in view when the board is panned. */
export class Rulers {
  #top = group("");
  #left = group("");
  #others = group("");
  sheet = svg("svg", { class: "hb-sheet hb-rulers", "aria-hidden": "true" }, this.#others, this.#left, this.#top);

  /** @param {Layout} layout */
  draw(layout) {
    const { pitch, width, height, turned } = layout;
    const columns = Array.from({ length: pitch.width }, (_, index) => ({
      name: columnName(index + 1),
      ...layout.place({ x: index + 1, y: 1 }),
    }));
    const rows = Array.from({ length: pitch.height }, (_, index) => ({
      name: String(index + 1),
      ...layout.place({ x: 1, y: index + 1 }),
    }));
    const [across, down] = turned ? [rows, columns] : [columns, rows];
    /** @param {number} y */
    const level = (y) => across.map(({ name, x }) => svg("text", { x, y }, name));
    /** @param {number} x */
    const upright = (x) => down.map(({ name, y }) => svg("text", { x, y }, name));
    const strip = (/** @type {number} */ y) => box(-BREADTH, y, width + 2 * BREADTH, BREADTH - CLEAR);
    const post = (/** @type {number} */ x) => box(x, -BREADTH, BREADTH - CLEAR, height + 2 * BREADTH);
    const middle = (BREADTH + CLEAR) / 2;
    this.#top.replaceChildren(path("", strip(-BREADTH)), ...level(-middle));
    this.#left.replaceChildren(path("", post(-BREADTH)), ...upright(-middle));
    this.#others.replaceChildren(...level(height + middle), ...upright(width + middle));
  }

  /** @param {Box} seen @param {number} scale Pixels to a drawing unit. */
  follow(seen, scale) {
    const [dx, dy] = [seen.x, seen.y].map((edge) => Math.max(edge + BREADTH, 0));
    this.#left.setAttribute("transform", `translate(${dx} 0)`);
    this.#top.setAttribute("transform", `translate(0 ${dy})`);
    this.#left.classList.toggle("hb-afloat", dx > 0);
    this.#top.classList.toggle("hb-afloat", dy > 0);
    this.sheet.setAttribute("viewBox", `${seen.x} ${seen.y} ${seen.width} ${seen.height}`);
    this.sheet.setAttribute("font-size", Math.min(Math.max(READABLE_PIXELS / scale, 26), 42).toFixed(0));
  }
}
