/** @import {Card, Choice, Described, Option, Roster, Value} from "./types.js" */
import { post } from "./api.js";
import { el, fill, keepingFocus } from "./dom.js";
import { failure } from "./reports.js";
import { newestOnly } from "./requests.js";
import { capitalised } from "./words.js";

/** @param {Value} value */
const spelt = (value) => (typeof value === "boolean" ? (value ? "On" : "Off") : capitalised(String(value).replaceAll("_", " ")));

/** @param {Roster[]} rosters */
export function rosterOptions(rosters) {
  return rosters.map(({ name, title, tier }) => el("option", { value: name }, title, tier ? ` (tier ${tier})` : ""));
}

/** The add-ons and options of a variant. The server says which there are, and what follows from each choice. */
export class RulesPicker {
  /** The last choice that the server accepted. @type {Choice} */
  choice = { variant: "", options: {}, files: {} };
  /** Whether it accepts the newest choice. */
  accepted = Promise.resolve(false);

  #changed;
  #ask = newestOnly();
  #addOnBox = el("div", { class: "add-ons" });
  #optionBox = el("div", { class: "options" });
  #summary = el("summary");
  #details = el("details", { hidden: true }, this.#summary, this.#optionBox);
  #report = el("div", { class: "report", role: "alert" });
  /** @type {Card | null} */
  #base = null;
  /** @type {Card[]} */
  #addOns = [];
  /** @type {Record<string, Value>} */
  #options = {};

  /**
   * @param {HTMLElement} container
   * @param {(described: Described | null) => void} changed given null while there is no playable choice
   */
  constructor(container, changed) {
    this.#changed = changed;
    container.append(this.#addOnBox, this.#details, this.#report);
  }

  /** @param {Card} base @param {Record<string, Value>} [options] */
  pick(base, options = {}) {
    [this.#base, this.#addOns, this.#options] = [base, [], { ...options }];
    this.#refresh();
  }

  #refresh() {
    this.accepted = this.#describe();
  }

  async #describe() {
    const variant = [this.#base, ...this.#addOns].map((card) => card?.name).join("+");
    const choice = { variant, options: this.#options, files: this.#base?.files ?? {} };
    this.#changed(null);
    try {
      /** @type {Described} */
      const described = await this.#ask(post("/api/variants/describe", choice));
      this.choice = { ...choice, options: described.chosen };
      this.#options = { ...described.chosen };
      keepingFocus(() => this.#draw(described));
      this.#changed(described);
      return true;
    } catch (error) {
      fill(this.#report, failure(error));
      return false;
    }
  }

  /** @param {Described} described */
  #draw({ add_ons, options, chosen }) {
    const addOns = [...this.#addOns, ...add_ons].sort((one, other) => one.title.localeCompare(other.title));
    const changes = Object.keys(chosen).length;
    fill(this.#addOnBox, addOns.map((card) => this.#addOn(card)));
    fill(this.#optionBox, options.map((option) => this.#option(option)));
    fill(this.#summary, "Options ", el("span", { class: "muted" }, changes ? `${changes} changed` : "all as usual"));
    fill(this.#report);
    this.#details.hidden = !options.length;
  }

  /** @param {Card} card */
  #addOn(card) {
    const box = el("input", { type: "checkbox", id: `add-on-${card.name}`, checked: this.#addOns.includes(card) });
    box.addEventListener("change", () => {
      this.#addOns = [...this.#addOns.filter((other) => other !== card), ...(box.checked ? [card] : [])];
      this.#refresh();
    });
    const rules = card.rules && el("a", { href: card.rules, target: "_blank" }, "Rules");
    return el("label", {}, box, el("span", {}, el("strong", {}, card.title), el("small", {}, card.summary, " ", rules)));
  }

  /** @param {Option} option */
  #option({ name, summary, value, default: usual, choices, allowed }) {
    const id = `option-${name}`;
    const control = choices.length
      ? el("select", { id }, choices.map((choice) => el("option", { value: String(choice), selected: choice === value }, spelt(choice))))
      : el("input", { id, value: value === false ? "off" : String(value), autocomplete: "off" });
    control.addEventListener("change", () => {
      this.#options[name] = control.value.trim() || usual;
      this.#refresh();
    });
    const words = choices.length ? summary : `${summary} It may be ${allowed}.`;
    return el("label", { class: value !== usual && "changed" }, el("strong", {}, spelt(name)), control, el("small", {}, words));
  }
}
