/** The match's own menu: links, seats, conceding, the log and the dice. */

/** @import {Child} from "../site/dom.js" */
/** @import {Table} from "./table.js" */
import { byId, el, fill, linkToCopy, onlyHere } from "../site/dom.js";
import { titled } from "../site/words.js";
import { teamName } from "./words.js";

const dialog = () => byId("dialog", HTMLDialogElement);

/** @param {string} title @param {string} closing @param {Child[]} content */
function open(title, closing, ...content) {
  const close = el("button", { class: "small", autofocus: true, onclick: () => dialog().close() }, closing);
  fill(dialog(), el("div", { class: "stack" }, el("header", {}, el("h2", { id: "dialog-title" }, title), close), ...content));
  if (!dialog().open) dialog().showModal();
  close.focus();
}

/** @param {Table} table @param {string} verb @param {object} body */
function closeAndSend(table, verb, body) {
  dialog().close();
  return table.send(verb, body);
}

/** @param {Table} table */
function links({ state }) {
  return Object.entries(state.links).map(([key, path]) =>
    linkToCopy(key in state.coaches ? `For ${state.coaches[key].name}, to play ${teamName(state.view, key)}` : "For spectators", path),
  );
}

/** @param {Table} table */
export function openInvitations(table) {
  open("Invite the others", "Done", el("p", { class: "muted" }, "Whoever has a seat's link plays that seat, so send each to one person."), links(table), onlyHere());
}

/** @param {Table} table @param {string} team */
function confirmConceding(table, team) {
  open(
    `Concede for ${teamName(table.view, team)}?`,
    "Play on",
    el("p", {}, "The team loses the match, and this cannot be undone. A coach may concede at the start of his own turn."),
    el("button", { class: "danger", onclick: () => closeAndSend(table, "concede", { team }) }, "Concede the match"),
  );
}

/** @param {Table} table @param {string} team */
function seat(table, team) {
  const { bots, coaches, view } = table.state;
  const bot = el("select", { "aria-label": "Bot" }, bots.map((name) => el("option", { value: name, selected: name === "steady" }, titled(name))));
  const handing = coaches[team].bot
    ? [el("button", { onclick: () => closeAndSend(table, "hand-over", { team, bot: null }) }, "Take the seat back")]
    : [el("button", { onclick: () => closeAndSend(table, "hand-over", { team, bot: bot.value }) }, "Hand the seat to a bot"), bot];
  return el(
    "section",
    {},
    el("h3", { class: "name", "data-team": team }, teamName(view, team)),
    el("div", { class: "row" }, handing, el("button", { class: "danger", onclick: () => confirmConceding(table, team) }, "Concede…")),
  );
}

/** @param {Table} table */
export function openMenu(table) {
  const { view, mine, dice } = table.state;
  /** @param {string} label @param {string} value */
  const code = (label, value) => el("p", {}, `${label}: `, el("code", {}, value));
  open(
    "This match",
    "Close",
    el("p", { class: "muted" }, "Rules: ", el("code", {}, view.variant)),
    links(table),
    view.over ? [] : mine.map((team) => seat(table, team)),
    el(
      "div",
      { class: "row" },
      el("button", { onclick: () => table.downloadLog() }, "Download the log"),
      view.over && el("a", { class: "button", href: `/replay/${encodeURIComponent(table.token)}` }, "Watch the replay"),
      el("button", { onclick: openHelp }, "How to play"),
      el("a", { class: "button", href: "/" }, "All matches"),
    ),
    el(
      "section",
      { class: "fair-dice muted" },
      el("h3", {}, "Fair dice"),
      el("p", {}, "Every die comes from a key that was fixed before the first roll. The key is shown at the end, and is in the log."),
      code("Commitment", dice.commitment),
      dice.key && code("Key", dice.key),
    ),
  );
}

export function openHelp() {
  open("How to play", "Close", byId("help", HTMLTemplateElement).content.cloneNode(true));
}
