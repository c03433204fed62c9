/** The buttons of a team's turn: the selected player's actions and deeds, the team's other options, and ending. */

/** @import {Moving} from "./moving.js" */
/** @import {Offer} from "./types.js" */
import { el } from "../site/dom.js";
import { counted } from "../site/words.js";
import { FEW, foldedButtons, offerButtons } from "./buttons.js";
import { spotsOf } from "./picker.js";
import { named, playerOn, teamOf } from "./words.js";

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
  const offered = turn.actionsOf(id);
  const buttons = Object.entries(turn.titles).map(([action, title]) => {
    const state = { disabled: !offered.includes(action), "aria-pressed": String(action === turn.intent) };
    return el("button", { class: "small", ...state, onclick: () => turn.intend(action) }, title);
  });
  return el("div", { class: "chips actions", role: "group", "aria-label": "His action" }, buttons);
}

/** For declaring an action without taking a step. @param {Moving} turn @param {string} id */
function stayButton({ table, titles, intent, plans, via }, id) {
  const { at, state } = table.view.players[id];
  const stay = via.length ? null : plans?.moves[at ?? ""];
  const words = state === "prone" ? "Stand up" : intent && `Declare the ${titles[intent]} now`;
  return stay && words && el("button", { class: "small deed", onclick: () => table.order(stay.order) }, words);
}

/** @param {Moving} turn @returns {[string, string]} a heading and a hint */
function guidance({ table, selected, actor, intent, titles, ready, via, plans }) {
  const { action, ball } = table.view;
  if (actor && action) {
    const extra = action.extra_squares_left ? `, and ${action.extra_squares_left} extra with a roll` : "";
    const onward = Object.keys(plans?.targets ?? {}).some((square) => teamOf(playerOn(table.view, square) ?? "") === teamOf(actor)) ? "to give him the ball" : "to end this action";
    return [`${actor}: ${titles[action.action]}`, `${counted(action.squares_left, "square")} left${extra}. Pick a team-mate ${onward}.`];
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
      el("h2", {}, `${aiming.label}: pick ${aiming.picker.wanted}`),
      (offers.length > FEW ? foldedButtons : offerButtons)(offers, view, turn.take),
      el("div", { class: "choices closing" }, el("button", { onclick: () => turn.cancel() }, "Cancel")),
    ];
  }
  const [heading, hint] = guidance(turn);
  const mayEnd = question.options.includes(actor ? "stop" : "end");
  return [
    el("h2", {}, named(heading, view)),
    el("p", { class: "muted hint" }, hint),
    selected && !actor && actionButtons(turn, selected),
    el(
      "div",
      { class: "chips deeds" },
      deedButtons(turn, selected ? (turn.plans?.extras ?? []) : turn.turnOffers),
      selected && !actor && stayButton(turn, selected),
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
