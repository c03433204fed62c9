/** @import {Frame, Pitch, Remark, Skills, View} from "../table/types.js" */
import { changed } from "../table/playback.js";

/** @typedef {{pitch: Pitch, skills: Skills, remarks: Remark[], frames: Frame[]}} Film */
/** @typedef {{view: View, told: number, fresh: Remark[]}} Moment */

/** @param {Moment | undefined} moment @param {string} name */
const tellsOf = (moment, name) => moment?.fresh.some((remark) => remark.name === name) ?? false;

/** Every moment of a match, and the places to stop at. */
export class Timeline {
  /** @type {Moment[]} */
  moments = [];

  /** @param {Film} film */
  constructor({ frames, remarks }) {
    let view = /** @type {View} */ ({});
    for (const { told, changes } of frames) {
      view = changed(view, changes);
      const last = this.moments.at(-1);
      // A change with nothing to tell, such as the end of an action, belongs to the moment before.
      if (last && told === last.told) last.view = view;
      else this.moments.push({ view, told, fresh: remarks.slice(last?.told ?? 0, told) });
    }
  }

  get last() {
    return this.moments.length - 1;
  }

  /** An action is shown once it is done, and a turn as it starts. @param {number} index @param {string} unit */
  #isStop(index, unit) {
    if (unit === "event" || tellsOf(this.moments[index], "turn")) return true;
    return unit === "action" && (tellsOf(this.moments[index + 1], "action") || tellsOf(this.moments[index], "touchdown"));
  }

  /** @param {number} from @param {string} unit `event`, `action` or `turn` @param {number} way 1 or -1 */
  next(from, unit, way) {
    let index = from + way;
    while (index > 0 && index < this.last && !this.#isStop(index, unit)) index += way;
    return Math.min(Math.max(index, 0), this.last);
  }

  /** Where each turn starts and each team scores, whatever the variant calls a score. */
  get landmarks() {
    return this.moments.flatMap(({ view }, index) => {
      const before = this.moments[index - 1]?.view ?? view;
      const scorer = Object.keys(view.teams).find((key) => view.teams[key].score > before.teams[key].score);
      if (scorer) return [{ index, team: scorer, score: true }];
      return tellsOf(this.moments[index], "turn") ? [{ index, team: view.turn.team, score: false }] : [];
    });
  }
}
