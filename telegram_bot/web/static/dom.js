// Making and updating elements. Strings only ever become text nodes.

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {string} id */
export const $ = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} tag @param {string} className @param {Child[]} children */
export function el(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Rebuilds an element's children only when their data changes, so that a press or the focus survives.
 * @param {Element} parent @param {unknown} data @param {() => Child[]} build
 */
export function fill(parent, data, build) {
  const key = JSON.stringify([document.documentElement.lang, data]);
  if (shown.get(parent) === key) return;
  shown.set(parent, key);
  parent.replaceChildren(...build().flatMap((child) => child || []));
}

/** @param {HTMLElement} element @param {Record<string, string | number>} values CSS custom properties */
export function setVariables(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, `${value}`);
}

/** @param {Element} element @param {Record<string, boolean>} classes */
export function setClasses(element, classes) {
  for (const [name, on] of Object.entries(classes)) element.classList.toggle(name, on);
}

/** Adds a line for screen readers. @param {string} text */
export function speak(text) {
  const log = $("spoken");
  if (text) log.append(el("p", "", text));
  if (log.children.length > 12) log.firstChild?.remove();
}

/** A person's color goes by their name, so it is the same on every screen. @param {string} name */
export function hueOf(name) {
  return [...name].reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 7);
}
