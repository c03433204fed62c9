/** Everyone who is off the pitch, and each team's staff. */

/** @import {View} from "./types.js" */
import { tokenSvg } from "../pitch/tokens.js";
import { el, fill } from "../site/dom.js";
import { titled } from "../site/words.js";
import { playerName, teamName, teamOf } from "./words.js";

/** @type {Record<string, string>} */
export const BOXES = { reserves: "Reserves", ko: "Knocked out", out: "Casualties", "sent-off": "Sent off" };

/** @typedef {{pickable?: string[], selected?: string | null}} Marks */

/** @param {View} view @param {string} id @param {Marks} marks */
function token(view, id, { pickable = [], selected }) {
  const player = view.players[id];
  const words = [playerName(view, id), ...[...player.marks, player.injury ?? ""].filter(Boolean).map(titled)].join(", ");
  const attributes = { "data-player": id, "data-pickable": pickable.includes(id), "aria-pressed": String(id === selected) };
  return el("button", { class: "benched", title: words, "aria-label": words, ...attributes }, tokenSvg(id, player, view));
}

/** @param {View} view @param {string} key @param {Marks} marks */
function dugout(view, key, marks) {
  const off = Object.keys(view.players).filter((id) => teamOf(id) === key && view.players[id].at === null);
  const boxes = Object.entries(BOXES).map(([state, title]) => {
    const ids = off.filter((id) => view.players[id].state === state);
    if (!ids.length && state === "sent-off") return null;
    const tokens = el("div", {}, ids.map((id) => token(view, id, marks)));
    return el("div", { class: "box", "data-state": state, "data-empty": !ids.length }, el("span", {}, title), tokens);
  });
  const staff = Object.entries(view.teams[key].staff).filter(([, count]) => count > 0);
  const listed = staff.map(([name, count]) => `${titled(name)} ${count}`).join(" · ");
  return el(
    "section",
    { class: "dugout", "data-team": key, "aria-label": `Dugout of ${teamName(view, key)}` },
    el("div", { class: "boxes" }, boxes),
    el("p", { class: "staff", title: listed }, listed),
  );
}

/** Each token is a button with `data-player`. @param {HTMLElement} container @param {View} view @param {Marks} [marks] */
export function showDugouts(container, view, marks = {}) {
  const off = Object.entries(view.players).filter(([, player]) => player.at === null);
  const source = JSON.stringify([off, Object.values(view.teams).map((team) => team.staff), marks]);
  if (drawn.get(container) === source) return;
  drawn.set(container, source);
  container.classList.add("dugouts");
  container.dataset.teams = String(Object.keys(view.teams).length);
  fill(container, Object.keys(view.teams).map((key) => dugout(view, key, marks)));
}

/** What each container was last drawn from. @type {WeakMap<HTMLElement, string>} */
const drawn = new WeakMap();
