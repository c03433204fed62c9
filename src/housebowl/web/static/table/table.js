/** The table: it takes each state from the server, plays it out, and hands the question to a mode. */

/** @import {Connection} from "./connection.js" */
/** @import {Mode, Pitch, Remark, State, View} from "./types.js" */
import { Board } from "../pitch/board.js";
import { wordsOf } from "../site/api.js";
import { byId, download } from "../site/dom.js";
import { recall } from "../site/memory.js";
import { Choosing } from "./choosing.js";
import { Moving } from "./moving.js";
import { Placing } from "./placing.js";
import { Playback } from "./playback.js";
import { Screen } from "./screen.js";
import { curtain, following, result, waiting } from "./watching.js";

export class Table {
  settings = { zones: false, reroll: false, follow: true, notation: false, ...recall("table", {}) };
  /** All that has been told. @type {Remark[]} */
  remarks = [];
  /** @type {Mode} */
  mode = { panel: () => null };
  /** Whether a square has had the first of its two taps. */
  tapped = false;
  /** Who has a shared screen to himself. @type {string | null} */
  alone = null;
  /** Whether the board is behind the match, or a change is on its way to the server. */
  busy = false;
  /** Whether frames have been played, and no question has been put since. */
  #behind = false;
  #connection;
  #playback;
  #showing = Promise.resolve();
  #latest;

  /** @param {string} token @param {Connection} connection @param {State} state @param {Pitch} pitch */
  constructor(token, connection, state, pitch) {
    this.token = token;
    this.#connection = connection;
    this.state = this.#latest = state;
    this.pitch = pitch;
    /** The position as it is drawn. @type {View} */
    this.view = state.view;
    this.board = new Board(byId("board"), pitch);
    this.#playback = new Playback(this.board);
    this.screen = new Screen(this);
    this.remarks = state.remarks;
    this.#ask();
  }

  get narrow() {
    return matchMedia("(max-width: 899px)").matches;
  }

  /** Whether several people are looking at this screen. */
  get shared() {
    return this.state.mine.filter((team) => !this.state.coaches[team].bot).length > 1;
  }

  /** Whether the state holds secrets that must stay off the screen. */
  get covered() {
    return this.shared && !this.state.view.over && this.alone !== this.state.viewer;
  }

  /** @param {State} state */
  receive(state) {
    this.#latest = state;
    this.#showing = this.#showing.then(() => this.#show(state)).catch(reportError);
  }

  /** @param {State} state */
  async #show(state) {
    const moved = state.step !== this.state.step || !state.question !== !this.state.question;
    const told = this.remarks.length;
    this.remarks = [...this.remarks.slice(0, state.remarks_from), ...state.remarks];
    if (moved) {
      if (state.viewer !== this.alone || !state.question?.secret) this.#cover();
      await this.#play(state, told);
    }
    this.state = state;
    if (state !== this.#latest && this.#latest.step !== state.step) this.view = this.#visible();
    else if (moved || this.#behind) this.#ask();
    else this.screen.showSeats();
  }

  /** @param {State} state @param {number} told */
  async #play({ frames, mine, coaches }, told) {
    /** @param {Remark} remark */
    const isOwn = ({ team }) => mine.includes(team) && !coaches[team].bot;
    const fresh = this.remarks.slice(told).filter((remark) => remark.kind === "choice");
    const watched = fresh.some((remark) => !isOwn(remark));
    this.#behind = true;
    this.#setBusy(true);
    if (!this.settings.follow && fresh.some(({ team }) => coaches[team]?.bot)) this.#playback.skip();
    this.mode = watched ? following(this) : { panel: () => null };
    this.screen.showMode(watched);
    await this.#playback.play(
      { from: this.view, told, frames, remarks: this.remarks, isOwn },
      (view, told) => {
        this.view = view;
        this.screen.showPosition(told);
      },
      (remark) => this.screen.announce(remark),
    );
  }

  #cover() {
    this.alone = null;
    this.view = { ...this.view, ...(this.covered && this.state.public) };
  }

  #visible() {
    return { ...this.state.view, ...(this.covered && this.state.public) };
  }

  #ask() {
    const { question, view, waiting_for, coaches } = this.state;
    // A skip lasts for as long as bots go on playing.
    if (!waiting_for || !coaches[waiting_for].bot) this.#playback.skipping = false;
    this.view = this.#visible();
    this.tapped = this.#behind = false;
    if (!question) this.mode = view.over ? result(this) : waiting(this);
    else if (question.secret && this.covered) this.mode = curtain(this, question.team);
    else if (question.actions) this.mode = new Moving(this, question, question.actions);
    else if (question.form === "who") this.mode = new Placing(this, question);
    else this.mode = new Choosing(this, question);
    if (question?.square) this.board.reveal(question.square);
    else if (this.mode instanceof Moving) this.board.revealNearest(this.mode.ready.flatMap((id) => view.players[id].at ?? []));
    this.#setBusy(false);
    this.refresh();
    this.screen.showNotation();
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.busy = busy;
    const { dataset } = byId("table");
    Object.assign(dataset, { step: this.state.step, asking: busy ? "" : (this.state.question?.kind ?? "") });
    byId("table").ariaBusy = String(busy);
  }

  /** Draws everything again, as the mode now has it. */
  refresh() {
    if (this.#behind) return;
    this.view = this.mode.draft?.(this.#visible()) ?? this.#visible();
    void this.board.animate(this.view, { ms: 120 });
    this.screen.showPosition(this.remarks.length);
    this.screen.showMode(true);
  }

  skip() {
    const { waiting_for, coaches } = this.state;
    if (this.#behind || (waiting_for && coaches[waiting_for].bot)) this.#playback.skip();
  }

  /** Gives a shared screen to one coach, or with null back to all. @param {string | null} team */
  uncover(team) {
    this.alone = team;
    this.#ask();
  }

  /** @param {string} verb @param {object} [body] @returns {Promise<State | null>} null if it was refused */
  async send(verb, body = {}) {
    const stepless = verb === "concede" || verb === "hand-over";
    if (this.busy && !stepless) return null;
    this.#setBusy(true);
    this.screen.tell("");
    try {
      const state = await this.#connection.send(verb, stepless ? body : { ...body, step: this.state.step });
      await this.#showing;
      return state;
    } catch (error) {
      this.screen.tell(wordsOf(error));
      return null;
    } finally {
      if (!this.#behind) this.#setBusy(false);
    }
  }

  /**
   * Gives an option, and then another if the same team is offered it at once.
   * @param {string} option @param {string} [then]
   * @returns {Promise<Mode | null>} the mode that follows
   */
  async answer(option, then) {
    const team = this.state.question?.team;
    const state = await this.send("answer", { option });
    const next = state?.step === this.state.step ? state.question : null;
    if (then && next?.team === team && next?.options.includes(then)) return this.answer(then);
    return state && this.mode;
  }

  /** @param {string} text */
  order(text) {
    return this.send("order", { text });
  }

  /** @param {object} query @returns {Promise<any>} null if there is no answer */
  look(query) {
    return this.#connection.look(this.state.step, query).catch((error) => {
      this.screen.tell(wordsOf(error));
      return null;
    });
  }

  /** @returns {Promise<string | null>} */
  log() {
    return this.#connection.log().catch((error) => {
      this.screen.tell(wordsOf(error));
      return null;
    });
  }

  async downloadLog() {
    const text = await this.log();
    if (text !== null) download(`housebowl-${this.state.id}.log`, text);
  }
}
