/** The rows of the builder's tables. Each control changes the draft and then calls `changed`. */

/** @import {Draft, DraftPlayer, Extra, Position, Shop, Skill, Stats, Verdict} from "./types.js" */
import { el } from "./dom.js";
import { counted, money, titled } from "./words.js";

/** @typedef {{shop: Shop, draft: Draft, changed: () => void, improve: (index: number) => void}} Desk */

const STATS = ["ma", "st", "ag", "av"];

/** @param {Stats | null | undefined} stats @param {Stats} [usual] */
function statCells(stats, usual) {
  return STATS.map((stat) => {
    const differs = stats && usual && stats[stat] !== usual[stat];
    return el("td", { class: differs ? "stat differs" : "stat", "data-label": stat.toUpperCase() }, stats?.[stat]);
  });
}

/** @param {Skill[]} skills */
function skillNames(skills) {
  return skills.map(({ title, summary }) => el("span", { class: "skill", title: summary }, title));
}

/** @param {string} words @param {() => void} undo */
function chip(words, undo) {
  return el("button", { class: "chip", "aria-label": `Remove ${words}`, onclick: undo }, words);
}

/** What he has gained or suffered, each with a way to take it off. @param {Desk} desk @param {DraftPlayer} player @param {Skill[]} skills */
function chips({ changed }, player, skills) {
  /** @param {() => unknown} change */
  const then = (change) => () => (change(), changed());
  /** @param {string[]} list @param {(name: string, index: number) => string} words */
  const each = (list, words) => list.map((name, index) => chip(words(name, index), then(() => list.splice(index, 1))));
  /** @param {string} name */
  const stat = (name) => name.replace(/^[+-]/, "").toUpperCase();
  return [
    ...each(player.skills, (name, index) => skills[index]?.title ?? name),
    ...each(player.increase, (name) => `+${stat(name)}`),
    ...each(player.decrease, (name) => `−${stat(name)}`),
    player.niggling > 0 && chip(`${player.niggling} niggling`, then(() => player.niggling--)),
    player.miss_next_game && chip("Misses the next game", then(() => (player.miss_next_game = false))),
  ];
}

/** A name or a number, which is in the draft as soon as it is typed. @param {Desk} desk @param {DraftPlayer} player @param {number} index */
function boxes({ changed }, player, index) {
  const number = el("input", { id: `number-${index}`, inputmode: "numeric", maxlength: 2, "aria-label": "Number", value: player.number || "" });
  const name = el("input", { id: `name-${index}`, maxlength: 100, placeholder: "Name", "aria-label": "Name", value: player.name, autocomplete: "off" });
  number.addEventListener("input", () => {
    number.value = number.value.replace(/\D/g, "");
    player.number = Number(number.value);
    changed();
  });
  name.addEventListener("input", () => {
    player.name = name.value;
    changed();
  });
  return { number, name };
}

/** A row lasts as long as its player, so that a check which comes back never disturbs typing or a click. */
export class PlayerRow {
  element = el("tr");
  #desk;
  #player;
  #boxes;
  #fixed;
  #drawn = "";

  /** @param {Desk} desk @param {DraftPlayer} player @param {number} serial */
  constructor(desk, player, serial) {
    this.#desk = desk;
    this.#player = player;
    this.#boxes = boxes(desk, player, serial);
    this.serial = serial;
    this.#fixed = [el("td", { class: "number" }, this.#boxes.number), el("td", { class: "name" }, this.#boxes.name)];
    this.element.append(...this.#fixed);
  }

  /** @param {Verdict["players"][number] | undefined} profile @param {boolean} faulty */
  show(profile, faulty) {
    const [desk, player] = [this.#desk, this.#player];
    this.element.classList.toggle("faulty", faulty);
    this.#boxes.number.placeholder = String(profile?.number ?? "");
    const key = JSON.stringify([{ ...profile, number: 0 }, { ...player, name: "", number: 0 }]);
    if (key === this.#drawn) return;
    this.#drawn = key;
    const position = desk.shop.positions.find(({ name }) => name === player.position);
    const index = () => desk.draft.players.indexOf(player);
    const remove = () => {
      if (index() >= 0) desk.draft.players.splice(index(), 1);
      desk.changed();
    };
    const improve = position && el("button", { id: `improve-${this.serial}`, class: "improve on-screen", onclick: () => desk.improve(index()) }, "Improve");
    while (this.element.children.length > this.#fixed.length) this.element.lastChild?.remove();
    this.element.append(
      el("td", { class: "position" }, position?.title ?? titled(player.position), position?.nation && el("small", {}, position.nation)),
      ...statCells(profile?.stats, position?.stats),
      el("td", { class: "skills" }, skillNames(position?.skills ?? []), chips(desk, player, profile?.skills ?? []), improve),
      el("td", { class: "price" }, money(profile?.value ?? 0)),
      el("td", { class: "remove on-screen" }, el("button", { class: "quiet small", "aria-label": "Remove this player", title: "Remove", onclick: remove }, "✕")),
    );
  }
}

/** @param {Desk} desk @param {Position} position */
export function positionRow({ shop, draft, changed }, position) {
  const { name, title, limit, price } = position;
  const hired = draft.players.filter((player) => player.position === name).length;
  function hire() {
    draft.players.push({ position: name, name: "", number: 0, skills: [], increase: [], decrease: [], niggling: 0, miss_next_game: false });
    changed();
  }
  const full = hired >= limit || draft.players.length >= shop.most_players;
  return el(
    "tr",
    {},
    el("td", { class: "hired" }, `${hired} of ${limit}`),
    el("td", { class: "position" }, title),
    statCells(position.stats),
    el("td", { class: "skills" }, skillNames(position.skills)),
    el("td", { class: "access" }, `${position.normal} / ${position.double}`),
    el("td", { class: "price" }, el("button", { id: `hire-${name}`, class: "small", disabled: full, "aria-label": `Hire ${title}`, onclick: hire }, `Hire ${money(price)}`)),
  );
}

/** @param {Desk} desk @param {Extra} extra */
export function extraRow({ draft, changed }, { key, title, price, least }) {
  const count = draft.extras[key] ?? 0;
  /** @param {number} by @param {string} sign @param {string} words */
  function step(by, sign, words) {
    const onclick = () => {
      draft.extras[key] = count + by;
      changed();
    };
    return el("button", { id: `${words}-${key}`, class: "small on-screen", "aria-label": `${title}: ${words}`, disabled: by < 0 && count <= least, onclick }, sign);
  }
  return el("div", {}, el("span", {}, title, " ", el("small", {}, money(price))), step(-1, "−", "fewer"), el("b", {}, count), step(1, "+", "more"));
}

/** @param {Shop} shop */
export function limits({ least_players, most_players, budget, advice }) {
  const size = `${least_players} to ${counted(most_players, "player")}, for ${money(budget)}.`;
  return [size, ...advice].map((words) => el("li", {}, words));
}
