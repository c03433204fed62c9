/** Lists the teams that the team builder has saved in this browser. */

import { el, fill } from "../site/dom.js";
import { checkedTeams, nameOf } from "../site/shelf.js";
import { money } from "../site/words.js";

/** @param {HTMLSelectElement} select */
function list(select) {
  // A form sends every line break as two characters.
  const chosen = (select.value || select.dataset.chosen)?.replaceAll("\r", "");
  const options = checkedTeams().map((team) =>
    el("option", { value: team.team_file, selected: team.team_file === chosen }, `${nameOf(team)} (${team.rules}, ${money(team.cost)})`),
  );
  fill(select, options.length ? options : el("option", { value: "" }, "This browser has none"));
}

const select = document.querySelector("select[name=saved]");
if (select instanceof HTMLSelectElement) {
  list(select);
  addEventListener("storage", () => list(select));
}
