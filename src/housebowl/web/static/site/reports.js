/** Shows what the server found wrong. */

/** @import {Fault} from "./types.js" */
import { wordsOf } from "./api.js";
import { el } from "./dom.js";
import { capitalised, ruleLink } from "./words.js";

const LONGEST_EXCERPT = 200;

/** @param {Fault[]} faults */
export function faultList(faults) {
  const items = faults.map(({ place, message, rule, excerpt }) =>
    el(
      "li",
      {},
      place && el("strong", {}, `${place}: `),
      place ? message : capitalised(message),
      rule && [" (", ruleLink(rule), ")"],
      excerpt?.trim() && el("code", {}, excerpt.slice(0, LONGEST_EXCERPT)),
    ),
  );
  return el("ul", { class: "faults" }, items);
}

/** @param {unknown} error */
export function failure(error) {
  return el("p", { class: "notice bad" }, capitalised(wordsOf(error)));
}
