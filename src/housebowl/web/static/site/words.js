/** How sums and files are named. */

/** @param {number} thousands */
export const money = (thousands) => `${thousands.toLocaleString("en")}k`;

/** A name that any file system takes. @param {string} words @param {string} suffix */
export const fileName = (words, suffix) => `${words.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "housebowl"}.${suffix}`;
