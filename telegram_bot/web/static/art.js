// The words and drawings that the server shares with the chat's pictures.

/** @import { Assets } from "./protocol" */
import { $, el } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const ATTEMPTS = 4;
const PATIENCE = 6000; // milliseconds, and as much again with each attempt
/** @type {Assets} */
let assets;
let loaded = "";
/** @type {Set<string>} */
const defined = new Set();

/** @param {string} url @returns {Promise<Assets>} */
async function download(url) {
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const limit = new AbortController();
    setTimeout(() => limit.abort(), PATIENCE * attempt);
    try {
      // The cache would queue a new request behind one that hangs.
      const response = await fetch(url, {
        signal: limit.signal,
        cache: attempt > 1 ? "no-store" : "default",
      });
      if (response.ok) return await response.json();
    } catch {
      // The next attempt may get through.
    }
    await new Promise((resolve) => setTimeout(resolve, 300 * attempt));
  }
  dispatchEvent(new Event("artfailed")); // boot.js shows a notice, and nothing more is drawn.
  return new Promise(() => {});
}

/** @param {string} language */
export async function load(language) {
  if (loaded !== language) {
    assets = await download(`assets/${language}.json`);
    loaded = language;
    document.documentElement.lang = language;
    $("art").replaceChildren();
    for (const name of defined) define(name);
    // One corner, mirrored four ways, fits a floor of any shape.
    for (const floor of document.querySelectorAll(".carpet")) {
      floor.replaceChildren(...[0, 1, 2, 3].map(() => el("div", "", drawing("carpet"))));
    }
  }
}

/** Each drawing is in the document once, as a symbol, from when it is first needed. @param {string} name */
function define(name) {
  if ($(`art-${name}`)) return;
  defined.add(name);
  const { cards, shapes, back, carpet } = assets;
  const source = cards[name] ?? shapes[name] ?? { back, carpet }[name];
  const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  const symbol = document.createElementNS(SVG, "symbol");
  for (const { name, value } of svg.attributes) {
    if (/^(viewBox|stroke)/.test(name)) symbol.setAttribute(name, value);
  }
  symbol.id = `art-${name}`;
  if (name === "carpet") symbol.setAttribute("preserveAspectRatio", "xMinYMin slice");
  symbol.append(...svg.children);
  $("art").append(symbol);
  if (name in cards && symbol.lastChild) {
    const face = document.createElementNS(SVG, "symbol"); // A card's face is drawn last.
    face.id = `art-face-${name}`;
    face.setAttribute("viewBox", "-60 -72 120 128");
    face.append(symbol.lastChild.cloneNode(true));
    $("art").append(face);
  }
}

/** @param {string} name a card, `face-CARD`, a color, `back` or `carpet` */
export function drawing(name) {
  define(name.replace("face-", ""));
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#art-${name}`);
  return svg;
}

/** @param {string} name a card, or `back` */
export const card = (name) => el("span", "card", drawing(name));

/**
 * A card with its face and shape repeated in a corner, to be read while others cover it.
 * @param {string} name
 */
export function indexedCard(name) {
  const index = el("span", "index", drawing(`face-${name}`), name[0] in assets.shapes && drawing(name[0]));
  return el("span", "card", drawing(name), index);
}

/** @param {string} color */
export const glaze = (color) => /fill="(.+?)"/.exec(assets.shapes[color])?.[1] ?? "";

/** @param {string} name */
export const word = (name) => assets.words[`app-${name}`];

/** @param {number} number */
export const digits = (number) => number.toLocaleString(loaded, { useGrouping: false });
