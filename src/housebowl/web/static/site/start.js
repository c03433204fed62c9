/** The start page: a variant, its seats, and a new match. */

/** @import {Card, Described, Value} from "./types.js" */
import { get, post, wordsOf } from "./api.js";
import { byId, fill } from "./dom.js";
import { offerUpload } from "./house-rules.js";
import { listMatches } from "./match-list.js";
import { keep, recall, remember } from "./memory.js";
import { RulesPicker } from "./rules-picker.js";
import { Seat } from "./seat.js";
import { deleteVariant, savedTeams, savedVariants } from "./shelf.js";
import { variantCard } from "./variant-cards.js";
import { capitalised } from "./words.js";

const OPPONENT = "steady";

const [play, refusal] = [byId("play", HTMLButtonElement), byId("refusal")];
const picker = new RulesPicker(byId("rules-picker"), showRules);
/** The team builder sends its team here. */
const brought = savedTeams().find((team) => team.id === new URLSearchParams(location.search).get("team"));
/** @type {Map<string, {card: Card, element: HTMLElement}>} */
const variants = new Map();
/** @type {Seat[]} */
const seats = [];
let seated = 0;

/** @param {Described | null} described */
function showRules(described) {
  fill(refusal);
  if (!described) return;
  play.disabled = false;
  seated = described.seats.length;
  described.seats.forEach(({ team, roster }, index) => {
    if (!seats[index]) {
      seats[index] = new Seat(team, index ? { coach: OPPONENT } : { coach: "me", name: recall("name", ""), saved: brought?.id });
      byId("seats").append(seats[index].element);
    }
    seats[index].offer(picker.choice, described, roster);
  });
  seats.forEach((seat, index) => (seat.element.hidden = index >= seated));
  fill(byId("chosen-title"), described.title);
  fill(play, `Play ${described.title}`);
}

/** Picks the first variant if there is none of that name. @param {string} name @param {Record<string, Value>} [options] */
function pick(name, options) {
  const { card, element } = variants.get(name) ?? [...variants.values()][0];
  element.getElementsByTagName("input")[0].checked = true;
  keep("variant", card.name);
  picker.pick(card, options);
}

/** @param {string} name */
function drop(name) {
  variants.get(name)?.element.remove();
  variants.delete(name);
}

/** @param {Card} card */
function add(card) {
  function remove() {
    if (!confirm(`Remove ${card.title} from this browser? Matches and teams that use it keep their own copy.`)) return;
    deleteVariant(card.name);
    drop(card.name);
    pick(recall("variant", ""));
  }
  drop(card.name);
  const element = variantCard(card, { pick: () => pick(card.name), remove });
  variants.set(card.name, { card, element });
  byId("variant-cards").append(element);
}

async function create() {
  // A click may come before the server has described what was just chosen.
  if (!(await picker.accepted)) throw new Error("these rules cannot be played; the reason is under their options");
  play.disabled = true;
  const asked = seats.slice(0, seated).map((seat) => seat.request);
  const seconds = Number(byId("clock", HTMLSelectElement).value) || null;
  const { url } = await post("/api/matches", { ...picker.choice, seats: asked, turn_seconds: seconds });
  remember(url.split("/").pop());
  if (asked[0].coach === "me") keep("name", asked[0].name);
  location.assign(url);
}

/** @param {unknown} error */
function refuse(error) {
  fill(refusal, capitalised(wordsOf(error)).replaceAll(" | ", "\n"));
  play.disabled = false;
}

async function start() {
  for (const card of [...(await get("/api/variants")), ...savedVariants()]) add(card);
  if (!brought) return pick(recall("variant", ""));
  const { variant, options, files } = brought.choice;
  if (!variants.has(variant)) add({ name: variant, title: brought.rules, summary: "", rules: null, files });
  pick(variant, options);
}

byId("new-match").addEventListener("submit", (event) => {
  event.preventDefault();
  play.disabled = true;
  fill(refusal);
  create().catch(refuse);
});
addEventListener("pageshow", ({ persisted }) => persisted && (play.disabled = false));
offerUpload(
  () => [...variants.values()].find(({ card, element }) => !card.files && element.querySelector(":checked"))?.card.name,
  (card) => {
    add(card);
    pick(card.name);
  },
);
listMatches();
start().catch(refuse);
