/** The result form: steppers, and a tally beside each player so that the list can stay folded. */

import { el, fill } from "../site/dom.js";

/** @param {HTMLInputElement} input @param {number} change @param {string} sign @param {string} words */
function stepButton(input, change, sign, words) {
  function step() {
    input.value = String(Math.min(Math.max(Number(input.value) + change, 0), Number(input.max)));
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
  return el("button", { type: "button", "aria-label": `${input.ariaLabel}: ${words}`, onclick: step }, sign);
}

/** @param {Element} scope a player's line, or a whole team */
function tally(scope) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const input of scope.getElementsByTagName("input")) {
    const { word } = input.dataset;
    if (word && Number(input.value) > 0) counts.set(word, (counts.get(word) ?? 0) + Number(input.value));
  }
  const picked = [...scope.getElementsByTagName("select")].filter((select) => select.value);
  const hurt = picked.filter((select) => "word" in select.dataset);
  const words = scope.matches(".line") ? picked.map((select) => select.selectedOptions[0].text) : hurt.length ? [`${hurt.length} hurt`] : [];
  fill(
    scope.getElementsByClassName("tally")[0],
    [...counts].map(([word, count]) => el("span", { class: "tag" }, `${count} ${word}`)),
    words.map((text) => el("span", { class: "tag hurt" }, text)),
  );
}

/** A player can be hurt twice, so there is always one more picker. @param {Element} line */
function offerAnotherInjury(line) {
  const last = [...line.getElementsByClassName("injury")].at(-1);
  if (!last?.getElementsByTagName("select")[0].value) return;
  const another = /** @type {Element} */ (last.cloneNode(true));
  another.children[0].textContent = "Another injury";
  another.getElementsByTagName("select")[0].value = "";
  last.after(another);
}

for (const stepper of document.getElementsByClassName("stepper")) {
  const input = stepper.getElementsByTagName("input")[0];
  input.before(stepButton(input, -1, "−", "fewer"));
  input.after(stepButton(input, 1, "+", "more"));
  input.addEventListener("focus", () => input.select());
}
for (const scope of document.querySelectorAll(".line, .squad")) {
  tally(scope);
  scope.addEventListener("input", () => tally(scope));
}
for (const line of document.querySelectorAll(".line")) line.addEventListener("change", () => offerAnotherInjury(line));
