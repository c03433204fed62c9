/** @import {Card} from "./types.js" */
import { Board } from "../pitch/board.js";
import { post } from "./api.js";
import { el } from "./dom.js";

/** Pictures are fetched one at a time, so that they never hold up the coach's own requests. */
let painting = Promise.resolve();

/** @param {Card} card */
function picture({ name, files }) {
  const frame = el("div", { class: "picture", inert: true });
  painting = painting
    .then(async () => {
      const { pitch, view } = await post("/api/variants/picture", { variant: name, files });
      new Board(frame, pitch).show(view);
    })
    .catch(() => frame.append("No picture"));
  return frame;
}

/**
 * A variant, as one of a group of radio buttons.
 * @param {Card} card
 * @param {{pick: () => unknown, remove: () => unknown}} actions only a user's own can be removed
 */
export function variantCard(card, { pick, remove }) {
  const radio = el("input", { type: "radio", name: "variant", value: card.name, "aria-label": card.title, onchange: pick });
  return el(
    "div",
    { class: "variant" },
    radio,
    picture(card),
    el("strong", {}, card.title),
    el("p", {}, card.summary || (card.files ? "Your house rules." : "")),
    el(
      "div",
      { class: "row" },
      card.rules && el("a", { href: card.rules, "aria-label": `Rules of ${card.title}` }, card.files ? "Base rules" : "Rules"),
      card.files && el("button", { type: "button", class: "quiet small", onclick: remove }, "Remove"),
    ),
  );
}
