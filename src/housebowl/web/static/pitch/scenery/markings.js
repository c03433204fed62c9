// Lines and lettering for the zones that a pitch names.

/** @import {Layout} from "../layout.js" */
/** @import {Pitch, Square} from "../types.js" */
/** @import {Sitters} from "./index.js" */
import { SHAPES } from "../kits.js";
import { SIDE } from "../layout.js";
import { box, disc, group, hueOf, path, spoken, svg, text } from "../svg.js";
import { area, bounds, middleOf, outline, patches, squaresOf } from "./shapes.js";

export const GOAL_DEPTH = 105;

/** Zones that are drawn here, or need no drawing. Pads and chests come as features. */
const FAMILIAR =
  /^(field|end-zone|wide-zone|centre|centre-zone|line-of-scrimmage|penalty-area|penalty-spot|kick-off-spot|centre-circle|defending-line|goal-line|corner|pad-\d|chest-\w)$/;

/** @type {Record<string, number>} */
const BEARINGS = { right: 0, down: 90, left: 180, up: 270 };

/** A goal behind the squares of its mouth. @param {Pitch} pitch @param {Square[]} mouth */
function goal(pitch, mouth) {
  const { middle, width, height } = bounds(mouth);
  const half = Math.max(width, height) / 2;
  const bearing = BEARINGS[pitch.seats[mouth[0].seat ?? ""]?.facing] ?? 0;
  const mesh = [];
  for (let y = 20 - half; y < half; y += 20) mesh.push(`M0 ${y}L${-GOAL_DEPTH} ${y * 0.94}`);
  for (let x = 21; x < GOAL_DEPTH; x += 21) mesh.push(`M${-x} ${x / 7 - half}V${half - x / 7}`);
  const net = `M0 ${-half}l${-GOAL_DEPTH} 15V${half - 15}L0 ${half}`;
  return svg(
    "g",
    { transform: `translate(${middle.x} ${middle.y}) rotate(${bearing}) translate(${-SIDE / 2} 0)` },
    path("hb-net", net),
    path("hb-mesh", mesh),
    path("hb-posts", [box(-7, -half, 14, 2 * half), disc(0, -half, 15), disc(0, half, 15)]),
  );
}

/** @param {Pitch} pitch @param {Square} square */
function cornerArc(pitch, square) {
  const [dx, dy] = [square.x > pitch.width / 2 ? -1 : 1, square.y > pitch.height / 2 ? -1 : 1];
  const { x, y } = middleOf({ x: square.x - dx / 2, y: square.y - dy / 2 });
  return `M${x + dx * 70} ${y}A70 70 0 0 ${dx === dy ? 1 : 0} ${x} ${y + dy * 70}`;
}

/** @param {Pitch} pitch */
function chalk(pitch) {
  const of = (/** @type {string} */ zone) => squaresOf(pitch, zone);
  const patchesOf = (/** @type {string[]} */ ...zones) => zones.flatMap((zone) => patches(of(zone)));
  const halves = Object.keys(pitch.seats).map((seat) =>
    outline(squaresOf(pitch).filter((square) => square.seat === seat)),
  );
  const circles = patchesOf("centre-circle", "centre")
    .map(bounds)
    .map(({ middle, width, height }) => disc(middle.x, middle.y, (width + height) / 4));
  const spots = patchesOf("penalty-spot", "kick-off-spot", "centre")
    .map(bounds)
    .map(({ middle }) => disc(middle.x, middle.y, 11));
  const goals = patchesOf("goal-line").map((mouth) => goal(pitch, mouth));
  const lines = [
    outline(squaresOf(pitch)),
    ...halves,
    outline(of("penalty-area")),
    ...circles,
    ...of("corner").map((square) => cornerArc(pitch, square)),
  ];
  return group(
    "",
    path("hb-chalk-wash", area([...of("line-of-scrimmage"), ...of("penalty-area"), ...of("centre")])),
    path("hb-chalk-wash", area(of("centre-circle"))),
    path("hb-chalk hb-dashed", outline(of("wide-zone"))),
    path("hb-chalk hb-try-line", outline(of("end-zone"))),
    path("hb-chalk", lines),
    path("hb-cream", spots),
    ...goals,
  );
}

/** Words along a patch's longer side, never upside down.
 * @param {Layout} layout @param {Square[]} patch @param {(length: number) => Node[]} write */
export function along(layout, patch, write) {
  const { middle, width, height } = bounds(patch);
  const { x, y } = layout.place({ x: middle.x / SIDE + 0.5, y: middle.y / SIDE + 0.5 });
  const upright = layout.turned ? width > height : height > width;
  const angle = upright ? (x < layout.width / 2 ? -90 : 90) : 0;
  return svg("g", { transform: `translate(${x} ${y}) rotate(${angle})` }, ...write(Math.max(width, height)));
}

/** @param {Layout} layout @param {Sitters} sitters */
function endZones(layout, sitters) {
  return [...sitters].flatMap(([seat, { kit, name }]) =>
    patches(squaresOf(layout.pitch, "end-zone").filter((square) => square.seat === seat)).map((patch) => {
      const lettering = along(layout, patch, (length) => {
        const emblems = length > 6 * SIDE ? [-1, 1] : [];
        const room = length - (emblems.length ? 4.4 : 0.5) * SIDE;
        return [
          text("", name.toUpperCase(), Math.min(62, room / (name.length + 1))),
          ...emblems.map((way) =>
            svg("path", { d: SHAPES[kit], transform: `translate(${way * (length / 2 - 1.5 * SIDE)} 0) scale(.5)` }),
          ),
        ];
      });
      return group(
        `hb-end-zone hb-team-${kit}`,
        svg("path", { class: "hb-end-paint", d: area(patch), transform: layout.transform }),
        group("hb-end-name", lettering),
      );
    }),
  );
}

/** A tint, an outline and a name for a zone that we have no picture for. @param {Layout} layout @param {string} zone */
function strangeZone(layout, zone) {
  const squares = squaresOf(layout.pitch, zone);
  const names = patches(squares).map((patch) => {
    const { middle } = bounds(patch);
    const gap = (/** @type {Square} */ square) =>
      Math.hypot(middleOf(square).x - middle.x, middleOf(square).y - middle.y);
    // The middle of a ring or an L is not in it.
    const nearest = patch.reduce((best, square) => (gap(square) < gap(best) ? square : best));
    const { width, height } = bounds(patch);
    const host = width * height === patch.length * SIDE * SIDE ? patch : [nearest];
    return along(layout, host, (length) => [text("", spoken(zone), Math.min(36, (1.5 * length) / zone.length))]);
  });
  const tint = svg(
    "g",
    { transform: layout.transform },
    path("hb-zone-tint", area(squares)),
    path("hb-zone-edge", outline(squares)),
  );
  const drawn = group("hb-zone", tint, ...names);
  drawn.style.setProperty("--hue", hueOf(zone));
  return drawn;
}

/** @param {Layout} layout @param {Sitters} sitters @param {string[]} drawn Zones that the ground itself shows. */
export function drawMarkings(layout, sitters, drawn) {
  const { pitch, transform } = layout;
  const zones = new Set(squaresOf(pitch).flatMap((square) => square.zones));
  const strange = [...zones].filter(
    (zone) => !FAMILIAR.test(zone) && !drawn.includes(zone) && !Object.hasOwn(pitch.seats, zone),
  );
  return group(
    zones.has("goal-line") ? "hb-with-goals" : "",
    ...endZones(layout, sitters),
    ...strange.map((zone) => strangeZone(layout, zone)),
    svg("g", { transform }, chalk(pitch)),
  );
}
