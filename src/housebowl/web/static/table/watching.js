/** What is shown when there is nothing to answer: whom the referee is waiting for, a curtain, or the result. */

/** @import {Table} from "./table.js" */
/** @import {Mode, View} from "./types.js" */
import { el, linkToCopy } from "../site/dom.js";
import { capitalised, titled } from "../site/words.js";
import { teamName } from "./words.js";

/** @param {View} view @param {string} key */
const inColour = (view, key) => el("b", { class: "name", "data-team": key }, teamName(view, key));

/** It keeps clear of where "End the turn" is about to appear. @param {Table} table */
const skipButton = (table) => el("div", { class: "choices closing skip" }, el("button", { onclick: () => table.skip() }, "Skip ahead"));

/** @param {Table} table */
const faultNote = ({ state }) => state.fault && el("p", { "data-verdict": "bad" }, `${capitalised(state.fault)}.`);

/** @param {Table} table @returns {Mode} */
export function waiting(table) {
  return {
    panel() {
      const { waiting_for: key, coaches, mine, links, view } = table.state;
      if (!key) return null;
      const { bot, name, joined } = coaches[key];
      const takeBack = el("button", { class: "small", onclick: () => table.send("hand-over", { team: key, bot: null }) }, "Take the seat back");
      return [
        el("h2", {}, "Waiting for ", inColour(view, key)),
        faultNote(table) || el("p", { class: "muted" }, bot ? `The ${titled(bot)} bot is thinking.` : joined ? `It is up to ${name}.` : `${name} has not opened the link yet.`),
        !mine.length && el("p", { class: "muted" }, "You are watching as a spectator."),
        key in links && linkToCopy(`Send this to ${name}`, links[key]),
        bot && mine.includes(key) && takeBack,
        bot && skipButton(table),
      ];
    },
  };
}

/** @param {Table} table @returns {Mode} */
export function following(table) {
  return {
    panel: () => [
      el("h2", {}, inColour(table.view, table.view.turn.team), " in play"),
      skipButton(table),
    ],
  };
}

/** @param {Table} table @param {string} key @returns {Mode} */
export function curtain(table, key) {
  const { view, coaches } = table.state;
  return {
    panel: () => el("h2", {}, "A secret for ", inColour(view, key)),
    card: () => ({
      beside: [],
      content: el(
        "div",
        { class: "curtain" },
        el("h2", {}, "Everyone else, look away"),
        el("p", {}, `This is for ${coaches[key].name} of `, inColour(view, key), " alone."),
        el("button", { class: "primary", onclick: () => table.uncover(key) }, "They have looked away"),
      ),
    }),
  };
}

/** @param {Table} table @returns {Mode} */
export function result(table) {
  const { view, mine } = table.state;
  const winners = view.winners.flatMap((key, at) => [at > 0 && " and ", inColour(view, key)]);
  const won = mine.length === 1 && view.winners.includes(mine[0]);
  const heading = () => el("h2", {}, winners.length ? [won ? "You win! Victory for " : "Victory for ", ...winners] : "A draw");
  const onward = () =>
    el(
      "div",
      { class: "choices" },
      el("a", { class: "button primary", href: `/replay/${encodeURIComponent(table.token)}` }, "Watch the replay"),
      el("button", { onclick: () => table.downloadLog() }, "Download the log"),
      el("a", { class: "button", href: "/" }, "New match"),
    );
  let open = true;
  const close = () => {
    open = false;
    table.refresh();
  };
  const scores = () =>
    Object.entries(view.teams).map(([key, team]) => el("li", { "data-team": key }, el("span", { class: "score" }, team.score), teamName(view, key)));
  return {
    panel: () => [open ? el("h2", {}, "Full time") : heading(), faultNote(table), !open && onward()],
    card: () =>
      open
        ? { beside: [], content: el("div", { class: "result" }, heading(), el("ul", {}, scores()), onward(), el("button", { class: "quiet small", onclick: close }, "See the pitch")) }
        : null,
    cancel: close,
  };
}
