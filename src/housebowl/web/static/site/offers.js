/** The dialog in which a player is given a skill or an increase. */

/** @import {Choice, Draft, Offer} from "./types.js" */
import { post } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { failure } from "./reports.js";
import { newestOnly } from "./requests.js";
import { money, titled } from "./words.js";

const FEW = 4;
const ask = newestOnly();

/** @param {Offer[]} offers @param {(offer: Offer) => string} keyOf */
function grouped(offers, keyOf) {
  return [...Map.groupBy(offers, keyOf)].map(([key, members]) => ({ key, members }));
}

/** @param {string} reason @param {Offer[]} offers */
function barred(reason, offers) {
  const names = grouped(offers, (offer) => offer.group).map(({ key, members }) => (members.length > FEW ? key : members.map((offer) => offer.title).join(", ")));
  return el("p", { class: "notice" }, el("strong", {}, `Not open: ${names.join(", ")}. `), `With one of these, ${reason}.`);
}

/** @param {string} title @param {Offer[]} offers @param {(offer: Offer) => void} buy */
function group(title, offers, buy) {
  const buttons = offers.map((offer) =>
    el(
      "button",
      { onclick: () => buy(offer) },
      el("strong", {}, offer.title),
      el("span", {}, money(offer.price)),
      el("small", {}, offer.summary),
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
    const open = grouped(offers.filter((offer) => !offer.why_not), (offer) => offer.group);
    const closed = grouped(offers.filter((offer) => offer.why_not), (offer) => offer.why_not ?? "");
    fill(
      list,
      open.length ? open.map(({ key, members }) => group(key, members, buy)) : el("p", {}, "Nothing more is open to him."),
      closed.map(({ key, members }) => barred(key, members)),
    );
  } catch (error) {
    fill(list, failure(error));
  }
}
