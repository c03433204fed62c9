/** How every page writes names, sums, files and rules. */

import { el } from "./dom.js";

/** @param {string} name such as `black-orc` */
export const titled = (name) => name.replace(/[-_]/g, " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());

/** @param {string} words */
export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} thousands */
export const money = (thousands) => `${thousands.toLocaleString("en")}k`;

/** A name that any file system takes. @param {string} words @param {string} suffix */
export const fileName = (words, suffix) => `${words.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "housebowl"}.${suffix}`;

/** @param {string} rule an id such as C30, or nothing */
export function ruleLink(rule) {
  const link = { class: "rule", href: `/rules/id/${encodeURIComponent(rule)}`, target: "_blank", title: `Read rule ${rule}` };
  return rule ? el("a", link, rule) : null;
}
