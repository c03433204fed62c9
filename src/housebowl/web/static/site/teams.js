/** The saved teams, and the start of a new one. */

/** @import {Card, Described, Draft, Fault, SavedTeam, Shop} from "./types.js" */
import { get, post } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { offerUpload } from "./house-rules.js";
import { recall } from "./memory.js";
import { failure, faultList } from "./reports.js";
import { onFiles, textOf } from "./requests.js";
import { RulesPicker, rosterOptions } from "./rules-picker.js";
import { deleteTeam, downloadTeam, nameOf, saveTeam, savedTeams, savedVariants } from "./shelf.js";
import { counted, money, titled } from "./words.js";

const [variant, roster, report] = [byId("variant", HTMLSelectElement), byId("roster", HTMLSelectElement), byId("report")];
const [fromStarting, fromNothing] = ["from-starting", "from-nothing"].map((id) => byId(id, HTMLButtonElement));
const importer = byId("import", HTMLInputElement);
const picker = new RulesPicker(byId("rules-picker"), showRules);
/** @type {Card[]} */
let cards = [];
let rulesTitle = "";

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("");
/** @param {SavedTeam} team */
const urlOf = (team) => `/teams/edit?team=${team.id}`;

/** @param {() => Promise<unknown>} work */
async function attempt(work) {
  fill(report);
  await work().catch((error) => fill(report, failure(error)));
}

/** @param {Described | null} described */
function showRules(described) {
  fromStarting.disabled = fromNothing.disabled = importer.disabled = !described;
  if (!described) return;
  const wanted = roster.value;
  rulesTitle = described.title;
  fill(roster, rosterOptions(described.rosters));
  roster.value = wanted;
  roster.value ||= described.seats[0].roster;
}

/** @param {string} name */
function showVariants(name) {
  fill(variant, cards.map((card) => el("option", { value: card.name, selected: card.name === name }, card.title)));
  picker.pick(cards[variant.selectedIndex]);
}

/** @param {Draft} draft */
async function save(draft) {
  const { choice } = picker;
  const { team_file, cost, faults } = await post("/api/teams/check", { ...choice, draft });
  const team = { id: newId(), choice, rules: rulesTitle, draft, team_file, cost, legal: !faults.length };
  saveTeam(team);
  showSaved();
  return urlOf(team);
}

/** @param {string} text */
async function open(text) {
  /** @type {{draft: Draft | null, faults: Fault[]}} */
  const { draft, faults } = await post("/api/teams/read", { ...picker.choice, team_file: text });
  const edit = async () => draft && location.assign(await save(draft));
  if (!faults.length) return edit();
  const mend = draft && el("button", { onclick: () => attempt(edit) }, "Mend it in the builder, without what cannot be read");
  fill(report, el("h3", {}, `Under ${rulesTitle} it has ${counted(faults.length, "fault")}`), faultList(faults), mend);
}

async function openStarting() {
  await open((await post("/api/teams/starting", { ...picker.choice, roster: roster.value })).team_file);
}

async function openEmpty() {
  /** @type {Shop} */
  const shop = await post("/api/teams/shop", { ...picker.choice, roster: roster.value });
  const extras = Object.fromEntries(shop.extras.map(({ key, least }) => [key, least]));
  location.assign(await save({ name: "", roster: roster.value, budget: null, treasury: null, extras, players: [] }));
}

/** @param {SavedTeam} team */
function savedCard(team) {
  const { draft } = team;
  const copy = async () => {
    saveTeam({ ...team, id: newId() });
    showSaved();
  };
  const remove = () => confirm(`Delete ${nameOf(team)}?`) && deleteTeam(team.id) && showSaved();
  const about = [titled(draft.roster), team.rules, counted(draft.players.length, "player")];
  about.push(team.stale ? "open it to check the last edit" : money(team.cost));
  const ready = team.legal && !team.stale;
  return el(
    "li",
    { class: "card" },
    el("a", { href: urlOf(team) }, nameOf(team)),
    el("span", { class: ready ? "tag legal" : "tag illegal" }, team.stale ? "Not checked" : ready ? "Legal" : "Not legal"),
    el("p", { class: "muted" }, about.join(" · ")),
    el(
      "div",
      { class: "row" },
      el("a", { class: "button small", href: urlOf(team) }, "Edit"),
      ready && el("a", { class: "button small", href: `/?team=${team.id}` }, "Play"),
      !team.stale && el("button", { class: "quiet small", onclick: () => downloadTeam(team) }, "Download"),
      el("button", { class: "quiet small", onclick: () => attempt(copy) }, "Copy"),
      el("button", { class: "quiet small", onclick: remove }, "Delete"),
    ),
  );
}

function showSaved() {
  const teams = savedTeams();
  fill(byId("saved"), teams.length ? teams.map(savedCard) : el("li", { class: "card muted" }, "You have none yet."));
}

variant.addEventListener("change", () => picker.pick(cards[variant.selectedIndex]));
fromStarting.addEventListener("click", () => attempt(openStarting));
fromNothing.addEventListener("click", () => attempt(openEmpty));
onFiles(importer, ([file]) => attempt(async () => open(await textOf(file))));
offerUpload(
  () => cards.find((card) => card.name === variant.value && !card.files)?.name,
  (card) => {
    cards = [...cards.filter((other) => other.name !== card.name), card];
    showVariants(card.name);
  },
);
addEventListener("pageshow", showSaved);
void attempt(async () => {
  cards = [...(await get("/api/variants")), ...savedVariants()];
  showVariants(recall("variant", ""));
});
