/** Any question at all, from its text, its labels and what its options name. */

/** @import {Decorations} from "../pitch/types.js" */
/** @import {Table} from "./table.js" */
/** @import {Floater, Mode, Offer, Question, Throw} from "./types.js" */
import { blockDieSvg } from "../pitch/dice.js";
import { el } from "../site/dom.js";
import { ruleLink } from "../site/words.js";
import { FEW, foldedButtons, offerButton, offerButtons, tieButtons } from "./buttons.js";
import { marked, throwIn } from "./forecast.js";
import { drawDice, readingOf, verdictOf } from "./log.js";
import { Picker, offersOf } from "./picker.js";
import { named } from "./words.js";

/** @implements {Mode} */
export class Choosing {
  #table;
  #question;
  #picker;
  /** The options that are picked neither on the board nor on the chart. */
  #plain;
  /** @type {Record<string, Throw>} */
  #throws = {};

  /** @param {Table} table @param {Question} question */
  constructor(table, question) {
    this.#table = table;
    this.#question = question;
    const charted = new Set(question.chart?.flat().map((cell) => cell.option));
    const offers = offersOf(question).filter(({ option }) => !charted.has(option));
    this.#picker = new Picker(offers, table.view, table.pitch);
    const spotted = new Set(this.#picker.offers);
    this.#plain = offers.filter((offer) => !spotted.has(offer));
    if (question.kind === "throw") void this.#measure();
  }

  async #measure() {
    this.#throws = (await this.#table.look({ kind: "throws" })) ?? {};
    this.#table.refresh();
  }

  /** @param {Offer} offer */
  #choose = ({ option }) => this.#table.answer(option);

  /** Whether it is asked on the board, where it would hide no option. A small screen has room only for what is large. */
  get #floats() {
    const large = Boolean(this.#question.chart) || this.#plain.length > FEW;
    return !this.#picker.offers.length && (large || !this.#table.narrow);
  }

  #heading() {
    const { rule, skill, picker, team } = this.#question;
    const text = picker === team ? "Pick a die, or re-roll" : this.#question.text;
    const summary = this.#table.state.skills[skill]?.summary;
    return [el("h2", {}, named(text, this.#table.view), " ", ruleLink(rule)), summary && el("p", { class: "muted" }, summary)];
  }

  #body() {
    const { view } = this.#table;
    const { dice, picker, team } = this.#question;
    const onDice = [...dice.map(({ face }) => face), picker === team && "no"];
    const others = this.#plain.filter(({ option }) => !onDice.includes(option));
    // The way out of a long list, such as buying nothing, must not be at the bottom of it.
    const wayOut = others.filter(({ option }) => others.length > FEW && option === this.#question.default);
    const lists = [others.filter((offer) => !wayOut.includes(offer)), wayOut].filter((offers) => offers.length);
    return [this.#lastRoll(), this.#blockDice(), this.#chart(), ...lists.map((offers) => offerButtons(offers, view, this.#choose))];
  }

  #lastRoll() {
    const { about_roll, dice: blockDice } = this.#question;
    const dice = about_roll && !blockDice.length && this.#table.remarks.findLast((remark) => remark.dice)?.dice;
    if (!dice) return null;
    const verdict = el("b", { "data-verdict": verdictOf(dice) }, `Rolled ${readingOf(dice)}`, dice.needs > 0 && `, needs ${dice.needs}+`);
    return el("div", { class: "last-roll" }, drawDice(dice), el("p", {}, verdict, el("span", { class: "muted" }, dice.modifiers.join(", "))));
  }

  /** Where the dice may yet be re-rolled, a click on one keeps the roll and picks it. */
  #blockDice() {
    const { dice, options, picker, team } = this.#question;
    const { view } = this.#table;
    const shown = dice.map(({ face, title }) => {
      const offer = { option: face, label: title };
      const die = el("span", { class: "dice", "aria-hidden": "true" }, blockDieSvg(face));
      if (options.includes(face)) return offerButton(offer, view, this.#choose, die);
      if (picker === team) return offerButton(offer, view, () => this.#table.answer("no", face), die);
      return el("figure", {}, die, el("figcaption", {}, title));
    });
    const warning = picker && picker !== team && el("p", { "data-verdict": "bad" }, named(`If they stand, ${picker} picks.`, view));
    return shown.length > 0 && el("div", {}, el("div", { class: "block-dice" }, shown), warning);
  }

  #chart() {
    const { chart, options, labels } = this.#question;
    const rows = chart?.map((row) =>
      row.map(({ text, kind, option }) => {
        const label = `${labels[options.indexOf(option)]}: ${text}`;
        const button = option && el("button", { "data-option": option, "aria-label": label, title: label, onclick: () => this.#table.answer(option) }, text);
        return el(kind === "heading" ? "th" : "td", { "data-kind": kind }, button || text);
      }),
    );
    const key = chart?.flat().some(({ kind }) => kind === "guarded") && el("caption", { class: "muted" }, "Striped cells are guarded.");
    return rows && el("table", { class: "chart" }, key, rows.map((cells) => el("tr", {}, cells)));
  }

  panel() {
    if (this.#floats) return [el("h2", {}, "Your choice"), el("p", { class: "muted" }, "The question is on the pitch.")];
    const { offers } = this.#picker;
    const list = offers.length > FEW ? foldedButtons : offerButtons;
    return [
      ...this.#heading(),
      offers.length > 0 && el("p", { class: "muted" }, `Pick ${this.#picker.wanted}.`),
      ...this.#body(),
      offers.length > 0 && list(offers, this.#table.view, this.#choose),
    ];
  }

  /** @returns {Floater | null} */
  card() {
    const { picked, ties } = this.#picker;
    const { view, pitch } = this.#table;
    if (ties.length) return { content: tieButtons(ties, picked, view, this.#choose), beside: picked.filter((spot) => spot in pitch.squares) };
    const { square, towards } = this.#question;
    return this.#floats ? { content: [...this.#heading(), ...this.#body()], beside: [square, towards].filter((each) => each !== null) } : null;
  }

  /** @param {string} square @returns {Floater | null} */
  tip(square) {
    const { view } = this.#table;
    const thrown = this.#throws[square];
    if (thrown) return { content: el("div", { class: "forecast" }, throwIn(thrown, view)), beside: [square] };
    const offer = this.#table.tapped && this.#picker.settles(square);
    return offer ? { content: named(offer.label, view), beside: [square] } : null;
  }

  /** @param {string | null} pointed @returns {Decorations} */
  decorations(pointed) {
    const { square, towards, player, kind } = this.#question;
    const thrown = this.#throws[pointed ?? ""];
    const bands = Object.entries(this.#throws).map(([at, { reach }]) => [at, { kind: `band-${Math.min(reach, 3)}` }]);
    const to = thrown ? pointed : towards;
    return {
      shades: { ...this.#picker.shades(kind === "push" ? "push" : "option"), ...Object.fromEntries(bands) },
      selected: player,
      line: square && to ? { from: square, to } : null,
      highlight: { ...marked(this.#picker.players, "can-act"), ...marked(Object.keys(thrown?.interceptors ?? {}), "interceptor") },
    };
  }

  /** @param {string} square */
  commits(square) {
    return this.#picker.settles(square) !== null;
  }

  /** @param {string} spot */
  pick(spot) {
    const offer = this.#picker.pick(spot);
    return offer ? this.#choose(offer) : this.#table.refresh();
  }

  /** @param {string} id */
  pickBenched(id) {
    return this.pick(id);
  }

  benched() {
    return this.#picker.benched;
  }

  cancel() {
    this.#picker.picked = [];
  }
}
