// What the table does when something happens: flying cards, speech bubbles, sounds and buzzes.

/** @import { Table, TableEvent } from "./protocol" */
import { card, drawing, word } from "./art.js";
import { $, el, setVariables } from "./dom.js";
import { seatElement } from "./seats.js";
import { sound } from "./sound.js";
import { vibrate } from "./telegram.js";

const FLIGHT = 380; // milliseconds
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Element} element @param {Keyframe[]} frames @param {number} delay */
function animate(element, frames, delay = 0, duration = FLIGHT) {
  const timing = reduced.matches ? {} : { duration, delay };
  return element.animate(frames, { ...timing, easing: "cubic-bezier(.2,.7,.3,1)", fill: "backwards" });
}

/**
 * Brings an element to where it already lies.
 * @param {Element} element @param {DOMRect} from @param {number} delay
 */
export function arrive(element, from, delay) {
  const to = element.getBoundingClientRect();
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  const transform = `translate(${x}px, ${y}px) rotate(-14deg) scale(${from.width / (to.width || 1)})`;
  const start = { transform, opacity: 0 };
  return animate(element, [start, { opacity: 1, offset: 0.05 }, {}], delay);
}

/** @param {DOMRect} from @param {DOMRect} to @param {number} count @param {number} delay */
function flyBacks(from, to, count, delay) {
  for (let i = 0; i < Math.min(count, 8); i++) {
    const back = $("flights").appendChild(card("back"));
    setVariables(back, { card: "34px" });
    Object.assign(back.style, { left: `${to.x + to.width / 2 - 17}px`, top: `${to.y}px` });
    arrive(back, from, delay + 90 * i).onfinish = () => back.remove();
  }
}

/** Puts a card on the discards. @param {string} name @param {HTMLElement} [sent] if it is already there */
export function discard(name, sent) {
  const laid = $("discards").appendChild(sent ?? card(name));
  laid.dataset.card = name;
  if (!sent) laid.style.transform = `rotate(${Math.random() * 16 - 8}deg)`;
  if ($("discards").children.length > 5) $("discards").firstChild?.remove();
  return laid;
}

/** @param {number} seat @param {string | Node} content */
export function bubble(seat, content) {
  const box = seatElement(seat)?.getBoundingClientRect();
  if (!box) return;
  const said = $("flights").appendChild(el("b", "bubble", content));
  const { offsetWidth: width } = said;
  const left = Math.max(4, Math.min(box.x + (box.width - width) / 2, innerWidth - width - 4));
  const top = seatElement(seat).matches(".me") ? box.top - 38 : box.bottom - 4;
  Object.assign(said.style, { left: `${left}px`, top: `${top}px` });
  animate(said, [{ transform: "scale(.3)", opacity: 0 }, {}]);
  setTimeout(() => said.remove(), typeof content === "string" ? 2400 : 1100);
}

/** @param {Element} element */
export function shake(element) {
  const frames = [0, -7, 6, -4, 2, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  animate(element, frames, 0, 500);
}

/**
 * @param {Table} table @param {TableEvent[]} events @param {HTMLElement[]} gained the viewer's new cards
 * @param {(name: string) => HTMLElement | undefined} settle gives a card that the viewer has sent ahead
 */
export function perform({ seats }, events, gained, settle) {
  const me = seats.find((seat) => seat.me)?.seat;
  const pile = $("pile").getBoundingClientRect();
  /** @param {number | null} seat */
  const place = (seat) => seatElement(seat)?.querySelector(".avatar")?.getBoundingClientRect() ?? pile;
  let delay = 0;
  for (const { kind, seat, other, card: name, count } of events) {
    if (name && ["played", "jumped_in", "turned_up"].includes(kind)) {
      const sent = seat === me ? settle(name) : undefined;
      const laid = discard(name, sent);
      if (!sent) arrive(laid, kind === "turned_up" ? pile : place(seat), delay);
      sound("card", delay);
      delay += 220;
    } else if (["drew", "penalized", "challenge_failed", "bluff_exposed", "caught"].includes(kind)) {
      const drawer = ["bluff_exposed", "caught"].includes(kind) ? other : seat;
      flyBacks(pile, place(drawer), count || 1, delay);
      sound(kind === "drew" ? "draw" : "penalty", delay);
      if (kind !== "drew" && seatElement(drawer)) shake(seatElement(drawer));
      if (kind !== "drew" && drawer === me) vibrate("warning");
      if (kind === "caught") bubble(seat, word("caught"));
      delay += 220;
    } else if (kind === "swapped") {
      flyBacks(place(seat), place(other), 3, delay);
      flyBacks(place(other), place(seat), 3, delay);
    } else if (kind === "rotated") {
      const playing = seats.filter((each) => each.place === null).map((each) => place(each.seat));
      for (const [i, from] of playing.entries()) {
        flyBacks(from, playing[(i + count + playing.length) % playing.length] ?? pile, 2, delay);
      }
    } else if (kind === "called") {
      bubble(seat, word("uno"));
      sound("uno");
    } else if (kind === "skipped") bubble(seat, drawing("face-Rskip"));
    else if (kind === "reversed")
      animate($("direction").children[0], [{ transform: "rotate(-1turn)" }, {}], 0, 1100);
    else if (kind === "reshuffled") shake($("pile"));
  }
  for (const [i, button] of gained.entries()) {
    animate(button.children[0], [{ opacity: 0, transform: "translateY(-40px)" }, {}], Math.min(60 * i, 600));
  }
}

/** The four shapes rain on a winner's result. */
export function celebrate() {
  sound("won");
  vibrate("success");
  for (let i = 0; i < 28; i++) {
    const shape = $("flights").appendChild(el("span", "confetti", drawing("RYGB"[i % 4])));
    shape.style.left = `${Math.random() * 96}%`;
    const transform = `translate(${Math.random() * 120 - 60}px, 70vh) rotate(${i * 40 - 560}deg)`;
    const start = { transform: "translate(0, 0) rotate(0deg)" };
    const frames = [start, { opacity: 1, offset: 0.8 }, { transform, opacity: 0 }];
    animate(shape, frames, Math.random() * 700, 2600).onfinish = () => shape.remove();
  }
}
