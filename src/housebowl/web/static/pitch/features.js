import { group, groupAt, plate } from "./svg.js";
/** @param {import("./layout.js").Layout} layout @param {import("./types.js").Feature[]} features */
export const drawFeatures = (layout, features) => group("", ...features.map((each) => groupAt(layout.centre(each.at), "", plate("", each.label, 40))));
