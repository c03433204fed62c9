import { box, path, svg, text } from "./svg.js";
/** @param {number | string} face @param {number} sides */
export const dieSvg = (face, sides = 6) => svg("svg", { class: "hb-die", viewBox: "-50 -50 100 100" }, path("hb-white", box(-46, -46, 92, 92)), text("", String(face), 60));
/** @param {string} letter */
export const blockDieSvg = (letter) => dieSvg(letter);
