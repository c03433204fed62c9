/** The variant in a league's settings, with its add-ons and options, or the commissioner's own files. */

/** @import {Card, Choice} from "../site/types.js" */
import { byId, el } from "../site/dom.js";
import { offerUpload } from "../site/house-rules.js";
import { RulesPicker } from "../site/rules-picker.js";
import { savedVariants } from "../site/shelf.js";

const select = /** @type {HTMLSelectElement} */ (document.getElementsByName("variant")[0]);
const stored = /** @type {HTMLInputElement} */ (document.getElementsByName("choice")[0]);
/** @type {Choice} */
const first = JSON.parse(stored.value);
/** @type {Map<string, Record<string, string> | undefined>} */
const filesOf = new Map();

const picker = new RulesPicker(byId("rules-picker"), (described) => {
  byId("save", HTMLButtonElement).disabled = !described;
  if (described) stored.value = JSON.stringify(picker.choice);
});

/** @param {Pick<Card, "name" | "title" | "files">} card */
function add({ name, title, files }) {
  if (![...select.options].some((option) => option.value === name)) select.append(el("option", { value: name }, title));
  filesOf.set(name, files);
}

/** @param {string} name @param {Choice["options"]} [options] */
function pick(name, options) {
  select.value = name;
  void picker.pick({ name, title: name, summary: "", rules: null, files: filesOf.get(name) }, options);
}

// From here on, the choice says it all.
select.removeAttribute("name");
savedVariants().forEach(add);
add({ name: first.variant, title: first.variant, files: first.files });
pick(first.variant, first.options);
select.addEventListener("change", () => pick(select.value));
offerUpload(
  () => (Object.keys(filesOf.get(select.value) ?? {}).length ? undefined : select.value),
  (card) => {
    add(card);
    pick(card.name);
  },
);
