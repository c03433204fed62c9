/** @import {Layout} from "../layout.js" */
/** @import {Sitters} from "./index.js" */
import { SIDE } from "../layout.js";
import { box, disc, group, path, svg } from "../svg.js";
import { area, glow, middleOf, outline, pattern, scatter, squaresOf, tiles } from "./shapes.js";

const SEAT = 50;
const SEATS = 12; // along each side of the crowd's pattern
const TIERS = [1500, 1100, 700, 400]; // each is a little better lit than the one behind it

/** Spectators, many in the teams' colours. @param {string[]} kits */
function crowd(kits) {
  const random = scatter(7);
  /** @param {string[]} choices */
  const any = (choices) => choices[Math.floor(random() * choices.length)];
  const coats = [...kits.map((kit) => `hb-fan hb-team-${kit}`), "hb-coat-0", "hb-coat-1", "hb-coat-2"];
  const fans = Array.from({ length: SEATS * SEATS }, (_, seat) => {
    if (random() < 0.1) return [];
    const x = ((seat % SEATS) + 0.36 + random() * 0.28) * SEAT;
    const y = (Math.floor(seat / SEATS) + 0.88) * SEAT;
    const tall = 22 + random() * 9;
    const arms = random() < 0.2 ? `M${x - 17} ${y - 8}v-30h6v30zM${x + 11} ${y - 8}v-30h6v30z` : "";
    return [
      path(any(coats), `M${x - 17} ${y}q0-${tall - 5} 17-${tall - 5}t17 ${tall - 5}z${arms}`),
      path(any(["hb-skin-0", "hb-skin-1", "hb-skin-2"]), disc(x, y - tall, 9)),
    ];
  });
  const benches = Array.from({ length: SEATS }, (_, row) => box(0, (row + 0.84) * SEAT, SEATS * SEAT, 7));
  return pattern(SEATS * SEAT, SEATS * SEAT, path("hb-bench", benches), ...fans.flat());
}

function grass() {
  const random = scatter(3);
  const blades = () =>
    Array.from(
      { length: 170 },
      () => `M${random() * 370} ${10 + random() * 360}l${random() * 6 - 3}-${5 + random() * 6}`,
    );
  return pattern(370, 370, path("hb-blades-light", blades()), path("hb-blades-dark", blades()));
}

/** @param {Layout} layout @param {Sitters} sitters */
export function drawTurf(layout, sitters) {
  const { pitch, transform } = layout;
  const squares = squaresOf(pitch);
  const [ground, edge] = [area(squares), outline(squares)];
  const [fans, blades] = [crowd([...sitters.values()].map(({ kit }) => kit)), grass()];
  const [floodlight, mud] = [glow("#f4ffc8", [0, 0.14], [1, 0]), glow("#6b6124", [0, 0.4], [1, 0])];
  // The crowd stays upright when the board is turned.
  if (layout.turned) fans.definition.setAttribute("patternTransform", "rotate(90)");
  const crossMown = Object.keys(pitch.seats).length > 2;
  const random = scatter(11);
  const wear = squaresOf(pitch, "line-of-scrimmage")
    .map(middleOf)
    .map(({ x, y }) =>
      svg("circle", { cx: x + random() * 50 - 25, cy: y + random() * 50 - 25, r: 55 + random() * 45, fill: mud.url }),
    );
  return svg(
    "g",
    { class: "hb-turf", transform },
    svg("defs", {}, ...[fans, blades, floodlight, mud].map((paint) => paint.definition)),
    ...TIERS.map((width) => svg("path", { class: "hb-tier", d: edge, stroke: fans.url, "stroke-width": width })),
    path("hb-hoarding", edge),
    path("hb-walkway", box(-26, -26, pitch.width * SIDE + 52, pitch.height * SIDE + 52)),
    path("hb-apron", edge),
    path("hb-grass", ground),
    path("hb-mown", area(squares.filter(({ x }) => x % 2))),
    crossMown && path("hb-mown", area(squares.filter(({ y }) => y % 2))),
    group("", ...wear),
    svg("path", { d: ground, fill: blades.url }),
    svg("path", { d: ground, fill: floodlight.url }),
    path("hb-grid", tiles(squares)),
  );
}
