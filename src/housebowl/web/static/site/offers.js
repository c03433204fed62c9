/** The dialog in which a player is given a skill or an increase. */

/** @import {Choice, Draft, Offer} from "./types.js" */
import { post } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { failure } from "./reports.js";
import { newestOnly } from "./requests.js";
import { money, sentence, titled } from "./words.js";

const ask = newestOnly();

/** A reason that holds for a whole group is given once. @param {string} title @param {Offer[]} offers @param {(offer: Offer) => void} buy */
function group(title, offers, buy) {
  const shared = offers.every(({ why_not }) => why_not === offers[0].why_not) && offers[0].why_not;
  if (shared) return el("section", {}, el("h3", {}, title), el("p", { class: "muted" }, sentence(shared)));
  const buttons = offers.map((offer) =>
    el(
      "button",
      { disabled: Boolean(offer.why_not), onclick: () => buy(offer) },
      el("strong", {}, offer.title),
      el("span", {}, money(offer.price)),
      el("small", {}, sentence(offer.why_not ?? offer.summary)),
    ),
  );
  return el("section", {}, el("h3", {}, title), el("div", { class: "offers" }, buttons));
}

/** @param {Choice} choice @param {Draft} draft @param {number} index @param {() => void} changed */
export async function showOffers(choice, draft, index, changed) {
  const [dialog, list, player] = [byId("offers", HTMLDialogElement), byId("offer-list"), draft.players[index]];
  /** @param {Offer} offer */
  function buy({ key, name }) {
    player[key].push(name);
    dialog.close();
    changed();
  }
  fill(byId("offers-title"), `Improve ${player.name || `the ${titled(player.position)}`}`);
  fill(list, el("p", { class: "muted" }, "Looking…"));
  dialog.showModal();
  try {
    /** @type {Offer[]} */
    const offers = await ask(post("/api/teams/offers", { ...choice, draft, player: index }));
    const titles = [...new Set(offers.map((offer) => offer.group))];
    const groups = titles.map((title) => group(title, offers.filter((offer) => offer.group === title), buy));
    fill(list, groups.length ? groups : el("p", {}, "Nothing is open to him."));
  } catch (error) {
    fill(list, failure(error));
  }
}
