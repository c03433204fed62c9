/** @import {Layout} from "./layout.js" */
/** @import {Decorations, Point, View} from "./types.js" */
import { kitOf, teamOf } from "./kits.js";
import { box, disc, group, groupAt, path, plate, slug, spoken, star, svg, text } from "./svg.js";

/** Each grade of risk has its least chance, and more stripes than the last, so that colour is not needed. */
const RISKS = [
  { name: "safe", least: 1, stripes: [] },
  { name: "slight", least: 0.8, stripes: [-62] },
  { name: "fair", least: 0.5, stripes: [-66, -44, -22] },
  { name: "grave", least: -Infinity, stripes: [-66, -44, -22, 0, 22, 44, 66] },
];
const HALF = 45; // of a shade's side
const TILE = box(-HALF, -HALF, 2 * HALF, 2 * HALF);
const BRACKETS = "M-47-22v-25h25M22-47h25v25M47 22v25h-25M-22 47h-25v-25";
const AROUND = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy])).filter(([dx, dy]) => dx || dy);

/** Signs for kinds of shade, besides their colours. @type {Record<string, string>} */
const SIGNS = {
  option: disc(0, 0, 9),
  push: star(4, 26, 9),
  danger: "M-22-15l7-7 15 15 15-15 7 7-15 15 15 15-7 7-15-15-15 15-7-7 15-15z",
  "band-0": disc(0, 0, 5),
  "band-1": disc(-9, 0, 5) + disc(9, 0, 5),
  "band-2": disc(-9, 7, 5) + disc(9, 7, 5) + disc(0, -9, 5),
  "band-3": disc(-9, 9, 5) + disc(9, 9, 5) + disc(-9, -9, 5) + disc(9, -9, 5),
};

/** Signs on highlighted players. @type {Record<string, string>} */
const TAGS = { assist: "+1", stopped: "×", interceptor: "!" };

/** Only a certainty reads 100%. @param {number} chance */
const percent = (chance) => `${chance < 1 ? Math.min(Math.round(chance * 100), 99) : 100}%`;

/** A diagonal of a tile, some way from its middle. @param {number} offset */
function stripe(offset) {
  const [low, high] = [Math.max(-HALF, offset - HALF), Math.min(HALF, offset + HALF)];
  return `M${low} ${high}L${high} ${low}`;
}

/** @param {Point} point @param {{chance?: number, kind?: string}} shade */
function drawShade(point, { chance, kind = "option" }) {
  if (chance === undefined) {
    return groupAt(
      point,
      `hb-shade hb-shade-${slug(kind)}`,
      path("hb-tile", TILE),
      SIGNS[kind] ? path("hb-sign", SIGNS[kind]) : null,
    );
  }
  const [{ name, stripes }] = RISKS.filter((risk) => chance + 1e-9 >= risk.least);
  const risk = stripes.length
    ? [path("hb-stripes", stripes.map(stripe)), text("hb-chance hb-fine", percent(chance), 29, 0, 8)]
    : [];
  return groupAt(point, `hb-shade hb-risk-${name}`, path("hb-tile", TILE), ...risk);
}

/** A wash for each tackle zone on a square, and as many pips.
 * @param {Layout} layout @param {View} view @param {string} team */
function drawTackleZones(layout, view, team) {
  const marked = Object.entries(view.players).flatMap(([id, { at, state, tackle_zones }]) =>
    teamOf(id) === team && layout.has(at) && state === "standing" && tackle_zones
      ? AROUND.flatMap(([dx, dy]) => layout.beside(at, dx, dy) ?? [])
      : [],
  );
  const counts = [...Map.groupBy(marked, (square) => square)].map(([square, { length }]) => ({
    ...layout.centre(square),
    length,
  }));
  const washes = counts.map(({ x, y, length }) =>
    svg("path", { d: box(x - 50, y - 50, 100, 100), "fill-opacity": Math.min(0.14 + 0.12 * length, 0.7) }),
  );
  const pips = counts.flatMap(({ x, y, length }) =>
    Array.from({ length }, (_, index) => disc(x + (index - (length - 1) / 2) * 17, y - 32, 6)),
  );
  const classes = `hb-tackle-zones hb-team-${kitOf(view, team)}`;
  return { washes: group(classes, ...washes), pips: group(classes, path("hb-zone-pips", pips)) };
}

/** @param {Layout} layout @param {View | null} view @param {Record<string, string>} kinds By player. */
function placesOf(layout, view, kinds) {
  return Object.entries(kinds).flatMap(([id, kind]) => {
    const at = view?.players[id]?.at;
    return layout.has(at) ? [{ point: layout.centre(at), kind }] : [];
  });
}

/** What goes under the players. @param {Layout} layout @param {View | null} view @param {Decorations} decorations */
export function drawShades(layout, view, { shades, zones, selected, highlight }) {
  const tackleZones = view ? (zones ?? []).map((team) => drawTackleZones(layout, view, team)) : [];
  const haloes = placesOf(layout, view, { ...highlight, [selected ?? ""]: "selected" });
  return group(
    "",
    ...tackleZones.map(({ washes }) => washes),
    ...Object.entries(shades ?? {}).map(
      ([square, shade]) => layout.has(square) && drawShade(layout.centre(square), shade),
    ),
    ...tackleZones.map(({ pips }) => pips),
    ...haloes.map(({ point, kind }) =>
      groupAt(point, `hb-halo hb-halo-${slug(kind)}`, svg("rect", { x: -48, y: -48, width: 96, height: 96, rx: 20 })),
    ),
  );
}

/** @param {Layout} layout @param {string} square @param {string} classes */
export const squareFrame = (layout, square, classes) =>
  groupAt(layout.centre(square), classes, path("hb-casing", BRACKETS), path("hb-core", BRACKETS));

/** A line through points that ends in an arrowhead. @param {string} classes @param {Point[]} points */
function drawArrow(classes, points) {
  if (points.length < 2) return null;
  const [before, end] = points.slice(-2);
  const angle = (Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI;
  const line = `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  const head = svg("path", {
    class: "hb-head",
    d: "M20 0l-38-21 8 21-8 21z",
    transform: `translate(${end.x} ${end.y}) rotate(${angle})`,
  });
  return group(classes, path("hb-casing", line), path("hb-core", line), head);
}

/** Starts a line at the edge of the token that it leaves. @param {Point[]} points */
function clearOfToken([start, ...rest]) {
  if (!rest.length) return [];
  const [dx, dy] = [rest[0].x - start.x, rest[0].y - start.y];
  const share = 42 / (Math.hypot(dx, dy) || 1);
  return [{ x: start.x + dx * share, y: start.y + dy * share }, ...rest];
}

/** What goes over the players. @param {Layout} layout @param {View | null} view @param {Decorations} decorations */
export function drawMarkers(layout, view, { shades, badges, route, line, selected, highlight, cursor }) {
  /** @param {(string | null | undefined)[]} squares */
  const through = (squares) =>
    clearOfToken(
      squares.flatMap((square, index) => (layout.has(square) && square !== squares[index - 1] ? [layout.centre(square)] : [])),
    );
  /** @param {string} square @param {string} classes @param {string} words @param {number} dy */
  const label = (square, classes, words, dy) =>
    layout.has(square) && groupAt(layout.centre(square), "", plate(classes, words, 34, 0, dy));

  const mover = view?.players[selected ?? ""]?.at;
  const steps = route?.squares ?? [];
  const joined = layout.has(mover) && AROUND.some(([dx, dy]) => layout.beside(mover, dx, dy) === steps[0]);
  const rolls = Map.groupBy(route?.rolls ?? [], (roll) => roll.square);
  return group(
    "",
    ...Object.entries(shades ?? {}).map(
      ([square, { kind }]) => kind === "target" && layout.has(square) && squareFrame(layout, square, "hb-target"),
    ),
    drawArrow("hb-route", through(joined ? [mover, ...steps] : steps)),
    line && drawArrow("hb-throw", through([line.from, line.to])),
    ...placesOf(layout, view, highlight ?? {}).map(
      ({ point, kind }) => kind in TAGS && groupAt(point, "", plate(`hb-kind-${kind}`, TAGS[kind], 30, 30, -36)),
    ),
    ...[...rolls].flatMap(([square, here]) =>
      here.map((roll, index) => label(square, "hb-kind-roll", roll.text, 22 + index * 44)),
    ),
    ...Object.entries(badges ?? {}).map(([square, badge]) =>
      label(square, `hb-kind-${slug(badge.kind ?? "plain")}`, badge.text, -44),
    ),
    layout.has(cursor) && squareFrame(layout, cursor, "hb-cursor"),
  );
}

/** What the overlays say of a square, for a screen reader. @param {Decorations} decorations @param {string} square */
export function describeDecorations({ shades, badges }, square) {
  const { chance, kind } = shades?.[square] ?? {};
  return [chance !== undefined && `${percent(chance)} to get here`, kind && spoken(kind), badges?.[square]?.text]
    .filter(Boolean)
    .join(", ");
}
