/** What the pages add to plain calls to the server. */

import { post } from "./api.js";

/**
 * A chosen file's text. The server decodes it, since it knows the encodings that editors save in.
 * @param {File} file
 * @returns {Promise<string>}
 */
export async function textOf(file) {
  return (await post(`/api/text?name=${encodeURIComponent(file.name)}`, file)).text;
}

/**
 * Empties the input each time, so that a mended file can be chosen again.
 * @param {HTMLInputElement} input
 * @param {(files: File[]) => unknown} take
 */
export function onFiles(input, take) {
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) take(files);
  });
}

/** For a question that may be asked again before it is answered: only the newest answer, or failure, comes back. */
export function newestOnly() {
  let newest = 0;
  /** @template Answer @param {Promise<Answer>} asked @returns {Promise<Answer>} */
  return (asked) => {
    const mine = ++newest;
    return new Promise((resolve, reject) => {
      asked.then(
        (answer) => mine === newest && resolve(answer),
        (error) => mine === newest && reject(error),
      );
    });
  };
}
