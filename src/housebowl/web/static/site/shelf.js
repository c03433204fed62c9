/** The teams and variant files that this browser keeps. */

/** @import {Card, SavedTeam} from "./types.js" */
import { download } from "./dom.js";
import { keep, recall } from "./memory.js";
import { fileName, titled } from "./words.js";

/** @returns {SavedTeam[]} latest first */
export const savedTeams = () => recall("teams", []);

/** Those whose files have every edit. */
export const checkedTeams = () => savedTeams().filter((team) => !team.stale);

/** @param {string} id */
const otherTeams = (id) => savedTeams().filter((team) => team.id !== id);

/** @param {SavedTeam} team */
export function saveTeam(team) {
  if (!keep("teams", [team, ...otherTeams(team.id)])) {
    throw new Error("this browser's storage is full or switched off, so the team is not saved");
  }
}

/** @param {string} id */
export const deleteTeam = (id) => keep("teams", otherTeams(id));

/** @param {SavedTeam} team */
export const nameOf = ({ draft }) => draft.name || `${titled(draft.roster)} team`;

/** @param {SavedTeam} team */
export const downloadTeam = (team) => download(fileName(nameOf(team), "toml"), team.team_file);

/** @returns {Card[]} */
export const savedVariants = () => recall("variants", []);

/** @param {string} name */
const otherVariants = (name) => savedVariants().filter((card) => card.name !== name);

/** It replaces one of the same name. @param {Card} card */
export const saveVariant = (card) => keep("variants", [...otherVariants(card.name), card]);

/** @param {string} name */
export const deleteVariant = (name) => keep("variants", otherVariants(name));
