/** Opens a fixture's log in the replay viewer. */

import { get } from "../site/api.js";
import { byId, fill } from "../site/dom.js";
import "../site/replay.js";
import { failure } from "../site/reports.js";

try {
  byId("log-text", HTMLTextAreaElement).value = await get(new URL("log", location.href).pathname);
  byId("watch").click();
} catch (error) {
  fill(byId("report"), failure(error));
}
