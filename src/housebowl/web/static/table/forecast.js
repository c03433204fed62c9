/** What a click would do and its odds, in words and on the board. */

/** @import {Decorations} from "../pitch/types.js" */
/** @import {Block, Helpers, Plan, Plans, Roll, Throw, View} from "./types.js" */
import { el } from "../site/dom.js";
import { capitalised, titled } from "../site/words.js";
import { named, percent } from "./words.js";

/** @param {Roll} roll */
const needed = (roll) => (roll.dice ? `${roll.needs}+` : percent(roll.chance));

/** @param {number} dice */
const diceCount = (dice) => `${dice} ${dice === 1 ? "die" : "dice"}`;

/** @param {string} label @param {string[]} ids @param {View} view */
const listing = (label, ids, view) => ids.length > 0 && el("p", {}, `${label}: `, named(ids.join(", "), view));

/** @param {Helpers} helpers @param {View} view */
function helpersIn({ attacking, defending, stopped }, view) {
  return [listing("Assisting", attacking, view), listing("Against", defending, view), listing("Stopped from assisting", stopped, view)];
}

/** @param {Block} block @param {View} view */
function blockIn(block, view) {
  if (block.instead) return [el("p", { class: "verdict" }, `${titled(block.instead)}, with no block dice`)];
  const picker = block.dice === 1 ? "" : block.uphill ? `, and ${block.picker} picks` : ", and you pick";
  const verdict = block.uphill ? "bad" : block.dice > 1 ? "good" : "plain";
  return [
    el("p", { class: "verdict", "data-verdict": verdict }, block.uphill && "Uphill! ", named(diceCount(block.dice) + picker, view)),
    el("p", {}, `Strength ${block.attack} against ${block.defence}`, block.counted.map((skill) => `, with ${titled(skill)}`)),
    ...helpersIn(block.helpers, view),
    block.uncounted.length > 0 && el("p", { class: "muted" }, `${block.uncounted.map(titled).join(" and ")} may change this.`),
  ];
}

/** @param {Throw} thrown @param {View} view */
export function throwIn({ band, needs, never_accurate, interceptors }, view) {
  const rivals = Object.entries(interceptors).map(([id, needs]) => `${id} on ${needs}+`);
  return [
    el("p", { class: "verdict" }, `${titled(band)} range: `, never_accurate ? "never accurate" : `accurate on ${needs}+`),
    rivals.length > 0 && el("p", { "data-verdict": "bad" }, "May intercept: ", named(rivals.join(", "), view)),
  ];
}

/** @param {Plan} plan @param {Plans} plans */
function oddsIn({ rolls, chance, other_chance, estimate, block, foul, throw: thrown }, { reroll }) {
  if (!rolls.length) return [];
  const lines = rolls.map((roll) => {
    const skills = roll.helped_by.filter((helper) => helper !== "team").map(titled);
    const about = [roll.square, skills.length > 0 && `with ${skills.join(", ")}`].filter(Boolean).join(", ");
    return el("li", {}, el("span", {}, capitalised(roll.title), " ", el("small", {}, about)), el("b", {}, needed(roll)));
  });
  const [alone, helped] = reroll ? [other_chance, chance] : [chance, other_chance];
  const about = estimate.length ? "about " : "";
  /** @param {string} label @param {number} [value] */
  const total = (label, value) => value !== undefined && el("li", { class: "total" }, el("span", {}, label), el("b", {}, about + percent(value)));
  const label = block || foul ? "Chance to get there" : Object.keys(thrown?.interceptors ?? {}).length ? "Chance, if not intercepted" : "Chance";
  return [el("ul", {}, lines, total(label, alone), helped !== alone && total("With a team re-roll", helped))];
}

/** @param {string} heading @param {Plan} plan @param {Plans} plans @param {View} view */
export function forecast(heading, plan, plans, view) {
  const { block, foul } = plan;
  return el(
    "div",
    { class: "forecast" },
    el("h3", {}, named(heading, view)),
    block && blockIn(block, view),
    foul && [el("p", { class: "verdict" }, `Breaks his armour on ${foul.needs}+`), ...helpersIn(foul.helpers, view)],
    plan.throw && throwIn(plan.throw, view),
    oddsIn(plan, plans),
  );
}

/** The few characters on a target. @param {Plan} plan */
export function badgeFor({ block, chance, action }) {
  if (!block?.dice) return { text: block || action === "foul" ? titled(action) : percent(chance), kind: "plain" };
  return { text: `${block.uphill ? "−" : ""}${block.dice}d`, kind: block.uphill ? "bad" : block.dice > 1 ? "good" : "plain" };
}

/** @param {string[]} ids @param {string} kind */
export const marked = (ids, kind) => Object.fromEntries(ids.map((id) => [id, kind]));

/** @param {Plan} plan @param {string} from @param {string} to @returns {Decorations} */
export function drawPlan(plan, from, to) {
  const helpers = (plan.block ?? plan.foul)?.helpers;
  const end = plan.steps.at(-1) ?? from;
  return {
    route: { squares: [from, ...plan.steps], rolls: plan.rolls.map((roll) => ({ square: roll.square, text: needed(roll) })) },
    line: end === to ? null : { from: end, to },
    highlight: {
      ...marked([...(helpers?.attacking ?? []), ...(helpers?.defending ?? [])], "assist"),
      ...marked(helpers?.stopped ?? [], "stopped"),
      ...marked(Object.keys(plan.throw?.interceptors ?? {}), "interceptor"),
    },
  };
}
