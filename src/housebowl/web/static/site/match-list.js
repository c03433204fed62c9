/** The matches that this browser has opened, with those that wait for its owner first. */

import { post } from "./api.js";
import { byId, el, fill, keepingFocus } from "./dom.js";
import { forget, remembered } from "./memory.js";
import { failure } from "./reports.js";
import { titled } from "./words.js";

/**
 * @typedef {object} Summary
 * @property {string} token
 * @property {string} url
 * @property {string[]} mine
 * @property {string} variant
 * @property {Record<string, {name: string | null, roster: string | null}>} teams
 * @property {Record<string, {name: string}>} coaches
 * @property {Record<string, number>} score
 * @property {{number: number}} turn
 * @property {boolean} over
 * @property {boolean} waiting_for_me
 * @property {number | null} deadline
 * @property {number} updated
 */

const AT_ONCE = 200; // the server's limit
const SHOWN_AT_FIRST = 3;
const REFRESH_MS = 20_000;
/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [["day", 86_400], ["hour", 3600], ["minute", 60]];

/** @param {number} moment in seconds since 1970 */
function relative(moment) {
  const seconds = moment - Date.now() / 1000;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? [];
  if (!unit || !length) return seconds > 1 ? "within a minute" : "just now";
  return new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(Math.trunc(seconds / length), unit);
}

/** @param {Summary} match */
function standing({ over, waiting_for_me, mine }) {
  if (waiting_for_me) return "Your move";
  return over ? "Finished" : mine.length ? "Their move" : "Watching";
}

/** @param {Summary} match @param {() => void} changed */
function card(match, changed) {
  const sides = Object.entries(match.teams).map(([key, { name, roster }]) =>
    el(
      "span",
      { class: "listed-side", "data-team": key },
      el("span", {}, name ?? titled(roster ?? key), " ", el("small", {}, match.coaches[key].name)),
      el("b", {}, match.score[key]),
    ),
  );
  const when = match.waiting_for_me && match.deadline ? `due ${relative(match.deadline)}` : relative(match.updated);
  const about = [match.variant.replaceAll("+", " + "), !match.over && `turn ${match.turn.number}`, when];
  function remove() {
    if (!match.over && match.mine.length && !confirm("This match is not over. Without its link you cannot return to it. Forget it?")) return;
    forget(match.token);
    changed();
  }
  return el(
    "li",
    { class: match.waiting_for_me ? "card waiting" : "card" },
    el("a", { id: `open-${match.token}`, href: match.url }, sides, el("small", {}, about.filter(Boolean).join(" · "))),
    el(
      "div",
      { class: "row" },
      el("span", { class: "tag" }, standing(match)),
      match.over && el("a", { class: "button small", href: `/replay/${match.token}` }, "Replay"),
      el("button", { id: `forget-${match.token}`, class: "quiet small", onclick: remove }, "Forget"),
    ),
  );
}

export function listMatches() {
  const [section, list, more] = [byId("matches"), byId("match-list"), byId("all-matches")];
  let all = false;

  /** @param {Summary[]} matches */
  function draw(matches) {
    matches.sort((a, b) => +b.waiting_for_me - +a.waiting_for_me || +a.over - +b.over || b.updated - a.updated);
    const shown = all ? matches : matches.slice(0, SHOWN_AT_FIRST);
    const waiting = matches.slice(shown.length).filter((match) => match.waiting_for_me).length;
    fill(list, shown.map((match) => card(match, refresh)));
    fill(more, `Show ${matches.length - shown.length} more`, waiting ? ` (${waiting} waiting for you)` : "");
    more.hidden = shown.length === matches.length;
    section.hidden = !matches.length;
  }

  async function refresh() {
    const tokens = remembered();
    const batches = Array.from({ length: Math.ceil(tokens.length / AT_ONCE) }, (_, index) => tokens.slice(index * AT_ONCE, (index + 1) * AT_ONCE));
    try {
      const matches = (await Promise.all(batches.map((batch) => post("/api/summaries", { tokens: batch })))).flat();
      keepingFocus(() => draw(matches));
    } catch (error) {
      fill(list, el("li", {}, failure(error)));
      section.hidden = false;
    }
  }

  more.addEventListener("click", () => {
    all = true;
    void refresh();
  });
  const refreshIfSeen = () => document.hidden || refresh();
  document.addEventListener("visibilitychange", refreshIfSeen);
  setInterval(refreshIfSeen, REFRESH_MS);
  void refresh();
}
