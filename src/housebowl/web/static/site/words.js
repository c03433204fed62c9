/** How names, sums and counts are written. */

/** `sure-hands` as `Sure Hands`. @param {string} name */
export const titled = (name) => name.replace(/[-_]/g, " ").replace(/(^| )\p{Ll}/gu, (start) => start.toUpperCase());

/** @param {string} words */
export const sentence = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/** @param {number} thousands */
export const money = (thousands) => `${thousands.toLocaleString("en")}k`;

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A name that any file system takes. @param {string} words @param {string} suffix */
export const fileName = (words, suffix) => `${words.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "housebowl"}.${suffix}`;
