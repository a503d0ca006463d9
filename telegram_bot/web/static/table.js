// A hand in play: the middle of the carpet, the question, and the buttons around the fan.

/** @import { Button, State, Table } from "./protocol" */
import { card, digits, drawing, glaze, indexedCard, word } from "./art.js";
import { key, signKey } from "./controls.js";
import { $, el, fill, setClasses, setVariables, speak } from "./dom.js";
import { showFan } from "./fan.js";
import { bubble, discard, perform } from "./motion.js";
import { returnCard, settleCard } from "./pending.js";
import { showSeats } from "./seats.js";
import { sound } from "./sound.js";
import { vibrate } from "./telegram.js";

const PLACED = ["draw", "uno", "catch", "hint", "join"]; // Each of these has a place of its own.
let lookSeen = "";
let hinted = "";

/** Marks the card or button of a hint's move, until the table changes. @param {string} action */
export function markHint(action) {
  hinted = action;
  showHint();
  $("fan").querySelector(".hinted")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function showHint() {
  const words = hinted ? [hinted, `pick/${hinted.split("/")[0]}`] : [];
  for (const button of $("table").querySelectorAll("button")) {
    setClasses(button, { hinted: words.includes(button.dataset.action ?? "") });
  }
}

/** @param {Table} table */
export function closeLook({ look }) {
  lookSeen = JSON.stringify(look);
}

/**
 * @param {State} state @param {Table} table
 * @param {State | undefined} before what was shown last: only what is newer moves
 * @param {string} chosen the card whose chooser is open @param {number} skew
 */
export function showTable(state, table, before, chosen, skew) {
  const buttons = state.buttons.flat();
  const [draw, uno, caught, hint, join] = PLACED.map((name) =>
    buttons.find((button) => button.word === name),
  );
  const reacts = table.reaction_buttons.length > 0;
  const me = table.seats.find((seat) => seat.me);
  const called = Boolean(me?.called);
  setClasses($("table"), {
    seated: Boolean(me),
    mine: table.my_turn,
    stuck: !table.cards.some(({ playable }) => playable),
    due: table.may_call,
    counted: called,
  });
  $("hand").setAttribute("aria-label", word("hand"));
  fill($("calls"), [uno, caught, hint, join, reacts, called], () => [
    join && key(join),
    uno && key(called ? { ...uno, label: word("uno-counted") } : uno),
    hint && signKey(hint.word, "💡", "hint"),
    reacts && signKey("open/reactions", "💬", "react"),
    signKey("open/more", "⋯", "more"),
    caught && key(caught),
  ]);
  const choices = buttons.filter((button) => !PLACED.includes(button.word));
  const chooser = table.choosers[chosen];
  if (chooser)
    showPrompt(table, chooser.question, [...chooser.buttons, { word: "back", label: word("back") }]);
  else showPrompt(table, table.question || table.waiting, choices);
  const gained = showFan(table, chosen);
  showSeats(table, skew);
  showMiddle(table, draw);

  const last = before?.game === state.game ? before.table : null;
  if (!last) {
    returnCard();
    $("discards").replaceChildren();
  }
  const seen = last?.events[last.events.length - 1]?.n ?? -1;
  const events = last ? table.events.filter(({ n }) => n > seen) : [];
  perform(table, events.slice(-8), gained, settleCard);
  if (!last || events.length || last.cards.length !== table.cards.length) hinted = "";
  if (called && hinted === "uno") hinted = "";
  showHint();
  if ($("discards").lastElementChild?.getAttribute("data-card") !== table.top) discard(table.top);
  fill($("news"), table.news, () => table.news.map((line) => el("p", "", line)));
  keepColorClear();
  for (const { text } of events) speak(text);
  for (const { id, seat, text } of last ? table.reactions : []) {
    if (last?.reactions.some((reaction) => reaction.id === id)) continue;
    bubble(seat, text);
    speak(`${table.seats.find((each) => each.seat === seat)?.name}: ${text}`);
  }
  if (table.my_turn && !last?.my_turn) {
    speak(`${word("your-turn")} ${table.top_label}`);
    sound("turn", 300);
    vibrate("medium");
    $("fan").querySelector(".playable")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  if (last) gained[0]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (table.look && !last?.look) speak(table.look.text);
  if (table.question !== last?.question) speak(table.question);
}

/** @param {Table} table @param {Button | undefined} draw */
function showMiddle({ color, color_name, top_label, direction, penalty }, draw) {
  fill($("pile"), draw, () => {
    const pile = draw ? key(draw) : el("div", "");
    pile.className = "stack";
    pile.replaceChildren(card("back"), draw ? el("b", "", word("draw")) : "");
    if (draw) pile.setAttribute("aria-label", draw.label);
    return [pile];
  });
  const turning = word(direction > 0 ? "clockwise" : "counterclockwise");
  $("medallion").setAttribute("aria-label", `${top_label}. ${turning}`);
  setVariables($("medallion"), { glaze: color ? glaze(color) : "#452a70", direction });
  fill($("wreath"), color, () =>
    Array.from({ length: 16 }, (_, i) => {
      const petal = el("i", "", color && drawing(color));
      petal.style.transform = `rotate(${i / 16}turn)`;
      return petal;
    }),
  );
  fill($("color"), color, () => (color ? [drawing(color), color_name] : []));
  fill($("penalty"), penalty, () => [penalty > 0 && el("span", "", `+${digits(penalty)}`)]);
  setVariables($("penalty"), { penalty: Math.min(penalty, 16) });
}

/** @param {Table} table @param {string} question @param {Button[]} buttons */
function showPrompt({ look: offered, my_turn, seats }, question, buttons) {
  if (!offered) lookSeen = "";
  const look = JSON.stringify(offered) === lookSeen ? null : offered;
  fill($("look"), look, () =>
    look
      ? [
          el("p", "", look.text),
          signKey("close/look", "✕", "close"),
          el("span", "spread", ...look.cards.map(indexedCard)),
        ]
      : [],
  );
  const waiting = [word("turn-of"), " ", el("bdi", "", seats.find(({ turn }) => turn)?.name)];
  $("question").replaceChildren(...(question ? [question] : my_turn ? [word("your-turn")] : waiting));
  fill($("choices"), buttons, () => buttons.map(key));
  setClasses($("panel"), { asking: buttons.length > 0 });
}

/** An older line of the news gives way to the name of the color. */
function keepColorClear() {
  const color = $("color").getBoundingClientRect();
  for (const line of /** @type {HTMLElement[]} */ ([...$("news").children].slice(0, -1))) {
    const { top, left, right } = line.getBoundingClientRect();
    line.style.visibility = top < color.bottom && left < color.right && right > color.left ? "hidden" : "";
  }
}
