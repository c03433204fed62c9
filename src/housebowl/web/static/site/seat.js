/** @import {Choice, Described} from "./types.js" */
import { post } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { failure, faultList } from "./reports.js";
import { newestOnly, onFiles, textOf } from "./requests.js";
import { rosterOptions } from "./rules-picker.js";
import { checkedTeams, nameOf } from "./shelf.js";
import { money, titled } from "./words.js";

const [SAVED, FILE, CHOOSE] = ["saved:", "file:", "choose:"];

/** One seat of a new match: who coaches it, and which team. It keeps both when the variant changes, if it can. */
export class Seat {
  #coach = el("select");
  #team = el("select");
  #name = /** @type {HTMLInputElement} */ (byId("name-box", HTMLTemplateElement).content.children[0].cloneNode());
  #picker = el("input", { type: "file", accept: ".toml,.txt", hidden: true });
  #report = el("div", { class: "report", "aria-live": "polite" });
  #ask = newestOnly();
  #firstCoach;
  #wanted;
  /** @type {{name: string, text: string} | null} */
  #file = null;
  /** @type {{choice: Choice, described: Described, roster: string} | null} */
  #rules = null;

  /** @param {string} key @param {{coach: string, name?: string, saved?: string | null}} first */
  constructor(key, { coach, name = "", saved }) {
    const colour = titled(key);
    this.#firstCoach = coach;
    this.#wanted = saved ? SAVED + saved : "";
    this.#name.value = name;
    this.#coach.ariaLabel = `${colour} coach`;
    this.#team.ariaLabel = `${colour} team`;
    this.#name.ariaLabel = `${colour} coach's name`;
    const parts = [this.#coach, this.#name, this.#team, this.#picker, this.#report];
    this.element = el("div", { class: "seat", "data-team": key }, el("strong", {}, colour), parts);
    this.#coach.addEventListener("change", () => this.#showName());
    this.#team.addEventListener("change", () => {
      if (this.#team.value === CHOOSE) this.#picker.click();
      else this.#wanted = this.#team.value;
      this.#showTeams();
    });
    onFiles(this.#picker, ([file]) => this.#take(file));
  }

  /** @param {Choice} choice @param {Described} described @param {string} roster the seat's, unless another is wanted */
  offer(choice, described, roster) {
    this.#rules = { choice, described, roster };
    const coach = this.#coach.value || this.#firstCoach;
    const bots = described.bots.map((bot) => el("option", { value: bot }, `Bot: ${bot}`));
    fill(this.#coach, el("option", { value: "me" }, "Me"), el("option", { value: "friend" }, "A friend"), bots);
    this.#coach.value = coach;
    this.#showName();
    this.#showTeams();
  }

  /** As the server takes a seat. */
  get request() {
    const text = this.#teamFile();
    const team = text === undefined ? { roster: this.#team.value } : { team_file: text };
    return { coach: this.#coach.value, name: this.#name.hidden ? "" : this.#name.value, ...team };
  }

  #showName() {
    this.#name.hidden = this.#rules?.described.bots.includes(this.#coach.value) ?? false;
  }

  #teamFile() {
    const { value } = this.#team;
    return value === FILE ? this.#file?.text : checkedTeams().find((team) => SAVED + team.id === value)?.team_file;
  }

  /** @param {File} file */
  async #take(file) {
    try {
      this.#file = { name: file.name, text: await textOf(file) };
      this.#wanted = FILE;
      this.#showTeams();
    } catch (error) {
      fill(this.#report, failure(error));
    }
  }

  #showTeams() {
    if (!this.#rules) return;
    const saved = checkedTeams().map((team) => el("option", { value: SAVED + team.id }, `${nameOf(team)} (${team.rules})`));
    const file = this.#file && el("option", { value: FILE }, this.#file.name);
    fill(
      this.#team,
      el("optgroup", { label: "Your own" }, saved, file, el("option", { value: CHOOSE }, "A team file…")),
      el("optgroup", { label: "Starting teams" }, rosterOptions(this.#rules.described.rosters)),
    );
    this.#team.value = this.#wanted;
    this.#team.value ||= this.#rules.roster;
    void this.#check(this.#rules.choice);
  }

  /** @param {Choice} choice */
  async #check(choice) {
    const text = this.#teamFile();
    fill(this.#report);
    try {
      const verdict = await this.#ask(text === undefined ? Promise.resolve() : post("/api/teams/read", { ...choice, team_file: text }));
      if (!verdict) return;
      fill(this.#report, verdict.faults.length ? faultList(verdict.faults) : el("small", {}, `Legal here, and worth ${money(verdict.value)}.`));
    } catch (error) {
      fill(this.#report, failure(error));
    }
  }
}
