/** @import {Film} from "./timeline.js" */
import { Board } from "../pitch/board.js";
import { featureNotes, playerCard } from "../table/card.js";
import { showDugouts } from "../table/dugouts.js";
import { Log } from "../table/log.js";
import { flash } from "../table/playback.js";
import { showConditions, showScoreboard } from "../table/scoreboard.js";
import { playerOn, teamName } from "../table/words.js";
import { byId, el, fill } from "./dom.js";
import { Timeline } from "./timeline.js";

/** In milliseconds, at normal speed. */
const [GLIDE, STEP, ROLL] = [160, 220, 750];
/** @type {Record<string, [string, number]>} */
const KEYS = { ArrowLeft: ["event", -1], ArrowRight: ["event", 1], PageUp: ["turn", -1], PageDown: ["turn", 1] };

/** The log's last line is what the board shows. */
function showLatest() {
  byId("log").scrollTop = byId("log").scrollHeight;
}
new ResizeObserver(showLatest).observe(byId("log"));

/** Shows a film in the replay page's frame, until it is closed. */
export class Viewer {
  #film;
  #timeline;
  #board;
  #log;
  #scrub = byId("scrub", HTMLInputElement);
  #closing = new AbortController();
  #index = 0;
  #timer = 0;
  /** The player or square that the coach has picked. @type {{player?: string, square?: string}} */
  #picked = {};

  /** @param {Film} film */
  constructor(film) {
    this.#film = film;
    this.#timeline = new Timeline(film);
    this.#board = new Board(byId("board"), film.pitch);
    this.#log = new Log(byId("log"));
    this.#scrub.max = String(this.#timeline.last);
    this.#drawMarks();
    this.#listen();
    this.seek(0);
  }

  close() {
    this.#pause();
    this.#closing.abort();
    for (const id of ["board", "log"]) fill(byId(id));
  }

  /** @param {number} index Infinity for the end */
  seek(index) {
    this.#pause();
    this.#show(Math.min(index, this.#timeline.last));
  }

  #drawMarks() {
    const { landmarks, last, moments } = this.#timeline;
    const marks = landmarks.map(({ index, team, score }) => {
      const words = `${teamName(moments[index].view, team)} scores`;
      const mark = score ? el("button", { title: words, "aria-label": words, onclick: () => this.seek(index) }) : el("i");
      mark.dataset.team = team;
      mark.style.left = `${(100 * index) / Math.max(last, 1)}%`;
      return mark;
    });
    fill(byId("marks"), marks);
  }

  #listen() {
    const options = { signal: this.#closing.signal };
    for (const button of byId("viewer").querySelectorAll("button")) {
      const { unit, way } = button.dataset;
      if (unit) button.addEventListener("click", () => this.#step(unit, Number(way)), options);
    }
    this.#scrub.addEventListener("input", () => this.seek(this.#scrub.valueAsNumber), options);
    byId("play").addEventListener("click", () => this.#toggle(), options);
    byId("dugouts").addEventListener("click", ({ target }) => this.#pickBenched(target), options);
    document.addEventListener("keydown", (event) => this.#press(event) && event.preventDefault(), options);
    this.#board.on("pick", ({ square }) => {
      this.#picked = { player: playerOn(this.#timeline.moments[this.#index].view, square), square };
      this.#inspect();
    });
  }

  /** @param {EventTarget | null} target */
  #pickBenched(target) {
    const player = target instanceof Element && target.closest("[data-player]")?.getAttribute("data-player");
    this.#picked = player ? { player } : {};
    this.#inspect();
  }

  /** @param {KeyboardEvent} event @returns {boolean} whether the key is the viewer's */
  #press({ key, shiftKey, ctrlKey, metaKey, altKey, target }) {
    const within = (/** @type {string} */ selector) => target instanceof Element && target.closest(selector);
    if (ctrlKey || metaKey || altKey || within("select")) return false;
    if (key in KEYS) this.#step(shiftKey && KEYS[key][0] === "event" ? "action" : KEYS[key][0], KEYS[key][1]);
    else if (key === "Home" || key === "End") this.seek(key === "Home" ? 0 : Infinity);
    else if (key === " " && !within("button, summary")) this.#toggle();
    else return false;
    return true;
  }

  /** @param {string} unit @param {number} way */
  #step(unit, way) {
    this.seek(this.#timeline.next(this.#index, unit, way));
  }

  #toggle() {
    if (this.#timer) return this.#pause();
    if (this.#index === this.#timeline.last) this.#show(0);
    fill(byId("play"), "Pause");
    this.#advance();
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    fill(byId("play"), "Play");
  }

  #advance() {
    if (this.#index === this.#timeline.last) return this.#pause();
    const speed = Number(byId("speed", HTMLSelectElement).value);
    this.#show(this.#index + 1, speed);
    const quick = this.#timeline.moments[this.#index].fresh.every((remark) => remark.kind === "choice");
    this.#timer = setTimeout(() => this.#advance(), (quick ? STEP : ROLL) / speed);
  }

  /** @param {number} index @param {number} [speed] */
  #show(index, speed = 1) {
    const { pitch, remarks, skills } = this.#film;
    const { view, told, fresh } = this.#timeline.moments[index];
    const stride = index - this.#index;
    this.#index = index;
    void this.#board.animate(view, { ms: Math.abs(stride) === 1 ? GLIDE / speed : 0 });
    if (stride === 1) for (const remark of fresh) flash(this.#board, remark);
    const focus = view.players[view.action?.player ?? ""]?.at ?? view.ball.at;
    if (focus) this.#board.reveal(focus);
    showScoreboard(byId("scoreboard"), view);
    showConditions(byId("conditions"), view, pitch);
    showDugouts(byId("dugouts"), view);
    this.#inspect();
    this.#log.show(remarks.slice(0, told), view, skills);
    showLatest();
    this.#scrub.value = String(index);
    this.#scrub.ariaValueText = view.over ? "Full time" : `Half ${view.turn.half}, turn ${view.turn.number}. ${fresh.at(-1)?.text ?? ""}`;
  }

  #inspect() {
    const { view } = this.#timeline.moments[this.#index];
    const { player = "", square = null } = this.#picked;
    const known = player in view.players;
    this.#board.decorate({ selected: known ? player : null });
    fill(byId("card"), featureNotes(view, square), known && playerCard(view, player, this.#film.skills));
  }
}
