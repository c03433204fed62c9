/** @import {Camera} from "./camera.js" */
/** @import {Point} from "./types.js" */

const SLOP = 7; // pixels that a tap may wander
const LONG_PRESS_MS = 500;
const LINE_PIXELS = 30; // for wheels that count in lines

/**
 * What gestures mean. Points are the screen's.
 * @typedef {object} Hands
 * @property {(point: Point | null) => void} hover
 * @property {(point: Point, how: {shift: boolean, alt: boolean, touch: boolean}) => void} tap
 * @property {(point: Point) => boolean} grab Whether there is a token to drag.
 * @property {(point: Point) => void} carry
 * @property {(point: Point | null) => void} release Null puts the token back.
 */

/** @param {MouseEvent} event */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/** @param {Point} one @param {Point} other */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** Tells taps, long presses, drags, pans and pinches apart.
 * @param {HTMLElement} frame @param {Camera} camera @param {Hands} hands */
export function watchGestures(frame, camera, hands) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {"none" | "press" | "pan" | "carry"} */
  let gesture = "none";
  let start = { x: 0, y: 0 };
  let timer = 0;

  frame.addEventListener("pointerdown", (event) => {
    frame.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    clearTimeout(timer);
    if (gesture === "carry") hands.release(null);
    gesture = pointers.size > 1 || event.button === 1 ? "pan" : "press";
    start = pointOf(event);
    if (event.pointerType === "mouse") return;
    timer = setTimeout(() => {
      if (gesture !== "press") return;
      gesture = "none";
      hands.tap(start, { shift: false, alt: true, touch: true });
    }, LONG_PRESS_MS);
  });

  frame.addEventListener("pointermove", (event) => {
    const [last, point] = [pointers.get(event.pointerId), pointOf(event)];
    if (!last) return hands.hover(point);
    if (gesture === "press") {
      if (distance(start, point) < SLOP) return;
      gesture = event.buttons === 1 && hands.grab(start) ? "carry" : "pan";
    }
    pointers.set(event.pointerId, point);
    if (gesture === "carry") hands.carry(point);
    if (gesture !== "pan") return;
    const other = [...pointers.values()].find((each) => each !== point);
    if (other) camera.zoom(distance(other, point) / (distance(other, last) || 1), other);
    else camera.pan(point.x - last.x, point.y - last.y);
  });

  /** @param {PointerEvent} event */
  function lift(event) {
    if (!pointers.delete(event.pointerId) || pointers.size) return;
    const [ended, meant] = [gesture, event.type === "pointerup"];
    gesture = "none";
    if (ended === "carry") hands.release(meant ? pointOf(event) : null);
    if (ended === "press" && meant) {
      hands.tap(start, { shift: event.shiftKey, alt: event.button === 2, touch: event.pointerType === "touch" });
    }
  }
  frame.addEventListener("pointerup", lift);
  frame.addEventListener("pointercancel", lift);
  frame.addEventListener("pointerleave", (event) => event.pointerType === "touch" || hands.hover(null));
  frame.addEventListener("contextmenu", (event) => event.preventDefault());

  frame.addEventListener(
    "wheel",
    (event) => {
      const before = camera.scale;
      const pixels = event.deltaY * (event.deltaMode ? LINE_PIXELS : 1);
      // A touchpad's pinch comes as small steps of the wheel with Ctrl held.
      camera.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), pointOf(event));
      // With no further to zoom out, the wheel scrolls the page.
      if (event.ctrlKey || pixels < 0 || camera.scale !== before) event.preventDefault();
    },
    { passive: false },
  );
}
