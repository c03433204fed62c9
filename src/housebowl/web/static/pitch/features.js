/** @import {Layout} from "./layout.js" */
/** @import {Feature, View} from "./types.js" */
import { kitOf } from "./kits.js";
import { box, disc, group, groupAt, hueOf, path, plate, star, svg, text } from "./svg.js";

const HOLE = "M-44-40l26-5 30 2 31-1 2 30-2 26 1 31-30 2-28-2-30 1-1-32 2-24z";
const DEPTHS = "M-33-20l30-3 36 2 1 28-1 28-34 1-32-1-1-26z";

const hole = () => [path("hb-earth", HOLE), path("hb-depths", DEPTHS)];

/** @param {number} x @param {number} y */
const spike = (x, y) => `M${x - 8} ${y}l8-27 8 27z`;

/** @param {Feature} feature */
function counter({ label }) {
  const known = label.slice(1);
  return [
    path("hb-shadow", disc(1, 5, 33)),
    path("hb-counter", disc(0, 0, 32)),
    path("hb-counter-ring", disc(0, 0, 25)),
    text("hb-cream", "?", 36),
    ...(known ? [plate("hb-kind-roll", known, 24, 28, 28)] : []),
  ];
}

/** A shut one has a small letter. @param {Feature} feature */
function trapDoor({ label }) {
  if (label === label.toLowerCase()) {
    return [
      path("hb-wood", box(-42, -42, 84, 84)),
      path("hb-seams", "M-21-42v84M0-42v84M21-42v84"),
      path("hb-iron", [box(-42, -28, 60, 9), box(-42, 19, 60, 9)]),
      path("hb-brass-line", disc(27, 0, 8)),
    ];
  }
  return [
    path("hb-wood", box(-42, -42, 84, 84)),
    path("hb-depths", box(-34, -34, 68, 68)),
    path("hb-wood", "M-36-36l30-11v94l-30-11z"),
    path("hb-iron", ["M-36-24l26-6v8l-26 6z", "M-36 16l26 6v8l-26-6z"]),
  ];
}

/** @type {Map<string, (feature: Feature) => Node[]>} */
const PICTURES = new Map(
  Object.entries({
    counter,
    "trap-door": trapDoor,
    pit: hole,
    spiked: () => [
      ...hole(),
      path("hb-steel", [spike(-20, 6), spike(0, 2), spike(20, 6), spike(-11, 32), spike(11, 32)]),
    ],
    mine: () => [
      path("hb-earth", star(9, 46, 36)),
      path("hb-steel", star(8, 36, 18)),
      path("hb-iron", disc(0, 0, 23)),
      path("hb-fuse", disc(0, 0, 8)),
    ],
    quicksand: () => [
      path("hb-sand", HOLE),
      path("hb-swirl", "M0 0a5 5 0 0 1 10 0a11 11 0 0 1-22 0a17 17 0 0 1 34 0a24 24 0 0 1-48 0a30 30 0 0 1 56-14"),
    ],
    trampoline: () => [
      path("hb-depths", disc(0, 0, 42)),
      path("hb-springs", star(14, 41, 27)),
      path("hb-hoop", disc(0, 0, 42)),
      path("hb-canvas", disc(0, 0, 28)),
      path("hb-seams", "M-13 1l13-13 13 13M-13 14l13-13 13 13"),
    ],
    pad: (/** @type {Feature} */ { label }) => [
      ...[78, 66, 55].map((radius) => path("hb-pad-glow", disc(0, 0, radius))),
      path("hb-pad", disc(0, 0, 44)),
      path("hb-pad-runes", disc(0, 0, 34)),
      text("hb-pad-number", label, 46),
    ],
    chest: (/** @type {Feature} */ { label }) => [
      ...[68, 54].map((radius) => path("hb-chest-glow", disc(0, 0, radius))),
      path("hb-shadow", box(-38, 20, 82, 20)),
      path("hb-wood", "M-40 32v-44q0-22 20-22h40q20 0 20 22v44z"),
      path("hb-seams", "M-40-6h80"),
      path("hb-brass", [box(-30, -33, 9, 65), box(21, -33, 9, 65)]),
      plate("hb-kind-roll", label, 28, 0, 2),
    ],
  }),
);

/** @param {Feature} feature */
function unknown({ kind, label }) {
  const tile = svg("rect", { class: "hb-oddity", x: -38, y: -38, width: 76, height: 76, rx: 16 });
  tile.style.setProperty("--hue", hueOf(kind));
  return [tile, text("hb-cream", label, Math.min(44, 84 / label.length))];
}

/** @param {Layout} layout @param {View} view */
export function drawFeatures(layout, view) {
  const drawn = view.features.map((feature) => {
    const owner = feature.owner ? `hb-team-${kitOf(view, feature.owner)}` : "";
    const picture = (PICTURES.get(feature.kind) ?? unknown)(feature);
    return groupAt(layout.centre(feature.at), owner, group("hb-feature", ...picture));
  });
  return group("", ...drawn);
}
