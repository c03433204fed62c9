/** The match page. */

import { wordsOf } from "../site/api.js";
import { byId } from "../site/dom.js";
import { remember } from "../site/memory.js";
import { Connection } from "./connection.js";
import { watchControls } from "./controls.js";
import { openInvitations } from "./dialogs.js";
import { Table } from "./table.js";

const token = byId("table").dataset.token ?? "";

/** The table, once the first state has come. @type {Table | undefined} */
export let table;

const connection = new Connection(
  token,
  (state) => {
    if (table) return table.receive(state);
    if (!state.pitch) throw new Error("The server sent no pitch.");
    table = new Table(token, connection, state, state.pitch);
    watchControls(table);
    if (Object.keys(state.links).some((key) => key in state.coaches) && !state.view.over) openInvitations(table);
    remember(token);
  },
  (live) => (byId("offline").hidden = live),
);

connection.open().catch((error) => (byId("panel").textContent = wordsOf(error)));
