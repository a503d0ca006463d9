// The player's own cards: laid out as a fan, and played by a tap or a drag.

/** @import { Held, Table } from "./protocol" */
import { card, glaze, indexedCard } from "./art.js";
import { $, el, setClasses, setVariables } from "./dom.js";

const RATIO = 264 / 184;
const NARROWEST = 32; // The least of a card that a finger can pick.
const SCROLLER = 26; // the width of each arrow beside a fan that scrolls
const [hand, fan] = [$("hand"), $("fan")];
/** By card, and which of its twins it is. @type {Map<string, HTMLElement>} */
let buttons = new Map();

/**
 * The card last tapped or dropped. One that was dropped flies on from there.
 * @type {{button: HTMLElement, box?: DOMRect} | null}
 */
let released = null;

/** Of twins, the one that was tapped. @param {string} name */
export function heldFor(name) {
  const tapped = released?.button;
  return tapped?.isConnected && tapped.dataset.card === name ? tapped : buttons.get(name);
}

/** @param {string} name @returns where it was dropped */
export function takeRelease(name) {
  const box = released?.button.dataset.card === name ? released.box : undefined;
  released = null;
  return box;
}

/**
 * @param {Table} table
 * @param {string} chosen the card whose chooser is open @returns the cards that are new
 */
export function showFan({ cards, my_turn }, chosen) {
  const before = withoutPlayedTwin(cards);
  buttons = new Map();
  for (const held of cards) {
    let id = held.card;
    while (buttons.has(id)) id += "'";
    const button = before.get(id) ?? el("button", "held", indexedCard(held.card));
    Object.assign(button.dataset, { action: held.word, card: held.card });
    button.setAttribute("aria-label", `${held.label}${held.playable ? " ✓" : ""}`);
    setClasses(button, {
      playable: held.playable,
      drawn: held.drawn,
      chosen: id === chosen,
      dim: chosen ? id !== chosen : my_turn && !held.playable,
    });
    if ("RYGB".includes(held.card[0])) setVariables(button, { glaze: glaze(held.card[0]) });
    buttons.set(id, button);
  }
  for (const [id, button] of before) if (!buttons.has(id)) button.remove();
  [...buttons.values()].forEach((button, i) => {
    if (fan.children[i] !== button) fan.insertBefore(button, fan.children[i] ?? null);
  });
  arrange(cards);
  return [...buttons].filter(([id]) => !before.has(id)).map(([, button]) => button);
}

/** If the first of two twins has been played, the second takes over its id. @param {Held[]} cards */
function withoutPlayedTwin(cards) {
  /** @type {Map<string, HTMLElement>} */
  const kept = new Map();
  for (const button of buttons.values()) {
    let id = button.dataset.card ?? "";
    const had = fan.querySelectorAll(`[data-card="${id}"]`).length;
    if (button.matches(".away") && cards.filter((held) => held.card === id).length < had) button.remove();
    else {
      while (kept.has(id)) id += "'";
      kept.set(id, button);
    }
  }
  return kept;
}

/**
 * One arc if the cards fit, then as many rows as the height allows, and beyond that the fan scrolls.
 * @param {Held[]} cards
 */
function arrange({ length }) {
  const [room, height] = [$("holder").clientWidth - 24, document.body.clientHeight];
  const most = height < 480 ? 1 : height < 560 ? 2 : 4;
  const full = Math.max(56, Math.min(height * 0.135, room * 0.27, 116));
  const rows = Math.max(1, Math.min(most, Math.ceil(length / (Math.floor((room - full) / NARROWEST) + 1))));
  const width = rows > 1 ? Math.max(56, full * 0.72) : full;
  const perRow = Math.ceil(length / rows);
  const step = Math.max(NARROWEST, Math.min(width * 0.86, (room - width) / Math.max(1, perRow - 1)));
  const span = Math.max(room, width + step * (perRow - 1));
  const bend = rows > 1 || span > room + 1 ? 0 : Math.min(length - 1, 6) / (height < 480 ? 12 : 6);
  const [rise, drop] = [height < 480 ? 12 : 20, width * 0.74];
  [...buttons.values()].forEach((button, i) => {
    const [row, column] = [Math.floor(i / perRow), i % perRow];
    const inRow = Math.min(perRow, length - row * perRow);
    const offCenter = inRow > 1 ? (2 * column) / (inRow - 1) - 1 : 0;
    setVariables(button, {
      x: `${12 + (span - width - step * (inRow - 1)) / 2 + column * step}px`,
      y: `${rise + row * drop + offCenter ** 2 * 10 * bend}px`,
      turn: `${offCenter * 8 * bend}deg`,
      strip: `${step}px`,
    });
  });
  setClasses(fan, { tight: step < width * 0.72 || rows > 1, rows: rows > 1 });
  const shown = rows > 1 || height < 400 ? 0.76 : 0.96; // of the last row's height
  const tall =
    length || $("table").matches(".seated") ? rise + (rows - 1) * drop + width * RATIO * shown + 4 : 0;
  setVariables(fan, { card: `${width}px`, drop: `${drop}px`, span: `${span + 24}px`, tall: `${tall}px` });
  setClasses($("holder"), { scrolls: span > room + 1 });
  setVariables($("holder"), { scroller: `${SCROLLER}px` });
  markEnds();
}

function markEnds() {
  const scrolled = Math.abs(hand.scrollLeft);
  setClasses($("earlier"), { spent: scrolled < 2 });
  setClasses($("later"), { spent: scrolled > hand.scrollWidth - hand.clientWidth - 2 });
}

/** @param {number} distance toward the last card @param {ScrollBehavior} behavior */
function scroll(distance, behavior) {
  hand.scrollBy({ left: document.dir === "rtl" ? -distance : distance, behavior });
}

hand.addEventListener("scroll", markEnds);
hand.addEventListener(
  "wheel",
  ({ deltaX, deltaY, deltaMode }) => {
    if (Math.abs(deltaY) > Math.abs(deltaX)) scroll(deltaY * (deltaMode ? NARROWEST : 1), "auto");
  },
  { passive: true },
);
$("earlier").addEventListener("click", () => scroll(-0.7 * hand.clientWidth, "smooth"));
$("later").addEventListener("click", () => scroll(0.7 * hand.clientWidth, "smooth"));

/** @param {Event} event */
function heldAt({ target }) {
  return /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest(".held"));
}

fan.addEventListener("click", (event) => {
  const button = heldAt(event);
  if (button && (event.isTrusted || released?.button !== button)) released = { button };
});

fan.addEventListener("keydown", (event) => {
  const forward = document.dir === "rtl" ? "ArrowLeft" : "ArrowRight";
  if (!/^Arrow(Left|Right)$/.test(event.key)) return;
  const next = heldAt(event)?.[event.key === forward ? "nextElementSibling" : "previousElementSibling"];
  if (next instanceof HTMLElement) next.focus();
});

// A copy follows the pointer, since the fan clips what leaves it. Dropping it on the carpet clicks the card.
fan.addEventListener("pointerdown", (down) => {
  const button = heldAt(down);
  if (!button || down.button || !down.isPrimary) return;
  const name = button.dataset.card ?? "";
  const copy = card(name);
  /** @param {PointerEvent} event */
  const isOver = ({ clientY }) =>
    clientY < Math.min($("hand").getBoundingClientRect().top, down.clientY - 40);
  /** @param {PointerEvent} event */
  const move = (event) => {
    if (!copy.isConnected && down.clientY - event.clientY < 12) return;
    if (!copy.isConnected) {
      $("flights").append(copy);
      fan.setPointerCapture(event.pointerId); // The release then clicks no card.
    }
    button.classList.add("dragged");
    setClasses($("medallion"), { target: isOver(event) });
    setVariables(copy, { card: fan.style.getPropertyValue("--card") });
    copy.style.transform = `translate(${event.clientX}px, ${event.clientY}px) translate(-50%, -60%)`;
  };
  /** @param {PointerEvent} event */
  const end = (event) => {
    removeEventListener("pointermove", move);
    removeEventListener("pointerup", end);
    removeEventListener("pointercancel", end);
    if (copy.isConnected && event.type === "pointerup" && isOver(event)) {
      released = { button, box: copy.getBoundingClientRect() };
      button.click();
    }
    copy.remove();
    button.classList.remove("dragged");
    setClasses($("medallion"), { target: false });
  };
  addEventListener("pointermove", move);
  addEventListener("pointerup", end);
  addEventListener("pointercancel", end);
});
