/** The buttons of a team's turn: the selected player's actions and deeds, the team's other options, and ending. */

/** @import {Moving} from "./moving.js" */
/** @import {Offer} from "./types.js" */
import { el } from "../site/dom.js";
import { FEW, foldedButtons, offerButtons } from "./buttons.js";
import { spotsOf } from "./picker.js";
import { counted, named } from "./words.js";

/** Options such as `leap:H8` and `leap:H9` share one button, and are then aimed on the board. @param {Moving} turn @param {Offer[]} offers */
function deedButtons(turn, offers) {
  const { view, pitch } = turn.table;
  /** @type {Map<string, Offer[]>} */
  const deeds = new Map();
  for (const offer of offers) {
    const [deed, ...rest] = offer.option.split(":");
    const aimed = rest.length > 0 && spotsOf(offer.option, view, pitch).length > 0;
    const key = aimed ? `${deed}:` : offer.option;
    deeds.set(key, [...(deeds.get(key) ?? []), offer]);
  }
  return [...deeds].map(([key, alike]) => {
    const [{ label, option }] = alike;
    if (key === option) return el("button", { class: "small deed", "data-option": option, onclick: () => turn.take(alike[0]) }, named(label, view));
    const words = label.slice(0, key.length - option.length).trim();
    return el("button", { class: "small deed", onclick: () => turn.aim(words, alike) }, `${words}…`);
  });
}

/** @param {Moving} turn @param {string} id */
function actionButtons(turn, id) {
  const { table, titles, intent } = turn;
  const offered = turn.actionsOf(id);
  const { at, state } = table.view.players[id];
  const stay = turn.plans?.moves[at ?? ""];
  const staying = state === "prone" ? "Stand up" : intent && intent !== "move" && `Declare the ${titles[intent]} here`;
  return [
    ...Object.entries(titles).map(([action, title]) =>
      el("button", { class: "small", disabled: !offered.includes(action), "aria-pressed": String(action === intent), onclick: () => turn.intend(action) }, title),
    ),
    stay && staying && !turn.via.length && el("button", { class: "small deed", onclick: () => table.order(stay.order) }, staying),
  ];
}

/** @param {Moving} turn @returns {[string, string]} a heading and a hint */
function guidance({ table, selected, actor, intent, titles, ready, via }) {
  const { action, ball } = table.view;
  if (actor && action) {
    const extra = action.extra_squares_left ? `, and ${action.extra_squares_left} more at a risk` : "";
    return [`${actor}: ${titles[action.action]}`, `${counted(action.squares_left, "square")} left${extra}. Pick a team-mate to go on to him.`];
  }
  if (!selected) return ["Your turn", ready.length ? `Pick a player. ${ready.length} can still act.` : "Everyone has acted."];
  if (via.length) return [selected, "Pick where he ends. Pick the last waypoint to stop there."];
  if (intent) return [`${selected}: ${titles[intent]}`, "Pick a square or a target. That declares it."];
  if (ball.held_by === selected) return [selected, `To move and then throw, choose ${titles.pass} first.`];
  return [selected, "Pick a square to move to, or an opponent to hit."];
}

/** @param {Moving} turn */
export function turnPanel(turn) {
  const { table, selected, actor, aiming, question } = turn;
  const { view } = table;
  if (aiming) {
    const { offers } = aiming.picker;
    return [
      el("h2", {}, `${aiming.label}: pick ${turn.benched().length ? "a player" : "a marked square"}`),
      (offers.length > FEW ? foldedButtons : offerButtons)(offers, view, turn.take),
      el("div", { class: "choices closing" }, el("button", { onclick: () => turn.cancel() }, "Cancel")),
    ];
  }
  const [heading, hint] = guidance(turn);
  const mayEnd = question.options.includes(actor ? "stop" : "end");
  return [
    el("h2", {}, named(heading, view)),
    el("p", { class: "muted" }, hint),
    el(
      "div",
      { class: "chips" },
      deedButtons(turn, selected ? (turn.plans?.extras ?? []) : turn.turnOffers),
      selected && !actor && actionButtons(turn, selected),
      turn.via.length > 0 && el("button", { class: "small", onclick: () => turn.cancel() }, "Remove the waypoint"),
    ),
    el(
      "div",
      { class: "choices closing" },
      actor && el("button", { disabled: !mayEnd, onclick: () => table.answer("stop") }, "End the action"),
      el("button", { class: turn.ready.length ? "" : "primary", disabled: !mayEnd, onclick: () => (actor ? table.answer("stop", "end") : table.answer("end")) }, "End the turn"),
    ),
  ];
}
