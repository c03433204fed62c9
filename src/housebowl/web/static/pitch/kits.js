/** @import {View} from "./types.js" */

/** Each colour has a shape of its own, so that teams differ without colour vision. @type {Record<string, string>} */
export const SHAPES = {
  red: "M-41 0a41 41 0 1 0 82 0a41 41 0 1 0-82 0z",
  blue: "M-26-38h52q12 0 12 12v52q0 12-12 12h-52q-12 0-12-12v-52q0-12 12-12z",
  green: "M-45 0l21-39h48l21 39-21 39h-48z",
  gold: "M-39-35q20 0 39-8 19 8 39 8v33q0 32-39 48-39-16-39-48z",
};
const KITS = Object.keys(SHAPES);

/** A team whose key is not a colour wears one that is spare. @param {View} view @param {string} team */
export function kitOf(view, team) {
  if (KITS.includes(team)) return team;
  const teams = Object.keys(view.teams);
  const spare = KITS.filter((kit) => !teams.includes(kit));
  return spare[teams.filter((key) => !KITS.includes(key)).indexOf(team)] ?? KITS[0];
}

/** @param {string} playerId Such as `red.7`. */
export const teamOf = (playerId) => playerId.slice(0, playerId.lastIndexOf("."));
