/** What every league page gains from a script. Each works without it. */

import { linkToCopy, onlyHere } from "../site/dom.js";

/** A form that downloads a file leaves its page where it is. */
const BUSY_MS = 4000;

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

for (const box of all(".to-copy")) {
  box.replaceChildren(linkToCopy(box.dataset.label ?? "", box.getElementsByTagName("a")[0].href));
}
for (const card of all("#to-share")) card.append(onlyHere() ?? "");

for (const time of document.getElementsByTagName("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

for (const button of all("#print")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}

for (const select of document.querySelectorAll(".filter select")) {
  select.addEventListener("change", () => select.closest("form")?.requestSubmit());
}

for (const entry of all(".legend li")) {
  const trace = entry.closest(".chart")?.querySelector(`g[data-trace="${entry.dataset.trace}"]`);
  for (const kind of ["pointerenter", "focus"]) entry.addEventListener(kind, () => trace?.classList.add("picked"));
  for (const kind of ["pointerleave", "blur"]) entry.addEventListener(kind, () => trace?.classList.remove("picked"));
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  const warning = event.submitter?.dataset.confirm ?? form.dataset.confirm;
  if (warning && !confirm(warning)) event.preventDefault();
  else {
    form.ariaBusy = "true";
    setTimeout(() => (form.ariaBusy = null), BUSY_MS);
  }
});

// A browser cannot point at a wrong value that is folded away.
document.addEventListener(
  "invalid",
  (event) => {
    let fold = /** @type {Element} */ (event.target).closest("details");
    for (; fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
  },
  true,
);

// What has just been done is told once, and is no part of an address that is shared or loaded again.
const address = new URL(location.href);
if (address.searchParams.has("done")) {
  address.searchParams.delete("done");
  history.replaceState(null, "", address);
}
document.querySelector(".tabs [aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
