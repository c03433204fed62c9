/** A set-up: arranged here, checked by the referee at each change, and sent whole. */

/** @import {Decorations} from "../pitch/types.js" */
/** @import {Table} from "./table.js" */
/** @import {Mode, Question, View} from "./types.js" */
import { el } from "../site/dom.js";
import { capitalised, counted, ruleLink, titled } from "../site/words.js";
import { offerButton } from "./buttons.js";
import { offersOf } from "./picker.js";
import { named, playerOn } from "./words.js";

/** @typedef {Record<string, string>} Places each player's square */
/** @typedef {{player: string, text: string, rule: string}} Fault */

/** @implements {Mode} */
export class Placing {
  #table;
  #question;
  /** @type {{squares: Record<string, string[]>, wanted: number, formations: Record<string, Places>}} */
  #brief = { squares: {}, wanted: 0, formations: {} };
  /** In the order placed, so that a fault falls on the last one moved. @type {Places} */
  #places = {};
  /** Null while the referee is looking. @type {{faults: Fault[], answers: string[] | null} | null} */
  #verdict = null;
  /** @type {string | null} */
  #selected = null;
  /** @type {string | null} */
  #formation = null;

  /** @param {Table} table @param {Question} question */
  constructor(table, question) {
    this.#table = table;
    this.#question = question;
    void this.#begin();
  }

  async #begin() {
    const { players } = this.#table.state.view;
    this.#brief = (await this.#table.look({ kind: "placing" })) ?? this.#brief;
    const standing = Object.keys(this.#brief.squares).flatMap((id) => (players[id].at ? [[id, players[id].at]] : []));
    const ready = Object.keys(this.#brief.formations);
    // The team that sets up first is the one that kicks.
    const first = Object.values(players).every((player) => player.at === null);
    const name = standing.length ? undefined : (ready.find((each) => first && each === "defence") ?? ready[0]);
    await this.#arrange(name ? this.#brief.formations[name] : Object.fromEntries(standing), name);
  }

  /** @param {Places} places @param {string} [formation] */
  async #arrange(places, formation) {
    this.#places = places;
    this.#formation = formation ?? null;
    this.#verdict = null;
    this.#selected = Object.keys(places).length < this.#brief.wanted ? (this.benched()[0] ?? null) : null;
    this.#table.refresh();
    const verdict = await this.#table.look({ kind: "places", places });
    if (places !== this.#places) return;
    this.#verdict = verdict;
    this.#table.refresh();
  }

  /** @param {View} view */
  draft(view) {
    const players = { ...view.players };
    for (const id of Object.keys(this.#brief.squares)) {
      const at = this.#places[id] ?? null;
      players[id] = { ...players[id], at, state: at ? "standing" : "reserves", tackle_zones: at !== null };
    }
    return { ...view, players };
  }

  #status() {
    const missing = this.#brief.wanted - Object.keys(this.#places).length;
    const [fault] = this.#verdict?.faults ?? [];
    if (fault) return el("p", { "data-verdict": "bad", role: "alert" }, named(`${capitalised(fault.text)}. `, this.#table.view), ruleLink(fault.rule));
    if (missing > 0 && !this.#verdict?.answers) return el("p", { "data-verdict": "bad" }, `Place ${counted(missing, "more player")}.`);
    return el("p", { class: "muted" }, "Drag a player, or pick him and then a square.");
  }

  panel() {
    const table = this.#table;
    const { formations } = this.#brief;
    const answers = this.#verdict?.answers;
    const ready = Object.keys(formations).map((name) =>
      el("button", { class: "small", "aria-pressed": String(name === this.#formation), onclick: () => this.#arrange(formations[name], name) }, titled(name)),
    );
    const others = offersOf(this.#question).filter(({ option }) => !(option in table.view.players));
    const selected = this.#selected;
    return [
      el("h2", {}, ready.length ? "Set up your team" : this.#question.text, " ", ruleLink(this.#question.rule)),
      this.#status(),
      el("div", { class: "chips", role: "group", "aria-label": "Ready formations" }, ready),
      el(
        "div",
        { class: "choices closing" },
        others.map((offer) => offerButton(offer, table.view, () => table.answer(offer.option))),
        selected && selected in this.#places && el("button", { onclick: () => this.drop(selected, null) }, "To the reserves"),
        el("button", { class: "primary", disabled: !answers, onclick: () => table.send("answers", { options: answers }) }, "Confirm the set-up"),
      ),
    ];
  }

  /** @returns {Decorations} */
  decorations() {
    const { squares } = this.#brief;
    const open = this.#selected ? squares[this.#selected] : [];
    const wrong = this.#verdict?.faults.map(({ player }) => this.#places[player]) ?? [];
    const shades = [...open.map((square) => [square, { kind: "option" }]), ...wrong.map((square) => [square, { kind: "danger" }])];
    return { shades: Object.fromEntries(shades), selected: this.#selected };
  }

  /** @param {string} id */
  draggable(id) {
    return id in this.#brief.squares;
  }

  /** He changes places with whoever is there. @param {string} id @param {string | null} to */
  drop(id, to) {
    const { [id]: from, ...places } = this.#places;
    const other = playerOn(this.#table.view, to);
    if (other && other !== id) {
      if (!this.draggable(other)) return;
      delete places[other];
      if (from) places[other] = from;
    }
    return this.#arrange(to ? { ...places, [id]: to } : places);
  }

  /** @param {string} square */
  pick(square) {
    const id = playerOn(this.#table.view, square);
    if (this.#selected && this.#selected !== id) return this.drop(this.#selected, square);
    return this.#select(id && this.draggable(id) ? id : null);
  }

  /** @param {string} id */
  pickBenched(id) {
    const square = this.#places[this.#selected ?? ""];
    if (this.draggable(id)) return square ? this.drop(id, square) : this.#select(id);
  }

  /** @param {string | null} id */
  #select(id) {
    this.#selected = id === this.#selected ? null : id;
    this.#table.refresh();
  }

  benched() {
    return Object.keys(this.#brief.squares).filter((id) => !(id in this.#places));
  }

  cancel() {
    this.#selected = null;
  }
}
