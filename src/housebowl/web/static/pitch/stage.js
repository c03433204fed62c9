/** @import {Box} from "./types.js" */
import { svg } from "./svg.js";

const SETTLE_MS = 300;

/** Sheets of drawing, one over another, so that a change to one repaints no other.
 * Panning only slides them. Zooming stretches them, and they are drawn sharp again once it stops. */
export class Stage {
  /** @type {SVGSVGElement[]} */
  sheets;
  #drawn = { whole: "", scale: 1 };
  #timer = 0;

  /** @param {Element[][]} layers For each sheet, from the bottom up. */
  constructor(layers) {
    this.sheets = layers.map((each) => svg("svg", { class: "hb-sheet", "aria-hidden": "true" }, ...each));
  }

  /** @param {Box} whole All that can ever be seen. @param {Box} seen @param {number} scale Pixels to a drawing unit. */
  follow(whole, seen, scale) {
    clearTimeout(this.#timer);
    const viewBox = `${whole.x} ${whole.y} ${whole.width} ${whole.height}`;
    const place = () => {
      const [x, y] = [whole.x - seen.x, whole.y - seen.y].map((offset) => Math.round(offset * scale));
      for (const { style } of this.sheets)
        style.transform = `translate(${x}px, ${y}px) scale(${scale / this.#drawn.scale})`;
    };
    const sharpen = () => {
      this.#drawn = { whole: viewBox, scale };
      for (const sheet of this.sheets) {
        sheet.setAttribute("viewBox", viewBox);
        Object.assign(sheet.style, { width: `${whole.width * scale}px`, height: `${whole.height * scale}px` });
      }
      place();
    };
    if (viewBox !== this.#drawn.whole) return sharpen();
    place();
    if (scale !== this.#drawn.scale) this.#timer = setTimeout(sharpen, SETTLE_MS);
  }
}
