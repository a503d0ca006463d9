// Every stage without a hand in play: the lobby, a result, a pause, a cup.

/** @import { Holding, State } from "./protocol" */
import { card, digits, indexedCard, word } from "./art.js";
import { rows, signKey } from "./controls.js";
import { $, el, fill } from "./dom.js";

const EMBLEM = ["R7", "Yrev", "W", "G+2", "Bskip"];

/** @param {Pick<State, "stage" | "title" | "paragraphs" | "holdings" | "buttons" | "more">} state */
export function showSheet({ stage, title, paragraphs, holdings, buttons, more }) {
  const winners = holdings.filter(({ won }) => won).map(({ name }) => el("bdi", "", name));
  const faceUp = ["lobby", "result", "cup"].includes(stage);
  fill($("emblem"), faceUp, () => EMBLEM.map((name) => card(faceUp ? name : "back")));
  $("title").replaceChildren(
    ...(winners.length ? winners.flatMap((name) => ["🏆", name]) : [el("bdi", "", title)]),
  );
  fill($("paragraphs"), paragraphs, () => paragraphs.map((text) => el("p", "", text)));
  fill($("holdings"), holdings, () => holdings.map(holding));
  fill($("keys"), [buttons, more], () => {
    const made = rows(buttons).filter((row) => row !== false);
    if (!more.flat().length) return made;
    if (!made.length) made.push(el("div", "row"));
    made.at(-1)?.append(signKey("open/more", "⋯", "more"));
    return made;
  });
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
