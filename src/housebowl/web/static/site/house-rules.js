/** The dialog that takes a user's variant files, and shows what they change or what is wrong with them. */

/** @import {Card, Fault} from "./types.js" */
import { post } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { failure, faultList } from "./reports.js";
import { newestOnly, onFiles, textOf } from "./requests.js";
import { saveVariant } from "./shelf.js";
import { counted, fileName } from "./words.js";

/** @typedef {{key: string, words: string, picture: string | null}} Change */
/** @typedef {{variant: Card | null, base: string, changes: Change[], faults: Fault[]}} Report */

/** Pasted text is named by its title, so that it replaces only its own earlier version. @param {string} text */
const pastedName = (text) => fileName(/^title *= *["'](.{1,60})["']/m.exec(text)?.[1] ?? "ours", "toml");

/** @param {Report} report */
function findings({ variant, base, changes, faults }) {
  if (!variant) return [el("h3", {}, `It cannot be played: ${counted(faults.length, "fault")}`), faultList(faults)];
  const rows = changes.map(({ key, words, picture }) =>
    el("tr", {}, el("td", {}, el("code", {}, key)), el("td", {}, picture ? el("pre", {}, picture) : words)),
  );
  const effect = changes.length ? `It makes ${counted(changes.length, "change")} to ${base}.` : `It changes nothing in ${base}.`;
  return [
    el("p", { class: "notice good" }, `${variant.title} has no faults, and a trial match was played. ${effect}`),
    el("table", { class: "changes" }, rows),
  ];
}

/**
 * @param {() => string | undefined} beneath the built-in variant on which to lay a file that names none
 * @param {(card: Card) => unknown} use
 */
export function offerUpload(beneath, use) {
  const [dialog, box] = [byId("upload", HTMLDialogElement), byId("upload-text", HTMLTextAreaElement)];
  const [report, useButton] = [byId("upload-report"), byId("upload-use", HTMLButtonElement)];
  const ask = newestOnly();
  /** The files that were chosen. The box shows the first. @type {Record<string, string>} */
  let files = {};
  /** @type {Card | null} */
  let sound = null;

  /** @param {Card | null} card @param {Node[]} shown */
  function show(card, ...shown) {
    sound = card;
    useButton.disabled = !card;
    fill(report, shown);
  }

  /** @param {File[]} [chosen] */
  async function check(chosen) {
    show(null, el("p", { class: "muted" }, "Checking it, and playing a trial match…"));
    try {
      if (chosen) {
        files = Object.fromEntries(await Promise.all(chosen.map(async (file) => [file.name, await textOf(file)])));
        box.value = files[chosen[0].name];
        fill(byId("upload-names"), Object.keys(files).join(", "));
      }
      const shown = Object.keys(files)[0] ?? pastedName(box.value);
      /** @type {Report} */
      const found = await ask(post("/api/variants/check", { files: { ...files, [shown]: box.value }, beneath: beneath() }));
      show(found.variant, ...findings(found));
    } catch (error) {
      show(null, failure(error));
    }
  }

  onFiles(byId("upload-files", HTMLInputElement), check);
  box.addEventListener("input", () => {
    void ask(Promise.resolve()); // a check that is under way is of the old text
    sound = null;
    useButton.disabled = true;
  });
  byId("open-upload").addEventListener("click", () => dialog.showModal());
  byId("upload-close").addEventListener("click", () => dialog.close());
  byId("upload-check").addEventListener("click", () => check());
  useButton.addEventListener("click", () => {
    if (!sound) return;
    saveVariant(sound);
    dialog.close();
    use(sound);
  });
}
