/** @import {Layout} from "../layout.js" */
/** @import {Box, Pitch, View} from "../types.js" */
import { kitOf } from "../kits.js";
import { group } from "../svg.js";
import { drawDeck } from "./deck.js";
import { drawDungeon } from "./dungeon.js";
import { GOAL_DEPTH, drawMarkings } from "./markings.js";
import { squaresOf } from "./shapes.js";
import { drawTurf } from "./turf.js";

/** The team in each seat. @typedef {Map<string, {kit: string, name: string}>} Sitters */

const LEAST_MARGIN = 55; // room for the grid's letters

/** `ends` and `sides` are the margins that show each look at its best. */
const LOOKS = {
  turf: { draw: drawTurf, zones: [], ends: 110, sides: 110 },
  deck: { draw: drawDeck, zones: ["stable-deck"], ends: 450, sides: 150 },
  dungeon: { draw: drawDungeon, zones: [], ends: 60, sides: 60 },
};

/** @param {Pitch} pitch */
export const lookOf = (pitch) => (pitch.beyond === "wall" ? "dungeon" : pitch.look === "deck" ? "deck" : "turf");

/** @param {View | null} view @returns {Sitters} */
export const sittersOf = (view) =>
  new Map(
    view &&
      Object.entries(view.teams).map(([key, team]) => [team.seat, { kit: kitOf(view, key), name: team.name ?? key }]),
  );

/** The pitch and its margins.
 * @param {Layout} layout @param {boolean} tight Whether the scenery must give way to the squares. @returns {Box} */
export function worldOf({ pitch, width, height, turned }, tight) {
  const { ends, sides } = tight ? { ends: LEAST_MARGIN, sides: LEAST_MARGIN } : LOOKS[lookOf(pitch)];
  const behind = Math.max(ends, squaresOf(pitch, "goal-line").length ? GOAL_DEPTH + 20 : 0);
  const [x, y] = turned ? [sides, behind] : [behind, sides];
  return { x: -x, y: -y, width: width + 2 * x, height: height + 2 * y };
}

/** All that stays still during a drive. @param {Layout} layout @param {Sitters} sitters */
export function drawScenery(layout, sitters) {
  const { draw, zones } = LOOKS[lookOf(layout.pitch)];
  return group("", draw(layout, sitters), drawMarkings(layout, sitters, zones));
}
