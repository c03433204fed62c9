/** Draws the table into the page. */

/** @import {Table} from "./table.js" */
/** @import {Remark} from "./types.js" */
import { byId, el, fill } from "../site/dom.js";
import { capitalised, titled } from "../site/words.js";
import { featureNotes, playerCard } from "./card.js";
import { showDugouts } from "./dugouts.js";
import { float } from "./floating.js";
import { Log } from "./log.js";
import { showConditions, showScoreboard } from "./scoreboard.js";
import { named, playerOn, teamName } from "./words.js";

const NOTICE_MS = 8000;
const URGENT_SECONDS = 20;

export class Screen {
  /** The square under the pointer, or last tapped. @type {string | null} */
  pointed = null;
  /** The player whose card is shown. @type {string | null} */
  #inspected = null;
  /** @type {unknown[]} */
  #inspectedFrom = [];
  #table;
  #log = new Log(byId("log"));
  #noticeTimer = 0;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    setInterval(() => this.#showClock(), 500);
  }

  /** Everything round the board. @param {number} told how many remarks are shown */
  showPosition(told) {
    const { view, pitch, state, remarks, mode, shared, alone } = this.#table;
    /** @param {Remark} remark */
    const asRead = (remark) => (remark.public && shared && !view.over && remark.team !== alone ? { ...remark, text: remark.public } : remark);
    this.#showScoreboard();
    showConditions(byId("conditions"), view, pitch);
    showDugouts(byId("dugouts"), view, { pickable: mode.benched?.(), selected: mode.decorations?.(null).selected });
    this.#log.show(remarks.slice(0, told).map(asRead), view, state.skills);
  }

  #showScoreboard() {
    const { view, state, busy } = this.#table;
    showScoreboard(byId("scoreboard"), view, { coaches: state.coaches, mine: state.mine, asked: busy ? null : state.waiting_for });
  }

  /** For when someone comes or goes, which must not disturb a coach who is answering. */
  showSeats() {
    this.#showScoreboard();
    if (!this.#table.state.question) this.showMode(true);
  }

  /** @param {boolean} withPanel A coach's own move is over too soon for the panel to be worth changing. */
  showMode(withPanel) {
    const { mode, board, state, view, shared, alone, settings, busy } = this.#table;
    const [panel, card] = [byId("panel"), byId("card")];
    const focused = [panel, card].some((box) => box.contains(document.activeElement)) ? document.activeElement : null;
    const asked = busy ? undefined : state.question?.team;
    if (withPanel) {
      const whose = shared && asked && el("p", { class: "whose" }, `${state.coaches[asked].name} · ${teamName(view, asked)}`);
      fill(panel, whose, mode.panel());
      for (const box of [panel, card]) box.dataset.team = asked ?? "";
    }
    float(card, board, view, mode.card?.());
    if (focused && !focused.isConnected) refocus(focused);
    byId("undo", HTMLButtonElement).disabled = busy || !state.can_undo;
    byId("peek").hidden = !(shared && state.public && !state.question?.secret);
    byId("peek").textContent = alone ? "Hide my secrets" : "Show my secrets";
    byId("order").hidden = !state.mine.length || view.over;
    for (const [name, on] of Object.entries(settings)) byId(name).ariaPressed = String(on);
    byId("follow").hidden = !Object.values(state.coaches).some((coach) => coach.bot);
    document.title = `${asked ? "Your move · " : ""}${Object.keys(view.teams).map((key) => teamName(view, key)).join(" v ")} · housebowl`;
    this.showPointed();
  }

  /** What depends on the pointer. It is cheap enough for every hover. */
  showPointed() {
    const { mode, board, view, state, settings, tapped } = this.#table;
    const decorations = mode.decorations?.(this.pointed) ?? {};
    const own = state.viewer ?? view.turn.team;
    const rivals = Object.keys(view.teams).filter((key) => key !== own && !view.teams[own].partners.includes(key));
    board.decorate({ ...decorations, zones: settings.zones ? rivals : [], cursor: tapped ? this.pointed : null });
    const tip = this.pointed ? (mode.tip?.(this.pointed) ?? this.#nearbyCard(this.pointed, decorations.selected)) : null;
    const again = tapped && el("p", { class: "again" }, "Tap again to confirm");
    float(byId("tip"), board, view, tip && { ...tip, content: el("div", {}, tip.content, again) });
    this.inspect(playerOn(view, this.pointed) ?? decorations.selected);
  }

  /** On a small screen the card is out of sight, so it is shown by the square. @param {string} square @param {string | null} [selected] */
  #nearbyCard(square, selected) {
    const { view, state, narrow } = this.#table;
    const id = playerOn(view, square);
    const content = [...featureNotes(view, square), ...(id && id !== selected ? [playerCard(view, id, state.skills)] : [])];
    return narrow && content.length ? { content, beside: [square] } : null;
  }

  /** @param {string | null} [id] Without one, the last card stays. */
  inspect(id) {
    const { view, state } = this.#table;
    this.#inspected = id ?? this.#inspected;
    const source = [view, this.#inspected, view.features.find(({ at }) => at === this.pointed)];
    if (source.every((part, at) => part === this.#inspectedFrom[at])) return;
    this.#inspectedFrom = source;
    const card = this.#inspected && playerCard(view, this.#inspected, state.skills);
    const hint = el("p", { class: "muted" }, "Point at a player to see his stats and skills.");
    const notes = featureNotes(view, this.pointed);
    fill(byId("inspector"), notes, card || (!notes.length && hint));
  }

  async showNotation() {
    const table = this.#table;
    const box = byId("notation-text");
    const log = byId("log");
    const wasHidden = log.hidden;
    box.hidden = !table.settings.notation;
    log.hidden = table.settings.notation;
    if (wasHidden) log.scrollTop = log.scrollHeight;
    if (box.hidden) return;
    const withheld = table.covered && table.state.public;
    if (withheld) box.textContent = "The notation holds this coach's secrets. Choose “Show my secrets” to read it.";
    const text = withheld ? null : await table.log();
    if (text !== null && !(table.covered && table.state.public)) box.textContent = text;
    box.scrollTop = box.scrollHeight;
  }

  #showClock() {
    const { deadline, waiting_for } = this.#table.state;
    const clock = byId("clock");
    clock.hidden = deadline === null;
    if (deadline === null) return;
    const left = Math.max(Math.ceil(deadline - Date.now() / 1000), 0);
    const [hours, minutes, seconds] = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
    clock.textContent = `${titled(waiting_for ?? "")} ${hours ? `${hours} h ${minutes} min` : `${minutes}:${String(seconds).padStart(2, "0")}`}`;
    clock.dataset.verdict = left <= URGENT_SECONDS ? "bad" : "plain";
  }

  /** Big news, across the board for a moment. @param {Remark} remark */
  announce({ text, name, team }) {
    const { view } = this.#table;
    const words = name === "turn" ? `${teamName(view, team)}: ${view.special_turn ? titled(view.special_turn) : `turn ${view.turn.number}`}` : named(text, view);
    // After skipped play a bare "Turnover" would seem to be the reader's own.
    const whose = name === "turnover" && team in view.teams && `${teamName(view, team)} · `;
    const banner = el("p", { "data-name": name, "data-team": team || null }, whose, words);
    banner.addEventListener("animationend", () => banner.remove());
    for (const older of [...byId("banner").children].slice(0, -1)) older.remove();
    byId("banner").append(banner);
  }

  clearNews() {
    fill(byId("banner"));
  }

  /** A refusal, or with no words the end of one. @param {string} words */
  tell(words) {
    fill(byId("notice"), words && named(capitalised(words), this.#table.view));
    clearTimeout(this.#noticeTimer);
    this.#noticeTimer = setTimeout(() => fill(byId("notice")), NOTICE_MS);
  }
}

/** Keeps the keyboard's place when its button is drawn again, and otherwise gives it back to the board. @param {Element} gone */
function refocus(gone) {
  const twin = [...byId("panel").querySelectorAll("button")].find((button) => button.textContent === gone.textContent);
  (twin ?? byId("board").querySelector("div"))?.focus({ preventScroll: true });
}
