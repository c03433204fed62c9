/** The score, the turn, re-rolls, the weather and what else is in force. */

/** @import {Coach, Pitch, View} from "./types.js" */
import { el, fill } from "../site/dom.js";
import { counted, titled } from "../site/words.js";
import { named, teamName } from "./words.js";

/** @typedef {{coaches?: Record<string, Coach>, mine?: string[], asked?: string | null}} Seats */

/** @param {string} key @param {Seats} seats */
function coachLine(key, { coaches, mine = [] }) {
  const coach = coaches?.[key];
  if (!coach) return titled(key);
  if (coach.bot) return `${titled(coach.bot)} bot`;
  if (mine.length === 1 && mine[0] === key) return "You";
  const presence = coach.online ? "online" : coach.joined ? "away" : "not here yet";
  return [coach.name, !mine.includes(key) && el("span", { class: "presence", "data-online": coach.online }, presence)];
}

/** @param {View} view @param {string} key @param {Seats} seats */
function side(view, key, seats) {
  const { score, rerolls, partners, conceded } = view.teams[key];
  const asked = !view.over && key === (seats.asked ?? view.turn.team);
  return el(
    "div",
    { class: "side", "data-team": key, "data-asked": asked },
    el("span", { class: "side-name" }, teamName(view, key)),
    el(
      "span",
      { class: "side-about" },
      el("span", { class: "coach" }, coachLine(key, seats)),
      el("span", { class: "rerolls" }, conceded ? "conceded" : counted(rerolls, "re-roll")),
      partners.length > 0 && el("span", { class: "partners" }, named(`with ${partners.join(", ")}`, view)),
    ),
    el("span", { class: "score", title: "Score" }, score),
  );
}

/** @param {View} view */
function when({ over, special_turn, turn, has_halves }) {
  if (over) return [el("strong", {}, "Full time")];
  return [el("strong", {}, special_turn ? titled(special_turn) : `Turn ${turn.number}`), has_halves && el("span", {}, `Half ${turn.half}`)];
}

/** @param {HTMLElement} container @param {View} view @param {Seats} [seats] */
export function showScoreboard(container, view, seats = {}) {
  const sides = Object.keys(view.teams).map((key) => side(view, key, seats));
  const half = Math.ceil(sides.length / 2);
  container.classList.add("scoreboard");
  container.dataset.teams = String(sides.length);
  fill(container, sides.slice(0, half), el("div", { class: "when" }, when(view)), sides.slice(half));
}

/** @param {HTMLElement} container @param {View} view @param {Pitch} pitch */
export function showConditions(container, view, pitch) {
  const summary = pitch.weathers[view.weather];
  container.classList.add("conditions");
  fill(
    container,
    view.weather && el("span", {}, el("b", {}, `Weather: ${titled(view.weather)}.`), summary && ` ${summary}`),
    view.notes.map((note) => el("span", {}, named(note, view))),
  );
}
