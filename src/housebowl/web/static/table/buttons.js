/** Options as buttons, however many there are. */

/** @import {Child} from "../site/dom.js" */
/** @import {Offer, View} from "./types.js" */
import { el } from "../site/dom.js";
import { named, teamName } from "./words.js";

export const FEW = 8;

/** @param {Offer} offer @param {View} view @param {(offer: Offer) => unknown} choose @param {Child} [picture] */
export function offerButton(offer, view, choose, picture) {
  const { option, label } = offer;
  const team = Object.hasOwn(view.teams, option) && el("b", { class: "name", "data-team": option }, teamName(view, option));
  return el("button", { "data-option": option, onclick: () => choose(offer) }, picture, el("span", {}, team || named(label, view)));
}

/** A row of a few, or a list of many with a box that narrows it. @param {Offer[]} offers @param {View} view @param {(offer: Offer) => unknown} choose */
export function offerButtons(offers, view, choose) {
  const buttons = offers.map((offer) => offerButton(offer, view, choose));
  if (buttons.length <= FEW) return el("div", { class: "choices" }, buttons);
  const search = el("input", { type: "search", placeholder: `Search ${buttons.length} options`, "aria-label": "Search the options" });
  search.addEventListener("input", () => {
    for (const button of buttons) button.hidden = !button.textContent?.toLowerCase().includes(search.value.trim().toLowerCase());
  });
  return el("div", { class: "many" }, search, el("div", { class: "choices" }, buttons));
}

/** The same, built only if it is opened. @param {Offer[]} offers @param {View} view @param {(offer: Offer) => unknown} choose */
export function foldedButtons(offers, view, choose) {
  const details = el("details", {}, el("summary", {}, `Or choose from a list of ${offers.length}`));
  details.addEventListener("toggle", () => details.append(offerButtons(offers, view, choose)), { once: true });
  return details;
}

/** The buttons that tell apart the options on one spot. @param {Offer[]} ties @param {string[]} picked @param {View} view @param {(offer: Offer) => unknown} choose */
export function tieButtons(ties, picked, view, choose) {
  /** @param {string} label */
  const rest = (label) => label.split(",").filter((part) => !picked.includes(part)).join(", ") || label;
  const offers = ties.map((offer) => ({ ...offer, label: rest(offer.label).replace(/^./, (letter) => letter.toUpperCase()) }));
  return offerButtons(offers, view, choose);
}
