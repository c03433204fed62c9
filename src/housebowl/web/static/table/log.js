/** The commentary, as a list that grows. */

/** @import {Remark, Skills, Thrown, View} from "./types.js" */
import { blockDieSvg, dieSvg } from "../pitch/dice.js";
import { el } from "../site/dom.js";
import { ruleLink } from "../site/words.js";
import { named, searchLink } from "./words.js";

const PAGE = 150; // remarks
const ANSWERS = " answers: ";
const NEAR_END = 60; // pixels

/** @type {Record<string, string>} */
const VERDICTS = { success: "good", accurate: "good", failure: "bad", fumble: "bad", inaccurate: "bad" };

/** @param {Thrown} dice @returns {string} `good`, `bad` or `plain` */
export const verdictOf = (dice) => VERDICTS[dice.outcome] ?? "plain";

/** The dice as they are read. An older archive has only their faces. @param {Thrown} dice */
export const readingOf = ({ shown, faces }) => shown ?? faces.join(" ");

/** @param {Thrown} dice */
export function drawDice({ block_faces, faces, sides }) {
  const drawn = block_faces ? [...block_faces].map((face) => blockDieSvg(face)) : faces.map((face, at) => dieSvg(face, sides[at]));
  return el("span", { class: "dice", "aria-hidden": "true" }, drawn);
}

/** Runs of steps, of set-up squares and of answers to one question are told in one line. @param {Remark} remark @param {Remark} next */
function runsOn(remark, next) {
  if (remark.kind !== "choice" || next.kind !== "choice" || remark.name !== next.name) return false;
  if (remark.text.includes(ANSWERS)) return next.text.startsWith(remark.text.split(ANSWERS)[0] + ANSWERS);
  return remark.name === "step" ? remark.player === next.player : remark.name === "setup-square" && remark.team === next.team;
}

/** @param {Remark[]} run */
function wordsFor(run) {
  const [{ name, player, team, text }] = run;
  if (run.length === 1) return text;
  if (text.includes(ANSWERS)) return `${text.split(ANSWERS)[0]}${ANSWERS}${run.map((each) => each.text.split(ANSWERS)[1].slice(0, -1)).join("; ")}.`;
  return name === "step" ? `${player} moves ${run.map((each) => each.square).join(" ")}.` : `${team} sets up ${run.length} players.`;
}

export class Log {
  #container;
  #list = el("ol", { class: "log-lines", role: "log", "aria-label": "What has happened" });
  #earlier = el("button", { class: "quiet small", hidden: true, onclick: () => this.#showEarlier() }, "Show earlier play");
  #kept = PAGE;
  /** What each line was made from. @type {string[]} */
  #keys = [];
  #again = () => {};

  /** @param {HTMLElement} container It scrolls, so give it a height. */
  constructor(container) {
    this.#container = container;
    container.classList.add("log");
    container.append(this.#earlier, this.#list);
  }

  /** Only the lines that have changed are drawn again. @param {Remark[]} remarks @param {View} view @param {Skills} skills */
  show(remarks, view, skills) {
    const box = this.#container;
    const following = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END;
    const start = Math.max(Math.floor((remarks.length - this.#kept) / PAGE) * PAGE, 0);
    /** @type {Remark[][]} */
    const runs = [];
    for (const remark of remarks.slice(start)) {
      const run = runs.at(-1);
      if (run && runsOn(run[0], remark)) run.push(remark);
      else runs.push([remark]);
    }
    const keys = runs.map(wordsFor);
    let same = 0;
    while (same < keys.length && keys[same] === this.#keys[same]) same++;
    for (const stale of [...this.#list.children].slice(same)) stale.remove();
    this.#list.append(...runs.slice(same).map((run) => line(run, view, skills)));
    this.#keys = keys;
    this.#earlier.hidden = start === 0;
    this.#again = () => this.show(remarks, view, skills);
    if (following) box.scrollTop = box.scrollHeight;
  }

  #showEarlier() {
    const box = this.#container;
    const below = box.scrollHeight - box.scrollTop;
    this.#kept += 2 * PAGE;
    this.#again();
    box.scrollTop = box.scrollHeight - below;
  }
}

/** @param {Remark[]} run @param {View} view @param {Skills} skills */
function line(run, view, skills) {
  const [{ kind, name, team, dice, rule, skills: used }] = run;
  const title = used.filter((skill) => skill in skills).map((skill) => `${skills[skill].title}: ${skills[skill].summary}`);
  return el(
    "li",
    { "data-kind": kind, "data-name": name, "data-team": team || null, "data-verdict": dice && verdictOf(dice), title: title.join("\n") || null },
    dice && drawDice(dice),
    el("span", {}, named(wordsFor(run), view), " ", kind === "roll" && !rule ? searchLink(name, view) : kind !== "choice" && ruleLink(rule)),
  );
}
