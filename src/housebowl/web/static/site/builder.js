/** The team builder. It keeps a draft, and the server prices and checks it after every change. */

/** @import {Desk} from "./roster-sheet.js" */
/** @import {DraftPlayer, SavedTeam, Shop, Verdict} from "./types.js" */
import { post, wordsOf } from "./api.js";
import { byId, el, fill, keepingFocus } from "./dom.js";
import { showOffers } from "./offers.js";
import { faultList } from "./reports.js";
import { newestOnly } from "./requests.js";
import { PlayerRow, extraRow, limits, positionRow } from "./roster-sheet.js";
import { downloadTeam, nameOf, saveTeam, savedTeams } from "./shelf.js";
import { capitalised, counted, money, titled } from "./words.js";

/** @param {unknown} error */
const refuse = (error) => fill(byId("refusal"), capitalised(wordsOf(error)));

class Builder {
  #team;
  /** @type {Desk} */
  #desk;
  #ask = newestOnly();
  #nation = byId("nation", HTMLSelectElement);
  /** @type {Map<DraftPlayer, PlayerRow>} */
  #rows = new Map();
  #serial = 0;
  #checked = Promise.resolve();

  /** @param {SavedTeam} team @param {Shop} shop */
  constructor(team, shop) {
    const { draft, choice } = team;
    const changed = () => this.changed();
    this.#team = team;
    this.#desk = { shop, draft, changed, improve: (index) => showOffers(choice, draft, index, changed) };
    const nations = [...new Set(shop.positions.map((position) => position.nation))];
    fill(this.#nation, nations.map((nation) => el("option", { value: nation }, nation || shop.title)));
    this.#nation.hidden = nations.length < 2;
    fill(byId("team-kind"), [shop.title, shop.tier && `tier ${shop.tier}`, team.rules].filter(Boolean).join(" · "));
    fill(byId("advice"), limits(shop));
    byId("play", HTMLAnchorElement).href = `/?team=${team.id}`;
    this.#listen();
  }

  #listen() {
    const { draft, changed } = this.#desk;
    const name = byId("team-name", HTMLInputElement);
    name.value = draft.name;
    name.addEventListener("input", () => {
      draft.name = name.value;
      changed();
    });
    for (const key of /** @type {const} */ (["budget", "treasury"])) {
      const box = byId(key, HTMLInputElement);
      box.value = String(draft[key] ?? "");
      box.addEventListener("input", () => {
        draft[key] = box.value && box.validity.valid ? box.valueAsNumber : null;
        changed();
      });
    }
    this.#nation.addEventListener("change", () => this.#showShop());
    byId("legality").addEventListener("click", () => byId("verdict").focus());
    byId("print").addEventListener("click", () => print());
    byId("download").addEventListener("click", () => this.#whenChecked(() => downloadTeam(this.#team)));
    byId("play").addEventListener("click", (event) => {
      event.preventDefault();
      void this.#whenChecked(() => location.assign(`/?team=${this.#team.id}`));
    });
  }

  /** Only the server can write the team's file, so a check that failed is tried again first. @param {() => void} use */
  async #whenChecked(use) {
    await this.#checked;
    if (this.#team.stale) this.changed();
    await this.#checked;
    if (!this.#team.stale) use();
  }

  changed() {
    this.#team.stale = true;
    keepingFocus(() => this.#showShop());
    this.#checked = this.#check().catch(refuse);
  }

  async #check() {
    const team = this.#team;
    // Saved first, so that an edit outlives a server that cannot be reached.
    const answer = this.#ask(post("/api/teams/check", { ...team.choice, draft: team.draft }));
    try {
      saveTeam(team);
    } finally {
      /** @type {Verdict} */
      const verdict = await answer;
      Object.assign(team, { team_file: verdict.team_file, cost: verdict.cost, legal: !verdict.faults.length, stale: false });
      keepingFocus(() => this.#showPlayers(verdict));
      this.#showVerdict(verdict);
    }
    saveTeam(team);
    fill(byId("refusal"));
  }

  #showShop() {
    const desk = this.#desk;
    const { shop, draft } = desk;
    const positions = shop.positions.filter((position) => position.nation === this.#nation.value);
    // An imported team may have what this roster cannot buy, and must be able to give it up.
    const strays = Object.keys(draft.extras).filter((key) => draft.extras[key] && !shop.extras.some((extra) => extra.key === key));
    const extras = [...shop.extras, ...strays.map((key) => ({ key, title: titled(key), price: 0, least: 0 }))];
    fill(byId("positions"), positions.map((position) => positionRow(desk, position)));
    fill(byId("extras"), extras.map((extra) => extraRow(desk, extra)));
    document.title = `${nameOf(this.#team)} · housebowl`;
  }

  /** @param {Verdict} verdict */
  #showPlayers({ players, faults }) {
    const { shop, draft } = this.#desk;
    for (const [player, row] of this.#rows) {
      if (draft.players.includes(player)) continue;
      row.element.remove();
      this.#rows.delete(player);
    }
    draft.players.forEach((player, index) => {
      const row = this.#rows.get(player) ?? new PlayerRow(this.#desk, player, this.#serial++);
      this.#rows.set(player, row);
      if (!row.element.isConnected) byId("players").append(row.element);
      row.show(players[index], faults.some((fault) => fault.player === index));
    });
    const hired = shop.positions.filter(({ name }) => draft.players.some((player) => player.position === name));
    const skills = new Map([...hired, ...players].flatMap((each) => each.skills).map(({ title, summary }) => [title, summary]));
    fill(byId("glossary"), [...skills].sort().map(([title, summary]) => el("div", {}, el("dt", {}, title), el("dd", {}, summary))));
  }

  /** @param {Verdict} verdict */
  #showVerdict({ cost, budget, value, treasury, players, faults }) {
    const rest = cost > budget ? `${money(cost - budget)} over` : `${money(budget - cost)} left`;
    fill(byId("purse-words"), el("b", {}, money(cost)), ` of ${money(budget)} · ${rest} · ${counted(players.length, "player")}`);
    Object.assign(byId("purse-meter", HTMLMeterElement), { max: budget, value: cost, className: cost > budget ? "over" : "" });
    const legality = byId("legality");
    fill(legality, faults.length ? counted(faults.length, "fault") : "Legal");
    legality.className = faults.length ? "small illegal" : "small legal";
    byId("play").classList.toggle("primary", !faults.length);
    byId("budget", HTMLInputElement).placeholder = String(budget);
    byId("treasury", HTMLInputElement).placeholder = String(treasury);
    const placed = faults.map((fault) => ({ ...fault, place: fault.player == null ? "" : `No. ${players[fault.player]?.number ?? "?"}` }));
    fill(
      byId("verdict"),
      el("h2", { class: faults.length ? "illegal" : "legal" }, faults.length ? "Not legal yet" : "A legal team"),
      faults.length > 0 && faultList(placed),
      el("p", { class: "muted" }, `Team value ${money(value)}, treasury ${money(treasury)}.`, el("span", { class: "on-screen" }, " It is saved in this browser as you go.")),
    );
    byId("builder").hidden = false;
  }
}

async function start() {
  const team = savedTeams().find(({ id }) => id === new URLSearchParams(location.search).get("team"));
  if (!team) return fill(byId("refusal"), "This browser has no such team. ", el("a", { href: "/teams" }, "Build one, or import its file."));
  new Builder(team, await post("/api/teams/shop", { ...team.choice, roster: team.draft.roster })).changed();
}

start().catch(refuse);
