/** @import {BoardEvents, Box, Decorations, Pitch, Point, View} from "./types.js" */
import { Camera } from "./camera.js";
import { describeSquare, playerAt } from "./describe.js";
import { drawFeatures } from "./features.js";
import { watchGestures } from "./gestures.js";
import { Layout, SIDE } from "./layout.js";
import { describeDecorations, drawMarkers, drawShades, squareFrame } from "./overlays.js";
import { Pieces } from "./pieces.js";
import { Rulers } from "./rulers.js";
import { drawScenery, lookOf, sittersOf, worldOf } from "./scenery/index.js";
import { Stage } from "./stage.js";
import { group, groupAt, plate, plateWidth, slug } from "./svg.js";

const FLASH_MS = 1400;
const ZOOM_STEP = 1.3;
const SMALL_SQUARE = 30; // pixels; below it, fine print is hidden
const PICTURE_HEIGHT = 220; // pixels; a smaller board is for looking at, so it keeps all its scenery
const WORTH_TURNING = 1.1; // how much larger the squares must get

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {string} name */
function part(name) {
  const element = document.createElement("div");
  element.className = name;
  return element;
}

/** A pitch that draws what it is told, and tells what is done to it. It knows no rules, and fills its container. */
export class Board {
  /** Whether a player's token may be dragged. @type {(playerId: string) => boolean} */
  draggable = () => false;

  #pitch;
  #layout;
  #camera;
  #frame = part("hb-board");
  #weather = part("hb-weather");
  #announcer = part("hb-announcer");
  #events = new EventTarget();
  #pieces = new Pieces();
  #rulers = new Rulers();
  #scenery = group("");
  #features = group("");
  #shades = group("");
  #markers = group("");
  #pointer = group("");
  #flashes = group("");
  /** @type {View | null} */
  #view = null;
  /** @type {Decorations} */
  #decorations = {};
  /** The square under the mouse or the keyboard's cursor. @type {string | null} */
  #pointed = null;
  /** @type {{id: string, from: string} | null} */
  #carried = null;
  /** What each layer was last drawn from. @type {Map<Element, string>} */
  #drawn = new Map();

  /** @param {HTMLElement} container @param {Pitch} pitch */
  constructor(container, pitch) {
    this.#pitch = pitch;
    this.#layout = new Layout(pitch, false);
    const stage = new Stage([
      [this.#scenery],
      [this.#shades],
      [this.#features, this.#pieces.layer],
      [this.#markers, this.#pointer, this.#flashes],
    ]);
    const [ground, ...above] = stage.sheets;
    const frame = this.#frame;
    frame.append(ground, this.#weather, ...above, this.#rulers.sheet, this.#announcer);
    frame.classList.add(`hb-look-${lookOf(pitch)}`);
    frame.tabIndex = 0;
    frame.role = "application";
    frame.ariaLabel = "The pitch. Arrow keys move the cursor, Enter picks a square, plus and minus zoom.";
    this.#announcer.ariaLive = "polite";
    container.append(frame);

    this.#camera = new Camera(frame, (seen) => {
      stage.follow(this.#camera.whole, seen, this.#camera.scale);
      this.#rulers.follow(seen, this.#camera.scale);
      frame.classList.toggle("hb-small", this.#camera.scale * SIDE < SMALL_SQUARE);
    });
    this.#listen();
    this.#resize();
    new ResizeObserver(() => this.#resize()).observe(frame);
  }

  /** @param {View} view */
  show(view) {
    void this.animate(view, { ms: 0 });
  }

  /** Glides from what is shown to a new view. @param {View} view @param {{ms?: number}} [options] */
  async animate(view, { ms = 180 } = {}) {
    this.#view = view;
    this.#weather.dataset.weather = view.weather;
    this.#redraw();
    const still = document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
    await this.#pieces.show(this.#layout, view, still ? 0 : ms);
  }

  /** Replaces all overlays. @param {Decorations} decorations */
  decorate(decorations = {}) {
    this.#decorations = decorations;
    this.#overlay();
  }

  /** @template {keyof BoardEvents} Name @param {Name} name @param {(event: BoardEvents[Name]) => unknown} listener */
  on(name, listener) {
    this.#events.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /** @param {number} clientX @param {number} clientY */
  squareAt(clientX, clientY) {
    const { left, right, top, bottom } = this.#frame.getBoundingClientRect();
    if (clientX < left || clientX > right || clientY < top || clientY > bottom) return null;
    return this.#layout.squareAt(this.#camera.fromClient({ x: clientX, y: clientY }));
  }

  /** A square's place on the screen; for one that is not on the pitch, the whole board's. @param {string} square */
  rectOf(square) {
    if (!this.#layout.has(square)) return this.#frame.getBoundingClientRect();
    const { x, y } = this.#camera.toClient(this.#layout.centre(square));
    const side = this.#camera.scale * SIDE;
    return new DOMRect(x - side / 2, y - side / 2, side, side);
  }

  /** Pans a square into view. @param {string} square */
  reveal(square) {
    if (this.#layout.has(square)) this.#camera.reveal(this.#layout.centre(square));
  }

  /** Pans to the nearest of some squares, unless one of them is in view. @param {string[]} squares */
  revealNearest(squares) {
    const frame = this.#frame.getBoundingClientRect();
    /** @param {string} square */
    const beyond = (square) => {
      const { left, right, top, bottom } = this.rectOf(square);
      return Math.hypot(Math.max(frame.left - left, right - frame.right, 0), Math.max(frame.top - top, bottom - frame.bottom, 0));
    };
    const [nearest] = squares.toSorted((one, other) => beyond(one) - beyond(other));
    if (nearest && beyond(nearest) > 0) this.reveal(nearest);
  }

  /** @param {number} factor */
  zoom(factor) {
    this.#camera.zoom(factor);
  }

  fit() {
    this.#camera.fit();
  }

  /** Floats a few words over a square. @param {string} square @param {string} words @param {string} [kind] */
  flash(square, words, kind = "plain") {
    if (!this.#layout.has(square)) return;
    const { x, y } = this.#layout.centre(square);
    const size = Math.max(38, 13 / this.#camera.scale);
    const below = this.#flashes.querySelectorAll(`[data-square="${square}"]`).length;
    const label = group("hb-flash", plate(`hb-kind-${slug(kind)}`, words, size));
    const half = plateWidth(words, size) / 2;
    const inside = Math.max(half, Math.min(x, this.#layout.width - half));
    const flash = groupAt({ x: inside, y: Math.max(y - SIDE * 0.7, 0) + below * size * 1.4 }, "", label);
    flash.dataset.square = square;
    this.#flashes.append(flash);
    setTimeout(() => flash.remove(), FLASH_MS);
  }

  /** @template {keyof BoardEvents} Name @param {Name} name @param {BoardEvents[Name]} detail */
  #emit(name, detail) {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }

  #resize() {
    const { clientWidth, clientHeight } = this.#frame;
    const scaleFor = (/** @type {Box} */ { width, height }) => Math.min(clientWidth / width, clientHeight / height);
    const [flat, turned] = [false, true].map((turn) => new Layout(this.#pitch, turn));
    const layout = scaleFor(worldOf(turned, true)) > scaleFor(worldOf(flat, true)) * WORTH_TURNING ? turned : flat;
    if (layout.turned !== this.#layout.turned) this.#pointAt(null);
    this.#layout = layout;
    this.#rulers.draw(layout);
    const picture = clientHeight < PICTURE_HEIGHT;
    this.#frame.classList.toggle("hb-picture", picture);
    this.#camera.frame(worldOf(layout, !picture && scaleFor(worldOf(layout, false)) * SIDE < SMALL_SQUARE));
    if (this.#view) this.show(this.#view);
    else this.#redraw();
  }

  /** Draws a layer again if what it shows has changed.
   * @param {Element} layer @param {unknown} source @param {() => Node} draw */
  #update(layer, source, draw) {
    const key = JSON.stringify([this.#layout.turned, source]);
    if (this.#drawn.get(layer) === key) return;
    this.#drawn.set(layer, key);
    layer.replaceChildren(draw());
  }

  #redraw() {
    const view = this.#view;
    const sitters = sittersOf(view);
    this.#update(this.#scenery, [...sitters], () => drawScenery(this.#layout, sitters));
    if (view) this.#update(this.#features, view.features, () => drawFeatures(this.#layout, view));
    this.#overlay();
  }

  #overlay() {
    const [layout, view, decorations] = [this.#layout, this.#view, this.#decorations];
    const { shades, zones, selected, highlight } = decorations;
    const players = Object.values(view?.players ?? {}).map((player) => [player.at, player.tackle_zones]);
    this.#update(this.#shades, [shades, zones, selected, highlight, players], () =>
      drawShades(layout, view, decorations),
    );
    this.#markers.replaceChildren(drawMarkers(layout, view, decorations));
    this.#hint();
  }

  /** @param {string | null} square */
  #pointAt(square) {
    if (square === this.#pointed) return;
    this.#pointed = square;
    this.#pointer.replaceChildren(square ? squareFrame(this.#layout, square, "hb-pointer") : "");
    this.#hint();
    this.#emit("hover", { square });
  }

  #hint() {
    const square = this.#pointed;
    this.#frame.title = square ? describeSquare(this.#pitch, this.#view, square) : "";
    this.#frame.classList.toggle(
      "hb-inviting",
      !!square && !!(this.#decorations.shades?.[square] ?? playerAt(this.#view, square)),
    );
  }

  #listen() {
    /** @param {Point | null} point */
    const under = (point) => point && this.squareAt(point.x, point.y);
    watchGestures(this.#frame, this.#camera, {
      hover: (point) => this.#pointAt(under(point)),
      tap: (point, how) => {
        const square = under(point);
        if (square) this.#emit("pick", { square, ...how });
      },
      grab: (point) => {
        const from = under(point);
        const [id] = playerAt(this.#view, from) ?? [];
        this.#carried = from && id && this.draggable(id) ? { id, from } : null;
        return this.#carried !== null;
      },
      carry: (point) => {
        if (this.#carried) this.#pieces.carry(this.#carried.id, this.#camera.fromClient(point));
        this.#pointAt(under(point));
      },
      release: (point) => {
        const [from, to] = [this.#carried?.from, under(point)];
        this.#carried = null;
        if (this.#view) this.show(this.#view);
        if (point && from && from !== to) this.#emit("drop", { from, to });
      },
    });
    this.#frame.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || !this.#press(event)) return;
      event.preventDefault();
      event.stopPropagation();
    });
  }

  /** @param {KeyboardEvent} event @returns {boolean} Whether the key is the board's. */
  #press({ key, shiftKey, altKey }) {
    if (key in ARROWS) this.#step(...ARROWS[key]);
    else if (key === "+" || key === "=") this.zoom(ZOOM_STEP);
    else if (key === "-") this.zoom(1 / ZOOM_STEP);
    else if (key === "Enter" && this.#pointed) {
      this.#emit("pick", { square: this.#pointed, shift: shiftKey, alt: altKey, touch: false });
    } else return false;
    return true;
  }

  /** Moves the keyboard's cursor, over walls if need be. The first press only shows it.
   * @param {number} dx @param {number} dy */
  #step(dx, dy) {
    const [layout, view, from] = [this.#layout, this.#view, this.#pointed];
    const { cursor, selected } = this.#decorations;
    const reach = Math.max(this.#pitch.width, this.#pitch.height);
    const choices = from
      ? [...Array.from({ length: reach }, (_, far) => layout.beside(from, dx * (far + 1), dy * (far + 1))), from]
      : [
          cursor,
          view?.players[selected ?? ""]?.at,
          view?.ball.at,
          layout.squareAt({ x: layout.width / 2, y: layout.height / 2 }),
        ];
    const square = choices.find((choice) => layout.has(choice)) ?? Object.keys(this.#pitch.squares)[0];
    this.#pointAt(square);
    this.reveal(square);
    this.#announcer.textContent = `${describeSquare(this.#pitch, view, square)} ${describeDecorations(this.#decorations, square)}`;
  }
}
