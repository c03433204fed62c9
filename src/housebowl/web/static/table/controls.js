/** The pointer, the keys and the tool buttons. */

/** @import {Table} from "./table.js" */
import { byId } from "../site/dom.js";
import { keep } from "../site/memory.js";
import { openHelp, openMenu } from "./dialogs.js";
import { Moving } from "./moving.js";
import { playerOn } from "./words.js";

const ZOOM = 1.4;
// In pixels.
const DRAG = 6;
const TOO_SMALL = 15; // a square that a finger cannot be trusted to hit
const FINGER = 28;

/** Zooms in, with a square near the middle. @param {Table} table @param {string} square @param {number} factor */
function closeIn({ board, pitch }, square, factor) {
  const { x, y } = pitch.squares[square];
  board.zoom(factor);
  const around = Object.entries(pitch.squares).filter(([, other]) => Math.max(Math.abs(other.x - x), Math.abs(other.y - y)) === 4);
  for (const [name] of around) board.reveal(name);
  // At the board's edge there is no square beyond it to pull it into view.
  board.reveal(square);
}

/** @param {Table} table */
function watchBoard(table) {
  const { board, screen } = table;
  board.draggable = (id) => !table.busy && Boolean(table.mode.draggable?.(id));
  board.on("hover", ({ square }) => {
    if (table.tapped && square === null) return;
    table.tapped &&= square === screen.pointed;
    screen.pointed = square;
    screen.showPointed();
  });
  board.on("pick", ({ square, shift, alt, touch }) => {
    const { width } = board.rectOf(square);
    if (touch && width < TOO_SMALL) return closeIn(table, square, FINGER / width);
    if (table.busy) return;
    screen.clearNews();
    const second = table.tapped && square === screen.pointed;
    table.tapped = touch && !alt && !second && Boolean(table.mode.commits?.(square));
    screen.pointed = square;
    if (!table.tapped) table.mode.pick?.(square, shift || alt);
    screen.showPointed();
    // A finger points at nothing once it has been lifted.
    if (touch && !table.tapped) screen.pointed = null;
  });
  board.on("drop", ({ from, to }) => {
    const id = playerOn(table.view, from);
    if (id) table.mode.drop?.(id, to);
  });
}

/** A tap on the board, or half a double click, can put a new button under the pointer. It must not take the click. */
function guardButtons() {
  for (const box of [byId("card"), byId("panel")]) {
    let pressed = false;
    addEventListener("pointerdown", ({ target }) => (pressed = target instanceof Node && box.contains(target)), true);
    // A click by key has no count.
    box.addEventListener("click", (event) => (event.detail > 1 || (event.detail === 1 && !pressed)) && event.stopPropagation(), true);
  }
}

/** @param {Event} event */
const benchedIn = ({ target }) => (target instanceof Element ? target.closest("[data-player]")?.getAttribute("data-player") : null);

/** @param {Table} table */
function watchDugouts(table) {
  const dugouts = byId("dugouts");
  dugouts.addEventListener("pointerover", (event) => table.screen.inspect(benchedIn(event)));
  dugouts.addEventListener("focusin", (event) => table.screen.inspect(benchedIn(event)));
  dugouts.addEventListener("click", (event) => {
    const id = benchedIn(event);
    if (id && !table.busy) table.mode.pickBenched?.(id);
  });
  dugouts.addEventListener("pointerdown", (down) => {
    const id = benchedIn(down);
    if (id && down.pointerType === "mouse" && table.board.draggable(id)) dragOnto(table, id, down);
  });
}

/** Carries a token from a dugout to the board. @param {Table} table @param {string} id @param {PointerEvent} down */
function dragOnto(table, id, down) {
  const ghost = byId("ghost");
  const done = new AbortController();
  ghost.replaceChildren(/** @type {Element} */ (down.target).closest("button")?.firstChild?.cloneNode(true) ?? "");
  /** @param {PointerEvent} event */
  const carry = ({ clientX, clientY }) => {
    ghost.hidden = Math.hypot(clientX - down.clientX, clientY - down.clientY) < DRAG;
    ghost.style.translate = `${clientX}px ${clientY}px`;
  };
  /** @param {PointerEvent} event */
  const release = ({ clientX, clientY }) => {
    const square = table.board.squareAt(clientX, clientY);
    ghost.hidden = true;
    done.abort();
    if (square) table.mode.drop?.(id, square);
  };
  addEventListener("pointermove", carry, { signal: done.signal });
  addEventListener("pointerup", release, { signal: done.signal });
}

/** @param {Table} table @param {keyof Table["settings"]} name */
function toggle(table, name) {
  table.settings[name] = !table.settings[name];
  keep("table", table.settings);
  byId(name).ariaPressed = String(table.settings[name]);
  if (name === "follow" && !table.settings.follow) table.skip();
  if (name === "reroll" && table.mode instanceof Moving) void table.mode.replan();
  if (name === "notation") void table.screen.showNotation();
  table.refresh();
}

/** @param {Table} table */
function watchTools(table) {
  /** @type {Record<string, () => unknown>} */
  const tools = {
    undo: () => table.send("undo"),
    zones: () => toggle(table, "zones"),
    reroll: () => toggle(table, "reroll"),
    follow: () => toggle(table, "follow"),
    notation: () => toggle(table, "notation"),
    peek: () => table.busy || table.uncover(table.alone ? null : table.state.viewer),
    "zoom-in": () => table.board.zoom(ZOOM),
    "zoom-out": () => table.board.zoom(1 / ZOOM),
    fit: () => table.board.fit(),
    menu: () => openMenu(table),
    "how-to": openHelp,
  };
  for (const [id, use] of Object.entries(tools)) byId(id).addEventListener("click", use);
  const typed = byId("order-text", HTMLInputElement);
  byId("order").addEventListener("submit", async (event) => {
    event.preventDefault();
    if (typed.value.trim() && (await table.order(typed.value))) typed.value = "";
  });
  byId("notice").addEventListener("click", () => table.screen.tell(""));
  addEventListener("resize", () => document.activeElement instanceof HTMLInputElement || requestAnimationFrame(() => table.refresh()));
}

/** @param {Table} table */
function watchKeys(table) {
  /** @type {Record<string, () => unknown>} */
  const keys = {
    Escape() {
      table.skip();
      table.tapped = false;
      if (!table.busy) table.mode.cancel?.();
      table.refresh();
    },
    n: () => table.busy || table.mode.next?.(),
    u: () => byId("undo").click(),
    t: () => byId("zones").click(),
    r: () => byId("reroll").click(),
    o: () => byId("order-text").focus(),
    b: () => byId("board").querySelector("div")?.focus(),
    "?": openHelp,
  };
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.closest("input, select, dialog");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    const numbered = /^[1-9]$/.test(event.key) && document.querySelectorAll("#card button, #panel :is([data-option], .chips button)")[Number(event.key) - 1];
    if (numbered instanceof HTMLElement) numbered.click();
    else if (Object.hasOwn(keys, event.key)) keys[event.key]();
    else return;
    event.preventDefault();
  });
}

/** @param {Table} table */
export function watchControls(table) {
  for (const watch of [watchBoard, guardButtons, watchDugouts, watchTools, watchKeys]) watch(table);
}
