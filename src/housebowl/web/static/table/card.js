/** One player's stats, state and skills, and what is on a square. */

/** @import {Skills, View} from "./types.js" */
import { tokenSvg } from "../pitch/tokens.js";
import { el } from "../site/dom.js";
import { titled } from "../site/words.js";
import { BOXES } from "./dugouts.js";
import { named, playerName, teamOf } from "./words.js";

/** @type {Record<string, string>} */
const STATS = { ma: "Movement", st: "Strength", ag: "Agility", av: "Armour" };

/** @param {View} view @param {string} id */
function conditionOf(view, id) {
  const { state, marks, injury, acted, rooted, tackle_zones, spp, name, position } = view.players[id];
  return [
    name && position && titled(position),
    state !== "standing" && (BOXES[state] ?? titled(state)),
    ...marks.map(titled),
    injury && titled(injury),
    state === "standing" && !tackle_zones && "No tackle zones",
    rooted && "Rooted",
    view.ball.held_by === id && "Has the ball",
    acted && view.action?.player !== id && "Has acted",
    spp > 0 && `${spp} SPP`,
  ].filter(Boolean);
}

/** @param {View} view @param {string} id @param {Skills} skills */
export function playerCard(view, id, skills) {
  const player = view.players[id];
  const stats = Object.entries(player.stats).map(([stat, value]) =>
    el("div", { title: STATS[stat] }, el("dt", {}, stat.toUpperCase()), el("dd", {}, value)),
  );
  const known = player.skills.map((skill) => el("li", {}, el("b", {}, skills[skill]?.title ?? titled(skill)), " ", skills[skill]?.summary));
  return el(
    "article",
    { class: "player-card", "data-team": teamOf(id) },
    el(
      "header",
      {},
      tokenSvg(id, player, view),
      el("div", {}, el("h3", {}, playerName(view, id)), el("p", {}, conditionOf(view, id).join(" · "))),
      el("dl", {}, stats),
    ),
    el("ul", {}, known.length ? known : el("li", {}, "No skills")),
  );
}

/** @param {View} view @param {string | null} square */
export function featureNotes(view, square) {
  return view.features.filter(({ at }) => at === square).map(({ text }) => el("p", { class: "feature-note" }, named(text, view)));
}
