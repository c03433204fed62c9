/** Picks among options by the squares and players that they name, such as `H4,spiked` or `jump:O8,P8`. */

/** @import {Offer, Pitch, Question, View} from "./types.js" */
import { playerOn } from "./words.js";

/** @param {Question} question @returns {Offer[]} */
export const offersOf = ({ options, labels }) => options.map((option, at) => ({ option, label: labels[at] }));

/**
 * What must be picked for an option, in order: squares, and the ids of players who are off the pitch.
 * @param {string} option @param {View} view @param {Pitch} pitch
 */
export function spotsOf(option, view, pitch) {
  return option.split(/[:,]/).flatMap((part) => {
    if (Object.hasOwn(view.players, part)) return [view.players[part].at ?? part];
    return Object.hasOwn(pitch.squares, part) ? [part] : [];
  });
}

export class Picker {
  /** @type {string[]} */
  picked = [];
  #entries;
  #view;
  #pitch;

  /** @param {Offer[]} offers Those that name no spot are left out. @param {View} view @param {Pitch} pitch */
  constructor(offers, view, pitch) {
    this.#view = view;
    this.#pitch = pitch;
    this.#entries = offers.map((offer) => ({ offer, spots: spotsOf(offer.option, view, pitch) })).filter(({ spots }) => spots.length);
  }

  get offers() {
    return this.#entries.map(({ offer }) => offer);
  }

  /** @param {string[]} picked */
  #after(picked) {
    return this.#entries.filter(({ spots }) => picked.every((spot, at) => spots[at] === spot));
  }

  /** The spots that may be picked next. */
  get open() {
    return [...new Set(this.#after(this.picked).flatMap(({ spots }) => spots[this.picked.length] ?? []))];
  }

  /** Those off the pitch who may be picked next. */
  get benched() {
    return this.open.filter((spot) => spot in this.#view.players);
  }

  /** Those on the pitch who may be picked next, if there is no empty square to pick. */
  get players() {
    const squares = this.open.filter((spot) => spot in this.#pitch.squares);
    const players = squares.flatMap((square) => playerOn(this.#view, square) ?? []);
    return players.length === squares.length ? players : [];
  }

  /** What is to be picked next, in words. */
  get wanted() {
    if (this.benched.length) return "a marked player in the dugout";
    return `${this.picked.length ? "the next" : "a"} marked ${this.players.length ? "player" : "square"}`;
  }

  /** The options whose spots have all been picked, which only a button can tell apart. */
  get ties() {
    return this.#after(this.picked).flatMap(({ offer, spots }) => (spots.length === this.picked.length ? [offer] : []));
  }

  /** A spot that does not go on from the others starts afresh. @param {string} spot */
  #with(spot) {
    return [[...this.picked, spot], [spot]].find((picked) => this.#after(picked).length) ?? [];
  }

  /** The option that picking the spot would settle on. @param {string} spot */
  settles(spot) {
    const picked = this.#with(spot);
    const [only, ...others] = this.#after(picked);
    return only && !others.length && only.spots.length === picked.length ? only.offer : null;
  }

  /** @param {string} spot @returns {Offer | null} the option, once it is settled */
  pick(spot) {
    const offer = this.settles(spot);
    this.picked = offer ? [] : this.#with(spot);
    return offer;
  }

  /** @param {string} kind */
  shades(kind) {
    /** @param {string[]} spots @param {string} kind */
    const shaded = (spots, kind) => spots.filter((spot) => spot in this.#pitch.squares).map((spot) => [spot, { kind }]);
    return Object.fromEntries([...shaded(this.open, kind), ...shaded(this.picked, "target")]);
  }
}
