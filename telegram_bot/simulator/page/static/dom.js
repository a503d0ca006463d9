// Building the page's nodes. Text only ever goes in as text.

let words = {};

export const word = (name) => words[`demo-${name}`] ?? name;

export function setWords(given) {
  words = given;
  const persian = /\p{Script=Arabic}/u.test(word("title"));
  Object.assign(document.documentElement, persian ? { lang: "fa", dir: "rtl" } : { lang: "en", dir: "ltr" });
  document.title = word("title");
  translate(document);
}

function translate(root) {
  for (const node of root.querySelectorAll("[data-word]")) node.textContent = word(node.dataset.word);
  for (const node of root.querySelectorAll("[data-label]")) {
    node.ariaLabel = word(node.dataset.label);
    if ("placeholder" in node) node.placeholder = node.ariaLabel;
  }
}

export function fromTemplate(id) {
  const node = document.importNode(document.getElementById(id).content.firstElementChild, true);
  translate(node);
  return node;
}

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const drawn = new WeakMap();

/** Run `draw` only if `data` isn't what the node shows already, so that focus and spinners survive. */
export function redraw(node, data, draw) {
  const signature = JSON.stringify(data);
  if (drawn.get(node) === signature) return;
  drawn.set(node, signature);
  draw(node);
}

const HUES = [350, 275, 25, 150, 190, 315, 235, 85];

export function tint(node, personId) {
  node.style.setProperty("--hue", personId === null ? 208 : HUES[(personId - 1) % HUES.length]);
  return node;
}
