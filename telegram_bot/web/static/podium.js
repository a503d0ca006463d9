// The standings, and the cards that were left.

/** @import { Holding, Step } from "./protocol" */
import { digits, indexedCard, word } from "./art.js";
import { $, el, fill, hueOf, setClasses, setVariables } from "./dom.js";

const STEPS = 3;

/** @param {string} name */
export function face(name, isComputer = false) {
  const initial = /\p{Extended_Pictographic}|[\p{L}\p{N}]/u.exec(name)?.[0];
  const element = el("span", "face", isComputer ? "🤖" : initial);
  setVariables(element, { hue: hueOf(name) });
  return element;
}

/** @param {Step[]} steps the best first @param {string} caption */
export function showPodium(steps, caption) {
  fill($("podium"), steps, () => steps.slice(0, STEPS).map(step));
  fill($("standings"), steps, () => steps.slice(STEPS).map(standing));
  fill($("caption"), caption, () => [caption]);
}

/** @param {Step} step */
function step({ rank, players, me, score, gain }) {
  const element = el(
    "li",
    `step rank-${rank}`,
    el(
      "span",
      "faces",
      rank === 1 && el("i", "crown", "👑"),
      ...players.map(({ name, computer }) => face(name, computer)),
    ),
    el("span", "tags", ...players.map(({ name }) => el("bdi", "tag", name))),
    el("span", "block", el("b", "medal", digits(rank)), ...figures(score, gain)),
  );
  setClasses(element, { mine: me });
  return element;
}

/** @param {Step} step */
function standing({ rank, players, me, score, gain }) {
  const named = players.map(({ name }) => el("bdi", "", name));
  return el("li", me ? "mine" : "", el("b", "medal", digits(rank)), ...named, ...figures(score, gain));
}

/** @param {number | null} score @param {number} gain */
function figures(score, gain) {
  return [score !== null && el("b", "total", digits(score)), gain > 0 && el("b", "gain", `+${digits(gain)}`)];
}

/** @param {Holding[]} holdings */
export function showHoldings(holdings) {
  $("holdings").setAttribute("aria-label", word("cards-left"));
  fill($("holdings"), holdings, () => holdings.map(holding));
}

/** @param {Holding} holding */
function holding({ name, place, last, won, cards, points, earned, stood_in }) {
  const rank = won ? "🏆" : last ? word("last") : place ? digits(place) : "";
  return el(
    "li",
    won ? "won" : "",
    rank && el("b", "rank", rank),
    el("bdi", "", stood_in ? `🤖 ${name}` : name),
    el("span", "spread", ...cards.map(indexedCard)),
    won ? figure(earned, "points") : cards.length > 0 && figure(points, "worth"),
  );
}

/** @param {number} value @param {string} label */
function figure(value, label) {
  return el("span", "points", el("b", "", digits(value)), " ", word(label));
}
