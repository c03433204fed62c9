/** What this browser keeps. The server has no accounts, so these are the visitor's matches and teams. */

const PREFIX = "housebowl.";

/**
 * @template Value
 * @param {string} key
 * @param {Value} otherwise
 * @returns {Value}
 */
export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} false if the browser's storage is full or switched off
 */
export function keep(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @returns {string[]} the tokens of the matches opened here, latest first */
export function remembered() {
  return recall("matches", []);
}

/** @param {string} token */
export function remember(token) {
  keep("matches", [...new Set([token, ...remembered()])]);
}

/** @param {string} token */
export function forget(token) {
  keep("matches", remembered().filter((other) => other !== token));
}
