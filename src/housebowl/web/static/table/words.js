/** The referee's names, as a coach would say them. */

/** @import {View} from "./types.js" */
import { el } from "../site/dom.js";
import { titled } from "../site/words.js";

/** Never rounds a risk up to a certainty. @param {number} chance */
export const percent = (chance) => `${chance > 1 - 1e-9 ? 100 : Math.min(Math.round(chance * 100), 99)}%`;

/** @param {string} id such as `red.7` */
export const teamOf = (id) => id.slice(0, id.lastIndexOf("."));

/** @param {View} view @param {string} key */
export function teamName(view, key) {
  /** @param {string} each */
  const own = (each) => view.teams[each].name ?? titled(view.teams[each].roster ?? each);
  const twinned = Object.keys(view.teams).some((other) => other !== key && own(other) === own(key));
  return twinned ? `${titled(key)} ${own(key)}` : own(key);
}

/** @param {View} view @param {string} id */
export function playerName(view, id) {
  const { name, position } = view.players[id];
  return `${name ?? titled(position ?? "player")}\u00a0${id.slice(id.lastIndexOf(".") + 1)}`;
}

/** @param {View} view @param {string | null} square */
export function playerOn(view, square) {
  return square === null ? undefined : Object.keys(view.players).find((id) => view.players[id].at === square);
}

/**
 * Text with each player and team that it names in their colour.
 * @param {string} text
 * @param {View} view
 */
export function named(text, view) {
  return text.split(/([\w-]+\.\d+|[\w-]+)/).map((word) => {
    if (Object.hasOwn(view.players, word)) {
      return el("b", { class: "name", "data-team": teamOf(word), title: word }, playerName(view, word));
    }
    return Object.hasOwn(view.teams, word) ? el("b", { class: "name", "data-team": word }, titled(word)) : word;
  });
}

/** For a roll whose rule has no known id. @param {string} name @param {View} view */
export function searchLink(name, view) {
  const href = `/rules?${new URLSearchParams({ rule: name, variant: view.variant })}`;
  return el("a", { class: "rule", href, target: "_blank", title: "Find the rules for this roll" }, "rules");
}
