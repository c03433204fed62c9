/** @import {Box, Point} from "./types.js" */
import { SIDE } from "./layout.js";

const LARGEST_SQUARE = 110; // pixels

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** Which part of the drawing fills the frame. */
export class Camera {
  #frame;
  #moved;
  #world = { x: 0, y: 0, width: 1, height: 1 };
  #size = { width: 1, height: 1 };
  #centre = { x: 0, y: 0 };
  #zoom = 1;

  /** @param {HTMLElement} frame @param {(seen: Box) => void} moved */
  constructor(frame, moved) {
    this.#frame = frame;
    this.#moved = moved;
  }

  /** Pixels to a drawing unit. */
  get scale() {
    return this.#zoom * this.#fittingScale;
  }

  get #fittingScale() {
    return Math.min(this.#size.width / this.#world.width, this.#size.height / this.#world.height);
  }

  /** What is seen with no zoom. @returns {Box} */
  get whole() {
    const world = this.#world;
    const [width, height] = [this.#size.width / this.#fittingScale, this.#size.height / this.#fittingScale];
    return { x: world.x + (world.width - width) / 2, y: world.y + (world.height - height) / 2, width, height };
  }

  /** @returns {Box} */
  get #seen() {
    const [width, height] = [this.#size.width / this.scale, this.#size.height / this.scale];
    return { x: this.#centre.x - width / 2, y: this.#centre.y - height / 2, width, height };
  }

  /** Call it when the frame's size or the drawing's changes. @param {Box} world */
  frame(world) {
    this.#world = world;
    this.#size = { width: this.#frame.clientWidth || 1, height: this.#frame.clientHeight || 1 };
    this.#lookAt(this.#centre);
  }

  fit() {
    this.#zoom = 1;
    this.#lookAt(this.#centre);
  }

  /** @param {number} factor @param {Point} [client] The point of the screen that stays still. */
  zoom(factor, client) {
    const still = client ? this.fromClient(client) : this.#centre;
    const most = Math.max(1, LARGEST_SQUARE / (this.#fittingScale * SIDE));
    const before = this.#zoom;
    this.#zoom = clamp(before * factor, 1, most);
    const kept = before / this.#zoom;
    this.#lookAt({ x: still.x + (this.#centre.x - still.x) * kept, y: still.y + (this.#centre.y - still.y) * kept });
  }

  /** @param {number} dx @param {number} dy In pixels. */
  pan(dx, dy) {
    this.#lookAt({ x: this.#centre.x - dx / this.scale, y: this.#centre.y - dy / this.scale });
  }

  /** Pans no further than it takes to show a point and the squares round it. @param {Point} point */
  reveal({ x, y }) {
    const { width, height } = this.#seen;
    const [across, down] = [width, height].map((length) => Math.max(length / 2 - 2 * SIDE, 0));
    this.#lookAt({ x: clamp(this.#centre.x, x - across, x + across), y: clamp(this.#centre.y, y - down, y + down) });
  }

  /** @param {Point} client @returns {Point} */
  fromClient({ x, y }) {
    const [frame, seen] = [this.#frame.getBoundingClientRect(), this.#seen];
    return { x: seen.x + (x - frame.x) / this.scale, y: seen.y + (y - frame.y) / this.scale };
  }

  /** @param {Point} point @returns {Point} */
  toClient({ x, y }) {
    const [frame, seen] = [this.#frame.getBoundingClientRect(), this.#seen];
    return { x: frame.x + (x - seen.x) * this.scale, y: frame.y + (y - seen.y) * this.scale };
  }

  /** @param {Point} point */
  #lookAt({ x, y }) {
    const [world, seen] = [this.#world, this.#seen];
    const [midX, midY] = [world.x + world.width / 2, world.y + world.height / 2];
    const [playX, playY] = [world.width - seen.width, world.height - seen.height].map((spare) =>
      Math.max(spare / 2, 0),
    );
    this.#centre = { x: clamp(x, midX - playX, midX + playX), y: clamp(y, midY - playY, midY + playY) };
    this.#moved(this.#seen);
  }
}
