/** @import {Point} from "./types.js" */

/**
 * An SVG element. Strings among its children stay text, and false ones are left out.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {(Node | string | false | null | undefined)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @param {string} classes @param {(Node | false | null | undefined)[]} children */
export const group = (classes, ...children) => svg("g", { class: classes }, ...children);

/** @param {Point} point @param {string} classes @param {(Node | false | null | undefined)[]} children */
export const groupAt = ({ x, y }, classes, ...children) =>
  svg("g", { class: classes, transform: `translate(${x} ${y})` }, ...children);

/** Many shapes in one path cost the browser far less than an element each.
 * @param {string} classes @param {string | string[]} shapes */
export const path = (classes, shapes) => svg("path", { class: classes, d: [shapes].flat().join("") });

/** Text centred on a point. @param {string} classes @param {string} words @param {number} size */
export const text = (classes, words, size, x = 0, y = 0) =>
  svg("text", { class: classes, x, y: y + size * 0.35, "font-size": size, "text-anchor": "middle" }, words);

/** Path data. @param {number} x @param {number} y @param {number} width @param {number} height */
export const box = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;

/** Path data. @param {number} x @param {number} y @param {number} r */
export const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** Path data for a star; with equal radii, a regular polygon.
 * @param {number} points @param {number} outer @param {number} inner */
export function star(points, outer, inner) {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const angle = (index * Math.PI) / points;
    const radius = index % 2 ? inner : outer;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join("L")}z`;
}

/** A guess that suits bold system fonts, since measuring would force a layout.
 * @param {string} words @param {number} size */
export const plateWidth = (words, size) => size * Math.max(1.3, 0.6 * words.length + 0.55);

/** Words on a rounded plate. @param {string} classes @param {string} words @param {number} size */
export function plate(classes, words, size, x = 0, y = 0) {
  const height = size * 1.3;
  const width = plateWidth(words, size);
  const back = svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: size * 0.4 });
  return groupAt({ x, y }, `hb-plate ${classes}`, back, text("", words, size));
}

/** A name from the rules as words: `in-pit` gives `in pit`. @param {string} name */
export const spoken = (name) => name.replaceAll("-", " ");

/** A name from the rules, made safe to end a class name. @param {string} name */
export const slug = (name) => name.replace(/[^\w-]/g, "-");

/** @type {[RegExp, number][]} */
const NATURAL_HUES = [
  [/lava|fire|flame|blood/, 10],
  [/mud|sand|swamp/, 38],
  [/water|river|sea|\bice|snow/, 205],
];

/** A hue that is always the same for a name, and never the green of the turf. @param {string} name */
export function hueOf(name) {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 241, 0);
  return String(NATURAL_HUES.find(([words]) => words.test(name))?.[1] ?? 180 + hash);
}
