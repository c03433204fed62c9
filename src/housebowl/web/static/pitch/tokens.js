/** @import {Player, View} from "./types.js" */
import { disc, group, path, svg, text } from "./svg.js";
/** @param {string} id @param {Player} player @param {View} view @param {boolean} spent */
export const drawToken = (id, player, view, spent) => group(`hb-team-${id.split(".")[0]}`, path("hb-body", disc(0, 0, 40)), text("hb-white", id.split(".")[1], 40));
/** @param {string} id @param {Player} player @param {View} view */
export const tokenSvg = (id, player, view) => svg("svg", { class: "hb-token-svg", viewBox: "-56 -56 112 112" }, drawToken(id, player, view, false));
