/** The replay page: a finished match by its link, or a log that is uploaded or pasted. */

/** @import {Film} from "./timeline.js" */
/** @import {Fault} from "./types.js" */
import { get, post } from "./api.js";
import { byId, download, el, fill } from "./dom.js";
import { failure, faultList } from "./reports.js";
import { newestOnly, onFiles, textOf } from "./requests.js";
import { Viewer } from "./viewer.js";
import { counted, fileName } from "./words.js";

const [opening, stage, report] = [byId("opening"), byId("viewer"), byId("report")];

/** @param {Film} film @param {string} log */
function watch(film, log) {
  opening.hidden = true;
  stage.hidden = false;
  const { variant } = /** @type {{variant?: string}} */ (film.frames[0].changes);
  byId("download").onclick = () => download(fileName(`${variant} match`, "log"), log);
  return new Viewer(film);
}

/** @param {string} token */
async function openMatch(token) {
  const path = `/api/matches/${encodeURIComponent(token)}`;
  fill(report, el("p", { class: "muted" }, "Fetching the match…"));
  try {
    const { view } = await get(path);
    if (view.over) watch(await get(`${path}/frames`), await get(`${path}/log`));
    else fill(report, el("p", {}, "This match is not over yet. ", el("a", { href: `/m/${encodeURIComponent(token)}` }, "Go to the match")));
  } catch (error) {
    fill(report, failure(error));
  }
}

function takeLogs() {
  const box = byId("log-text", HTMLTextAreaElement);
  const ask = newestOnly();
  /** @type {Viewer | undefined} */
  let viewer;
  /** @type {Fault[]} */
  let found = [];

  /** @param {File} [file] */
  async function open(file) {
    fill(report, el("p", { class: "muted" }, "Replaying it…"));
    try {
      if (file) box.value = await textOf(file);
      const text = box.value;
      if (!text.trim()) throw new Error("there is nothing to replay; choose a log or paste one");
      /** @type {{film: Film | null, faults: Fault[], stopped: boolean}} */
      const { film, faults, stopped } = await ask(post("/api/replays", { text }));
      const words = stopped ? `The replay stops at line ${faults.at(-1)?.line}` : `The log has ${counted(faults.length, "slip")}`;
      const details = byId("faults", HTMLDetailsElement);
      found = faults;
      fill(report, faults.length > 0 && [el("h2", {}, words), faultList(faults)]);
      fill(details, el("summary", {}, words), faultList(faults));
      details.hidden = !faults.length;
      details.open = stopped;
      viewer = film ? watch(film, text) : undefined;
      if (stopped) viewer?.seek(Infinity);
    } catch (error) {
      fill(report, failure(error));
    }
  }

  /** Goes back to the text, with the line of its last fault selected. */
  function edit() {
    viewer?.close();
    stage.hidden = true;
    opening.hidden = false;
    const [lines, line] = [box.value.split("\n"), found.at(-1)?.line ?? 1];
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    box.focus();
    box.setSelectionRange(start, start + (found.length ? (lines[line - 1]?.length ?? 0) : 0));
    box.scrollTop = (box.scrollHeight * line) / lines.length - box.clientHeight / 2;
  }

  onFiles(byId("log-file", HTMLInputElement), ([file]) => open(file));
  byId("watch").addEventListener("click", () => open());
  byId("edit").addEventListener("click", edit);
}

const { token } = opening.dataset;
if (token) void openMatch(token);
else takeLogs();
