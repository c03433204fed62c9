/** @import {Layout} from "../layout.js" */
/** @import {Sitters} from "./index.js" */
import { SIDE } from "../layout.js";
import { box, disc, group, groupAt, path, svg, text } from "../svg.js";
import { along } from "./markings.js";
import { area, bounds, glow, outline, patches, pattern, scatter, squaresOf, tiles } from "./shapes.js";

const GUNWALE = 52;
const BOW = 250; // from the end of the pitch to the stem
const OCEAN = 3000; // how far the sea is drawn
const PLANK = 25;

function waves() {
  const random = scatter(5);
  const crests = (/** @type {number} */ count) =>
    Array.from({ length: count }, () => {
      const size = 14 + random() * 16;
      return `M${random() * 680} ${20 + random() * 560}${`q${size} ${size * 0.7} ${size * 2} -2`.repeat(2)}`;
    });
  return pattern(800, 600, path("hb-swell", crests(34)), path("hb-crests", crests(12)));
}

function planks() {
  const random = scatter(9);
  const boards = Array.from({ length: 20 }, (_, row) => {
    const start = -Math.floor(random() * 6) * 50 - 25;
    // The last board is the first again, so that the pattern joins up.
    const tones = [0, 1, 2].map(() => Math.floor(random() * 4));
    return [...tones, tones[0]].map((tone, index) =>
      path(`hb-plank hb-plank-${tone}`, box(start + index * 300, row * PLANK, 300, PLANK)),
    );
  });
  return pattern(900, 20 * PLANK, ...boards.flat());
}

/** The ship from above.
 * @param {number} length @param {number} beam Of the pitch. @param {number} out How far beyond it. */
function hull(length, beam, out) {
  const [top, bottom, middle, tip] = [-out, beam + out, beam / 2, BOW + out * 1.2];
  const [full, fine] = [tip * 0.62, beam * 0.16];
  return [
    `M0 ${top}H${length}`,
    `C${length + full} ${top} ${length + full} ${middle - fine} ${length + tip} ${middle}`,
    `C${length + full} ${middle + fine} ${length + full} ${bottom} ${length} ${bottom}H0`,
    `C${-full} ${bottom} ${-full} ${middle + fine} ${-tip} ${middle}`,
    `C${-full} ${middle - fine} ${-full} ${top} 0 ${top}z`,
  ].join("");
}

function dragon() {
  return [
    path("hb-crest", "M-50-14l2-40 22 18 8-42 20 22 12-44 20 28 4-50 34 30-20 70z"),
    path(
      "hb-carving",
      "M-110 0q60-8 100-30t52-62l-14-42 40 22q30-8 48 10l50 8q16 6 10 24l-62 4q-8 10 4 16l42 10q0 16-18 16l-52-10q-14 52-80 56T-110 0z",
    ),
    path("hb-white", "M122-66l7 13 6-14 7 12 6-13 7 11 6-12z"),
    path("hb-fuse", disc(98, -88, 8)),
    path("hb-seams", "M-30-4q8 8 2 18M-4-16q12 10 8 28M22-34q16 10 16 32M42-58q16 6 22 26"),
  ];
}

function tail() {
  const curl = "M90 0H0q-80 0-84-58a44 44 0 0 1 88-4 24 24 0 0 1-48 2";
  return [path("hb-tail-edge", curl), path("hb-tail", curl)];
}

/** A grating in each stretch of steady deck. @param {import("../types.js").Square[]} patch */
function hatches(patch) {
  const { middle, width, height } = bounds(patch);
  const reach = Math.floor(Math.max(width, height) / SIDE / 3.5) * SIDE;
  const [dx, dy] = width > height ? [reach, 0] : [0, reach];
  const [across, down] = [width, height].map((length) => ((length / SIDE) % 2 ? 40 : 90));
  return [-1, 1].map((way) => {
    const holes = [];
    for (let x = 14 - across; x < across - 14; x += 19.5)
      for (let y = 14 - down; y < down - 14; y += 19.5) holes.push(box(x, y, 12, 12));
    const place = { x: middle.x + way * dx, y: middle.y + way * dy };
    return groupAt(
      place,
      "hb-hatch",
      path("hb-wood", box(-across, -down, 2 * across, 2 * down)),
      path("hb-depths", holes),
    );
  });
}

/** Shields and oars along both sides. @param {number} columns @param {number} beam @param {string[]} kits */
function rowers(columns, beam, kits) {
  const places = Array.from({ length: columns }, (_, column) => [-1, 1].map((side) => ({ column, side }))).flat();
  const oars = [];
  const shields = [];
  for (const { column, side } of places) {
    const [x, y] = [(column + 0.5) * SIDE, beam / 2 + side * (beam / 2 + GUNWALE + 32)];
    if (column % 2)
      oars.push(
        `M${x - 54} ${y}l-44 ${side * 120}-16 ${side * 12}-26 ${side * 76} 24 ${side * 8} 28 ${side * -76}-2 ${side * -18} 46 ${side * -122}z`,
      );
    const kit = kits[Math.floor((column * kits.length) / columns)];
    const quarters =
      column % 2 ? "M0 0h36a36 36 0 0 1-36 36zM0 0h-36a36 36 0 0 1 36-36z" : "M-8-35h16v70h-16zM-35-8h70v16h-70z";
    shields.push(
      groupAt(
        { x, y },
        kit ? `hb-team-${kit}` : "",
        path("hb-shield", disc(0, 0, 37)),
        path("hb-shield-paint", quarters),
        path("hb-steel", disc(0, 0, 9)),
      ),
    );
  }
  return { oars: path("hb-wood", oars), shields: group("", ...shields) };
}

/** @param {Layout} layout @param {Sitters} sitters */
export function drawDeck(layout, sitters) {
  const { pitch, transform } = layout;
  const [length, beam] = [pitch.width * SIDE, pitch.height * SIDE];
  const ground = area(squaresOf(pitch));
  const stable = squaresOf(pitch, "stable-deck");
  const [sea, boards, moonlight, lamplight] = [
    waves(),
    planks(),
    glow("#1f6a86", [0.3, 0.9], [1, 0]),
    glow("#ffe2a8", [0, 0.16], [1, 0]),
  ];
  const { oars, shields } = rowers(
    pitch.width,
    beam,
    Object.keys(pitch.seats).map((seat) => sitters.get(seat)?.kit ?? ""),
  );
  const ship = hull(length, beam, GUNWALE);
  const deck = svg(
    "g",
    { class: "hb-deck", transform },
    svg("defs", {}, ...[sea, boards, moonlight, lamplight].map((paint) => paint.definition)),
    svg("ellipse", { cx: length / 2, cy: beam / 2, rx: length / 2 + 1100, ry: beam / 2 + 900, fill: moonlight.url }),
    svg("path", { d: box(-OCEAN, -OCEAN, length + 2 * OCEAN, beam + 2 * OCEAN), fill: sea.url }),
    path("hb-wake", hull(length, beam, GUNWALE + 85)),
    path("hb-foam", hull(length, beam, GUNWALE + 42)),
    oars,
    path("hb-hull", ship),
    svg("path", { d: hull(length, beam, 0), fill: boards.url }),
    path("hb-forecastle", hull(length, beam, 0)),
    groupAt({ x: length + BOW + 10, y: beam / 2 }, "", ...dragon()),
    groupAt({ x: -BOW - 50, y: beam / 2 }, "", ...tail()),
    shields,
    svg("path", { d: ground, fill: boards.url }),
    path("hb-stable", area(stable)),
    ...patches(stable).flatMap(hatches),
    svg("path", { d: ground, fill: lamplight.url }),
    path("hb-grid", tiles(squaresOf(pitch))),
    path("hb-stable-edge", outline(stable)),
  );
  const brands = patches(stable).map((patch) =>
    along(layout, patch, (room) => [text("hb-brand", "STABLE DECK", Math.min(36, room / 12))]),
  );
  return group("", deck, ...brands);
}
