/** @import {Layout} from "./layout.js" */
/** @import {Point, View} from "./types.js" */
import { drawBall } from "./ball.js";
import { teamOf } from "./kits.js";
import { SIDE } from "./layout.js";
import { group } from "./svg.js";
import { drawToken } from "./tokens.js";

const BALL = "ball";
const IN_HAND = { x: 31, y: -30 };

/** @typedef {{element: SVGGElement, look: string, point: Point}} Piece */

/** @param {Point} point */
const translation = ({ x, y }, scale = 1) => `translate(${x}px, ${y}px) scale(${scale})`;

/** The players and the ball. Each keeps its element from view to view, so that it can glide. */
export class Pieces {
  #players = group("");
  #ball = group("");
  layer = group("", this.#players, this.#ball);
  /** @type {Map<string, Piece>} */
  #pieces = new Map();

  /** @param {Layout} layout @param {View} view @param {number} ms */
  async show(layout, view, ms) {
    for (const animation of this.layer.getAnimations({ subtree: true }))
      if (!(animation instanceof CSSAnimation)) animation.finish();
    const gone = new Set(this.#pieces.keys());
    /** @type {Animation[]} */
    const glides = [];
    /** @param {string} id @param {Point} point @param {unknown} look @param {() => Node} draw */
    const put = (id, point, look, draw) => {
      gone.delete(id);
      const frames = this.#put(id, point, JSON.stringify(look), draw);
      const element = this.#pieces.get(id)?.element;
      if (ms && frames && element) glides.push(element.animate(frames, { duration: ms, easing: "ease-in-out" }));
    };

    for (const [id, player] of Object.entries(view.players)) {
      if (!layout.has(player.at)) continue;
      const spent = player.acted && teamOf(id) === view.turn.team && view.action?.player !== id;
      put(id, layout.centre(player.at), [{ ...player, at: null }, spent, view.ball.held_by === id], () =>
        drawToken(id, player, view, spent),
      );
    }
    if (layout.has(view.ball.at)) {
      const { x, y } = layout.centre(view.ball.at);
      const state = view.ball.held_by ? "held" : view.ball_in_air ? "flying" : "loose";
      const point = state === "held" ? { x: x + IN_HAND.x, y: y + IN_HAND.y } : { x, y };
      put(BALL, point, state, () => drawBall(layout.pitch, state));
    }
    for (const id of gone) this.#remove(id, ms);
    await Promise.allSettled(glides.map((glide) => glide.finished));
  }

  /** Holds a token at a point until the next `show`. @param {string} id @param {Point} point */
  carry(id, point) {
    const element = this.#pieces.get(id)?.element;
    if (!element) return;
    if (element.nextSibling) this.#players.append(element);
    element.style.transform = translation(point, 1.25);
  }

  /**
   * @param {string} id @param {Point} point @param {string} look @param {() => Node} draw
   * @returns {Keyframe[] | null} How it gets there, if it has moved.
   */
  #put(id, point, look, draw) {
    const before = this.#pieces.get(id);
    const element = before?.element ?? (id === BALL ? this.#ball : this.#players).appendChild(group("hb-piece"));
    if (before?.look !== look) element.replaceChildren(draw());
    element.dataset.piece = id;
    element.style.transform = translation(point);
    this.#pieces.set(id, { element, look, point });
    if (!before) return [{ opacity: 0 }, { opacity: 1 }];
    const from = before.point;
    const far = Math.hypot(point.x - from.x, point.y - from.y);
    if (!far) return null;
    // Whatever goes further than a step is seen to rise.
    const rise = far > 2 * SIDE ? (id === BALL ? 1.9 : 1.25) : 1;
    const midway = { x: (from.x + point.x) / 2, y: (from.y + point.y) / 2 };
    return [translation(from), translation(midway, rise), translation(point)].map((transform) => ({ transform }));
  }

  /** @param {string} id @param {number} ms */
  #remove(id, ms) {
    const element = this.#pieces.get(id)?.element;
    this.#pieces.delete(id);
    if (!element) return;
    delete element.dataset.piece;
    if (ms) element.animate({ opacity: 0 }, ms).onfinish = () => element.remove();
    else element.remove();
  }
}
