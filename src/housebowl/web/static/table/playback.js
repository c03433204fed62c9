/** Plays what has happened on the board, a frame at a time. */

/** @import {Board} from "../pitch/board.js" */
/** @import {Frame, Remark, View} from "./types.js" */
import { capitalised } from "../site/words.js";
import { readingOf, verdictOf } from "./log.js";

/** In milliseconds. A coach knows what he has just ordered, so his own play is quicker. */
const PACES = { own: { step: 75, roll: 160, news: 450 }, watched: { step: 130, roll: 480, news: 800 } };
/** These are announced even if the play is skipped. */
const UPSETS = ["turnover", "touchdown"];
const NEWS = ["turn", "kickoff-event", ...UPSETS];

/** A touchdown also ends the turn, but it is the greater news. @param {Remark[]} remarks @param {string[]} names */
function headline(remarks, names) {
  const news = remarks.filter(({ kind, name }) => kind === "report" && names.includes(name));
  return news.findLast(({ name }) => name === "touchdown") ?? news.at(-1);
}

/**
 * A copy of a view with a frame's changes.
 * @template {object} Shape
 * @param {Shape} view
 * @param {object} changes
 * @returns {Shape}
 */
export function changed(view, changes) {
  const copy = /** @type {Record<string, any>} */ ({ ...view });
  for (const [key, value] of Object.entries(changes)) {
    const nested = value && typeof value === "object" && !Array.isArray(value) && copy[key];
    copy[key] = nested ? changed(copy[key], value) : value;
  }
  return /** @type {Shape} */ (copy);
}

/** @param {View} view */
const placesIn = (view) => [view.ball.at, ...Object.values(view.players).map((player) => player.at)].join();

/** Floats a roll's result over its square. @param {Board} board @param {Remark} remark @returns {boolean} whether it did */
export function flash(board, { dice, square }) {
  if (!dice || !square || dice.block_faces) return Boolean(dice?.block_faces);
  board.flash(square, `${capitalised(dice.title)} ${readingOf(dice)}${dice.outcome && `: ${dice.outcome}`}`, verdictOf(dice));
  return true;
}

export class Playback {
  skipping = false;
  #board;
  #wake = () => {};

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  skip() {
    this.skipping = true;
    this.#wake();
  }

  /**
   * @param {object} film
   * @param {View} film.from
   * @param {number} film.told how many remarks have been shown
   * @param {Frame[]} film.frames
   * @param {Remark[]} film.remarks
   * @param {(remark: Remark) => boolean} film.isOwn
   * @param {(view: View, told: number) => void} show draws all but the board
   * @param {(remark: Remark) => void} announce
   */
  async play({ from, told, frames, remarks, isOwn }, show, announce) {
    let view = from;
    let pace = PACES.own;
    const still = document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const frame of frames) {
      if (this.skipping || still) break;
      const fresh = remarks.slice(told, frame.told);
      const chosen = fresh.findLast((remark) => remark.kind === "choice");
      if (chosen) pace = isOwn(chosen) ? PACES.own : PACES.watched;
      const before = view;
      view = withKnownPlayers(changed(view, frame.changes), from);
      told = frame.told;
      show(view, told);
      const rolled = fresh.filter((remark) => flash(this.#board, remark)).length > 0;
      const news = headline(fresh, NEWS);
      if (news) announce(news);
      const at = view.players[view.action?.player ?? ""]?.at ?? view.ball.at;
      const moved = placesIn(before) !== placesIn(view);
      if (at && moved) this.#board.reveal(at);
      await this.#board.animate(view, { ms: moved ? pace.step : 0 });
      if (frame !== frames.at(-1) && (news || rolled)) await this.#pause(news ? pace.news : pace.roll);
    }
    const missed = headline(remarks.slice(told), UPSETS);
    if (missed) announce(missed);
  }

  /** @param {number} ms */
  #pause(ms) {
    return new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, this.skipping ? 0 : ms);
    });
  }
}

/** A frame tells too little of a newcomer to draw him, so he waits for the whole view. @param {View} view @param {View} known */
function withKnownPlayers(view, known) {
  return { ...view, players: Object.fromEntries(Object.keys(known.players).map((id) => [id, view.players[id]])) };
}
