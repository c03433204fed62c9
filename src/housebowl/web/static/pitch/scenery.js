import { box, path } from "./svg.js";
/** @param {import("./layout.js").Layout} layout */
export const worldOf = ({ width, height }) => ({ x: -50, y: -50, width: width + 100, height: height + 100 });
/** @param {import("./layout.js").Layout} layout @param {unknown} sitters */
export const drawScenery = (layout, sitters) => path("hb-turf", Object.values(layout.pitch.squares).map((each) => box(layout.place(each).x - 49, layout.place(each).y - 49, 98, 98)));
