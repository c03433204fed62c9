/** @import {Player, View} from "./types.js" */
import { describePlayer } from "./describe.js";
import { SHAPES, kitOf, teamOf } from "./kits.js";
import { disc, group, groupAt, path, plate, star, svg, text } from "./svg.js";

const MOST_SKILLS = 3;
const BODY_SCALES = [0.76, 0.76, 0.86, 0.97, 1.07, 1.17]; // by ST

/** Pictures for the skills that a coach looks for first, in that order. @type {Map<string, string>} */
const SKILL_SIGNS = new Map([
  ["block", "M-10-10h20v20h-20z"],
  ["dodge", "M7-16-13 4h10l-4 12 20-20h-10z"],
  ["guard", "M-11-11h22v10q0 11-11 15-11-4-11-15z"],
  ["tackle", "M0-13l13 24h-26z"],
  ["mighty-blow", star(6, 16, 8)],
  ["sure-hands", "M-12-10h8v9a4 4 0 0 0 8 0v-9h8v10a12 12 0 0 1-24 0z"],
]);

/** @param {string} name */
const wordsOf = (name) =>
  name
    .toUpperCase()
    .split(/[-\s]+/)
    .filter(Boolean)
    .map((word) => [...word]);

/** Two letters for a name, which differ from those of the names like it.
 * @param {string} name @param {string[]} [others] @returns {string} */
function initials(name, others = []) {
  const [first = [], ...rest] = wordsOf(name);
  if (rest.length) return first[0] + rest[rest.length - 1][0];
  const alike = others
    .filter((other) => other !== name && initials(other) === first[0] + first[1])
    .map((other) => wordsOf(other)[0]);
  const telling = first.find((letter, index) => index && alike.every((other) => other[index] !== letter));
  return (first[0] ?? "") + (telling ?? first[1] ?? "");
}

/** @param {string[]} skills */
function drawSkills(skills) {
  const lettered = (/** @type {string} */ letters) =>
    group("hb-initials", svg("circle", { r: 13 }), text("hb-fine", letters, 14));
  const pips = [
    ...[...SKILL_SIGNS]
      .filter(([skill]) => skills.includes(skill))
      .map(([skill, sign]) => path(`hb-skill hb-skill-${skill}`, sign)),
    ...skills.filter((skill) => !SKILL_SIGNS.has(skill)).map((skill) => lettered(initials(skill))),
  ];
  if (pips.length > MOST_SKILLS + 1) pips.splice(MOST_SKILLS, Infinity, lettered(`+${pips.length - MOST_SKILLS}`));
  const gap = pips.length > MOST_SKILLS ? 24 : 27;
  return pips.map((pip, index) => groupAt({ x: (index - (pips.length - 1) / 2) * gap, y: 35 }, "", pip));
}

function drawGloves() {
  const glove = "M34 18v-10l-6-9 5-3 3 4v-15q7-5 15 0v23l-3 10z";
  return group("hb-gloves", path("", glove), svg("path", { d: glove, transform: "scale(-1 1)" }));
}

function drawStars() {
  const places = [
    { x: 0, y: -29 },
    { x: 24, y: -37 },
    { x: 38, y: -19 },
  ];
  return group("hb-stars", ...places.map((place) => groupAt(place, "", path("", star(5, 15, 7)))));
}

/** @param {string} classes @param {string} line */
const cased = (classes, line) => group(classes, path("hb-casing", line), path("hb-core", line));

/** @param {string} kit @param {string} letters @param {Player} player */
function drawBody(kit, letters, { state, stats, marks }) {
  const size = BODY_SCALES[Math.min(stats.st, BODY_SCALES.length - 1)] * (marks.includes("in-pit") ? 0.8 : 1);
  const down = state === "prone" || state === "stunned";
  const shape = SHAPES[kit];
  return svg(
    "g",
    { class: "hb-figure", transform: `scale(${size})${down ? " rotate(-24) scale(1 .68)" : ""}` },
    svg("path", { class: "hb-shadow", d: shape, transform: `translate(${down ? "0 3" : "2 8"}) scale(1.06)` }),
    path("hb-edge", shape),
    path("hb-body", shape),
    svg("path", { class: "hb-sheen", d: shape, transform: "translate(0 -5) scale(.8 .72)" }),
    path("hb-rim", shape),
    text("hb-letters", letters, 37, 0, 1),
  );
}

/** A token about 100 units across.
 * @param {string} id @param {Player} player @param {View} view @param {boolean} spent Whether his turn is done. */
export function drawToken(id, player, view, spent) {
  const { state, position, marks } = player;
  const team = teamOf(id);
  const [kit, number] = [kitOf(view, team), id.slice(team.length + 1)];
  const positions = Object.entries(view.players).flatMap(
    ([other, mate]) => (teamOf(other) === team && mate.position) || [],
  );
  const dazed = state === "standing" && !player.tackle_zones;
  const plainMarks = player.at ? marks.filter((mark) => mark !== "keeper" && mark !== "in-pit") : [];
  const classes = ["hb-token", `hb-team-${kit}`, `hb-${state}`, spent && "hb-spent", dazed && "hb-dazed"];
  return group(
    classes.filter(Boolean).join(" "),
    view.ball.held_by === id && path("hb-carrier", star(12, 62, 48)),
    drawBody(kit, position ? initials(position, positions) : number, player),
    player.rooted && cased("hb-roots", "M-47 46q14-14 6-30t6-26M-41 16l14 4M47 46q-14-14-6-30t-6-26M41 16l-14 4"),
    marks.includes("keeper") && drawGloves(),
    position ? plate("hb-number", number, 25, -29, -35) : null,
    group("hb-skills", ...drawSkills(player.skills)),
    state === "stunned" && drawStars(),
    dazed && groupAt({ x: 4, y: -36 }, "hb-daze", path("", disc(0, 0, 15)), text("", "?", 24)),
    spent && cased("hb-done", "M20-34l8 9 15-18"),
    ...plainMarks.map((mark, index) => plate("hb-kind-roll", initials(mark), 17, -38, index * 23)),
  );
}

/** A token that stands alone, for dugouts and lists.
 * @param {string} playerId @param {Player} player @param {View} view */
export function tokenSvg(playerId, player, view) {
  const attributes = {
    class: "hb-token-svg",
    viewBox: "-55 -55 110 110",
    role: "img",
    "aria-label": describePlayer(playerId, player),
  };
  return svg("svg", attributes, drawToken(playerId, player, view, false));
}
