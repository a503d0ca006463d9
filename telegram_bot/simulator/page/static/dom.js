// Building the page's nodes. Text only ever goes in as text.

/** @type {Record<string, string>} */
let words = {};

/**
 * @param {string} name
 * @param {Record<string, string>} names what to put in place of NAME and BOT
 */
export const word = (name, names = {}) =>
  (words[`demo-${name}`] ?? name).replace(/NAME|BOT/g, (key) => `\u2068${names[key] ?? key}\u2069`);

/** @param {Record<string, string>} given */
export function setWords(given) {
  words = given;
  const persian = /\p{Script=Arabic}/u.test(word("title"));
  Object.assign(document.documentElement, persian ? { lang: "fa", dir: "rtl" } : { lang: "en", dir: "ltr" });
  document.title = word("title");
  translate(document);
}

/** @param {ParentNode} root */
function translate(root) {
  for (const node of all("[data-word]", root)) node.textContent = word(node.dataset.word ?? "");
  for (const node of all("[data-label]", root)) {
    node.title = node.ariaLabel = word(node.dataset.label ?? "");
    if (node instanceof HTMLInputElement) node.placeholder = node.title;
  }
}

/**
 * @param {string} selector
 * @param {ParentNode} root
 */
export const all = (selector, root = document) =>
  /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/**
 * A node that index.html has.
 * @param {string} selector
 * @param {ParentNode} root
 */
export function find(selector, root = document) {
  const node = root.querySelector(selector);
  if (!(node instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return node;
}

/** @param {string} id */
export function fromTemplate(id) {
  const node = document.importNode(
    find("*", /** @type {HTMLTemplateElement} */ (find(`#${id}`)).content),
    true,
  );
  translate(node);
  return node;
}

/**
 * @param {string} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** @type {WeakMap<HTMLElement, string>} */
const drawn = new WeakMap();

/**
 * Run `draw` only if `data` isn't what the node shows already, so that focus and spinners survive.
 * @param {HTMLElement} node
 * @param {unknown} data
 * @param {(node: HTMLElement) => void} draw
 */
export function redraw(node, data, draw) {
  const signature = JSON.stringify(data);
  if (drawn.get(node) === signature) return;
  drawn.set(node, signature);
  draw(node);
}

const HUES = [350, 275, 25, 150, 190, 315, 235, 85];

/**
 * @param {HTMLElement} node
 * @param {number | null} personId null for the bot and the group
 */
export function tint(node, personId) {
  node.style.setProperty("--hue", `${personId === null ? 208 : HUES[(personId - 1) % HUES.length]}`);
  return node;
}
