import { disc, path, star, svg, text } from "./svg.js";

const CUBE = "M-28-45h56q17 0 17 17v56q0 17-17 17h-56q-17 0-17-17v-56q0-17 17-17z";
const DIAMOND = "M-6-46q6-5 12 0l40 40q5 6 0 12l-40 40q-6 5-12 0l-40-40q-5-6 0-12z";

/** The pips of each face, as places in a grid of nine. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {string} classes @param {string} label @param {string} shape @param {Node[]} face */
function die(classes, label, shape, ...face) {
  return svg(
    "svg",
    { class: `hb-die ${classes}`, viewBox: "-52 -50 104 104", role: "img", "aria-label": label },
    svg("path", { class: "hb-die-side", d: shape, transform: "translate(0 6)" }),
    path("hb-die-face", shape),
    ...face,
  );
}

/** @param {number} face @param {number} [sides] */
export function dieSvg(face, sides = 6) {
  const label = `${face} on a D${sides}`;
  if (sides !== 6 || !PIPS[face])
    return die("", label, sides === 8 ? DIAMOND : CUBE, text("hb-die-mark", String(face), 48));
  const pips = PIPS[face].map((place) =>
    disc(((place % 3) - 1) * 23, (Math.floor(place / 3) - 1) * 23, face === 1 ? 12 : 9),
  );
  return die("", label, CUBE, path("hb-die-mark", pips));
}

/** A playing piece on its base, tipped by an angle. @param {number} x @param {number} y @param {number} angle */
function pawn(x, y, angle, size = 1) {
  const shape = [disc(0, -20, 11), "M-6-10h12l9 32h-30z"];
  return svg("path", {
    class: "hb-die-mark",
    d: shape.join(""),
    transform: `translate(${x} ${y}) rotate(${angle}) scale(${size})`,
  });
}

/** @param {string} line */
const stroke = (line) => path("hb-die-line", line);

const GROUND = "M-32 32h64";

/** The blocker comes from the left, so he falls to the left and his target to the right.
 * @type {Record<string, {name: string, tone: string, draw: () => Node[]}>} */
const BLOCK_FACES = {
  A: {
    name: "Attacker down",
    tone: "bad",
    draw: () => [pawn(-3, 12, -80), stroke(`${GROUND}M-11-34l22 22M11-34l-22 22`)],
  },
  B: {
    name: "Both down",
    tone: "mixed",
    draw: () => [pawn(-17, 10, -42, 0.78), pawn(17, 10, 42, 0.78), stroke(`${GROUND}M0-33v15M-16-30l6 10M16-30l-6 10`)],
  },
  P: {
    name: "Pushed",
    tone: "plain",
    draw: () => [pawn(19, 4, 0), stroke(`${GROUND}M-33-15l12 14-12 14M-17-15l12 14-12 14`)],
  },
  "!": {
    name: "Defender stumbles",
    tone: "fair",
    draw: () => [pawn(12, 2, 30), stroke(`${GROUND}M-23-29v24M-23 9v1`)],
  },
  D: {
    name: "Defender down",
    tone: "good",
    draw: () => [
      pawn(3, 12, 80),
      stroke(GROUND),
      svg("path", { class: "hb-die-mark", d: star(5, 18, 8), transform: "translate(0 -21)" }),
    ],
  },
};

/** @param {string} letter As in the notation: A, B, P, ! or D. */
export function blockDieSvg(letter) {
  const face = BLOCK_FACES[letter];
  if (!face) return die("", letter, CUBE, text("hb-die-mark", letter, 48));
  return die(`hb-die-${face.tone}`, face.name, CUBE, ...face.draw());
}
