/** A team's turn on the board. Selecting commits nothing: the action is declared by the first click that does something. */

/** @import {Decorations} from "../pitch/types.js" */
/** @import {Table} from "./table.js" */
/** @import {Floater, Mode, Offer, Plan, Plans, Question} from "./types.js" */
import { el } from "../site/dom.js";
import { tieButtons } from "./buttons.js";
import { badgeFor, drawPlan, forecast, marked } from "./forecast.js";
import { Picker, offersOf } from "./picker.js";
import { turnPanel } from "./turn-panel.js";
import { named, percent, playerName, playerOn, teamOf } from "./words.js";

/** @implements {Mode} */
export class Moving {
  /** @type {string | null} */
  selected = null;
  /** The action that he is to declare, if the coach has said. @type {string | null} */
  intent = null;
  /** @type {string[]} */
  via = [];
  /** @type {Plans | null} */
  plans = null;
  /** Some other option that is being aimed on the board. @type {{label: string, picker: Picker} | null} */
  aiming = null;
  /** A team-mate's square, while the coach says what he meant by it. @type {string | null} */
  #unclear = null;
  #planning = Promise.resolve();

  /** @param {Table} table @param {Question} question @param {Record<string, string>} titles of the actions */
  constructor(table, question, titles) {
    this.table = table;
    this.question = question;
    this.titles = titles;
    /** The player whose action is open. */
    this.actor = question.player;
    this.selected = this.actor;
    if (this.actor) void this.replan();
  }

  /** @param {string} id */
  actionsOf(id) {
    return Object.keys(this.titles).filter((action) => this.question.options.includes(`${action}:${id}`));
  }

  /** Who may still be selected. While an action is open the referee has not said, so it is those who have not acted. */
  get ready() {
    const { players } = this.table.view;
    /** @param {string} id */
    const fresh = (id) => teamOf(id) === this.question.team && !players[id].acted && ["standing", "prone"].includes(players[id].state);
    return Object.keys(players).filter((id) => (this.actor ? fresh(id) : this.actionsOf(id).length));
  }

  /** The turn's options that are no player's action. */
  get turnOffers() {
    return this.actor ? [] : offersOf(this.question).filter(({ option }) => option !== "end" && !(option.split(":")[0] in this.titles));
  }

  /** @param {string | null} id */
  async select(id) {
    if (this.actor) {
      const next = id && id !== this.actor && (await this.table.answer("stop"));
      if (next instanceof Moving && id && next.ready.includes(id)) await next.select(id);
      return;
    }
    [this.selected, this.intent, this.via, this.plans, this.aiming] = [id, null, [], null, null];
    this.table.refresh();
    await this.replan();
  }

  /** @param {string} action */
  intend(action) {
    [this.intent, this.via, this.aiming] = [action === this.intent ? null : action, [], null];
    return this.replan();
  }

  replan() {
    const query = { kind: "plans", player: this.selected, action: this.intent, via: this.via, reroll: this.table.settings.reroll };
    this.#unclear = null;
    const planning = (this.selected ? this.table.look(query) : Promise.resolve(null)).then((plans) => {
      if (planning !== this.#planning) return;
      this.plans = plans;
      this.table.refresh();
      if (plans?.may_reroll) void this.#compare(plans, { ...query, reroll: !query.reroll });
    });
    this.#planning = planning;
    return planning;
  }

  /** The second search comes after the first is shown, so that selecting stays quick. @param {Plans} plans @param {object} query */
  async #compare(plans, query) {
    /** @param {Plans} each */
    const all = (each) => [...Object.values(each.moves), ...Object.values(each.targets).flat()];
    if (!all(plans).some((plan) => plan.rolls.length)) return;
    const other = await this.table.look(query);
    const chances = new Map(other ? all(other).map((plan) => [plan.order, plan.chance]) : []);
    for (const plan of all(plans)) plan.other_chance = chances.get(plan.order);
    if (this.table.mode === this) this.table.screen.showPointed();
  }

  /** @param {Offer} offer */
  take = ({ option, order }) => (order ? this.table.order(order) : this.table.answer(option));

  /** @param {string} label @param {Offer[]} offers */
  aim(label, offers) {
    this.aiming = { label, picker: new Picker(offers, this.table.view, this.table.pitch) };
    this.table.refresh();
  }

  get #origin() {
    return this.table.view.players[this.selected ?? ""]?.at ?? null;
  }

  /** @param {string | null} square @returns {Plan | undefined} */
  #planFor(square) {
    if (!square || this.aiming || (square === this.#origin && !this.via.length)) return undefined;
    return this.plans?.targets[square]?.[0] ?? this.plans?.moves[square];
  }

  /** A click on a team-mate may be a pass, a hand-off or a change of mind. @param {string} square */
  #isUnclear(square) {
    const id = playerOn(this.table.view, square);
    return Boolean(id && teamOf(id) === this.question.team && this.plans?.targets[square] && !this.intent && !this.actor);
  }

  /** @param {string} square */
  commits(square) {
    if (this.aiming) return this.aiming.picker.settles(square) !== null;
    const id = playerOn(this.table.view, square);
    // Until the plans have come, any square but a team-mate's may turn out to be a move.
    if (!this.plans) return this.selected !== null && (!id || teamOf(id) !== this.question.team);
    return this.#planFor(square) !== undefined && !this.#isUnclear(square);
  }

  /** @param {string} square @param {boolean} aside */
  async pick(square, aside) {
    if (this.aiming) return this.#pickAimed(square);
    await this.#planning;
    const plan = this.#planFor(square);
    const id = playerOn(this.table.view, square);
    if (aside) {
      if (this.via.at(-1) === square) this.via = this.via.slice(0, -1);
      else if (plan && !id) this.via = [...this.via, square];
      return this.replan();
    }
    this.#unclear = this.#isUnclear(square) ? square : null;
    if (this.#unclear) return this.table.refresh();
    if (plan) return this.table.order(plan.order);
    // A step that is sure to fail has no route, but the coach may still want it.
    if (this.question.options.includes(square)) return this.table.answer(square);
    if (id && id !== this.selected && this.ready.includes(id)) return this.select(id);
    if (!id || id === this.selected) return this.select(null);
  }

  /** @param {string} spot */
  #pickAimed(spot) {
    const offer = this.aiming?.picker.pick(spot);
    return offer ? this.take(offer) : this.table.refresh();
  }

  /** @param {string} id */
  pickBenched(id) {
    if (!this.benched().includes(id)) return;
    if (this.aiming) return this.#pickAimed(id);
    // A first click may be only for a look at his card.
    this.aim(playerName(this.table.view, id), this.turnOffers.filter(({ option }) => option.split(/[:,]/).includes(id)));
  }

  benched() {
    const { view, pitch } = this.table;
    return (this.aiming?.picker ?? new Picker(this.turnOffers, view, pitch)).benched;
  }

  cancel() {
    if (this.aiming || this.#unclear) [this.aiming, this.#unclear] = [null, null];
    else if (!this.via.length) return this.select(null);
    else this.via = this.via.slice(0, -1);
    return this.replan();
  }

  next() {
    const { ready } = this;
    const id = ready[(ready.indexOf(this.selected ?? "") + 1) % ready.length];
    if (id) this.table.board.reveal(this.table.view.players[id].at ?? "");
    return id && this.select(id);
  }

  /** @param {string | null} pointed @returns {Decorations} */
  decorations(pointed) {
    const { plans, selected } = this;
    const origin = this.#origin;
    if (this.aiming) return { selected, shades: this.aiming.picker.shades("option"), highlight: marked(this.aiming.picker.players, "can-act") };
    if (!plans || !origin) return { selected, highlight: marked(this.ready, "can-act") };
    const to = this.#unclear ?? (this.#planFor(pointed) ? pointed : this.via.at(-1)) ?? null;
    const plan = this.#planFor(to);
    const bands = Object.entries(plans.bands).map(([square, reach]) => [square, { kind: `band-${Math.min(reach, 3)}` }]);
    const reach = Object.entries(plans.moves).flatMap(([square, { chance }]) => (square === origin ? [] : [[square, { chance }]]));
    const badges = [
      ...Object.entries(to && to in plans.targets ? {} : plans.targets).map(([square, [first]]) => [square, badgeFor(first)]),
      ...this.via.map((square, at) => [square, { text: `via ${at + 1}` }]),
    ];
    const shades = Object.fromEntries(plan?.throw ? bands : reach);
    return { selected, shades, badges: Object.fromEntries(badges), ...(plan && to && drawPlan(plan, origin, to)) };
  }

  /** @param {string} square @returns {Floater | null} */
  tip(square) {
    const { view, tapped } = this.table;
    const offer = tapped && this.aiming?.picker.settles(square);
    if (offer) return { content: named(offer.label, view), beside: [square] };
    const [plan, id] = [this.#planFor(square), playerOn(view, square)];
    // A move with no roll needs no words, unless a second tap is wanted.
    if (!plan || !this.plans || this.#unclear || !(id || plan.rolls.length || tapped)) return null;
    const heading = id && id !== this.selected ? `${this.titles[plan.action]}: ${id}` : `Move to ${square}`;
    const involved = Object.keys(drawPlan(plan, square, square).highlight ?? {}).map((each) => view.players[each].at);
    const beside = [square, this.#origin, ...plan.steps, ...involved].filter((each) => each !== null);
    return { content: forecast(heading, plan, this.plans, view), beside };
  }

  /** @returns {Floater | null} */
  card() {
    const { view, pitch } = this.table;
    const picker = this.aiming?.picker;
    if (picker?.ties.length) {
      return { content: tieButtons(picker.ties, picker.picked, view, this.take), beside: picker.picked.filter((spot) => spot in pitch.squares) };
    }
    const [square, plans] = [this.#unclear, this.plans];
    const id = playerOn(view, square);
    if (!square || !plans || !id) return null;
    const ways = plans.targets[square].map((plan) => {
      const title = this.titles[plan.action];
      const button = el("button", { onclick: () => this.table.order(plan.order) }, `${title} (${percent(plan.chance)})`);
      return el("div", { class: "way" }, forecast(`${title}: ${id}`, plan, plans, view), button);
    });
    const instead = this.ready.includes(id) && el("button", { onclick: () => this.select(id) }, "Select him instead");
    return { content: [...ways, instead], beside: [square, this.#origin ?? square] };
  }

  panel() {
    return turnPanel(this);
  }
}
