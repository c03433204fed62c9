/** Builds elements. A string is always text, never markup. */

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Leaf[] | Leaf[][]} Child */

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child !== null && child !== undefined && child !== false)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * `el("button", {class: "primary", disabled: true, onclick: go}, "Play")`.
 * A function is a listener. False, null and undefined leave an attribute out, so give aria-* states as strings.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

/**
 * Replaces what is in an element.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
}

/**
 * An element that the page's template must have: `byId("name", HTMLInputElement)`.
 * @template {Element} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page has no #${id}`);
  return /** @type {any} */ (element);
}

/**
 * Saves text as a file on the visitor's device.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/**
 * A link in a box, with a button that copies it.
 * @param {string} label
 * @param {string} path
 */
export function linkToCopy(label, path) {
  const box = el("input", { readonly: true, value: new URL(path, location.href).href });
  box.addEventListener("focus", () => box.select());
  const button = el("button", { type: "button", "aria-live": "polite", onclick: copy }, "Copy");
  async function copy() {
    box.select();
    // Over plain HTTP on a home network there is no navigator.clipboard.
    const copied = await navigator.clipboard?.writeText(box.value).then(() => true, () => false);
    button.textContent = copied || document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
    setTimeout(() => (button.textContent = "Copy"), 2000);
  }
  return el("div", { class: "link-to-copy" }, el("label", { class: "field" }, el("span", {}, label), box), button);
}

/** A warning to go with links, if the address that this page has is of no use to anyone else. */
export function onlyHere() {
  if (!/^(localhost|127\..*|\[::1\])$/.test(location.hostname)) return null;
  return el(
    "p",
    { class: "notice" },
    "These links work only on this computer. For others on your network, start the server with ",
    el("code", {}, "--host 0.0.0.0"),
    " and open it by this computer's address. See ",
    el("a", { href: "/manual/hosting", target: "_blank" }, "hosting"),
    ".",
  );
}

/**
 * Redraws, and gives the focus back to the control with the same id.
 * @param {() => void} redraw
 */
export function keepingFocus(redraw) {
  const id = document.activeElement?.id;
  redraw();
  if (id && document.activeElement?.id !== id) document.getElementById(id)?.focus({ preventScroll: true });
}
