// A tapped card flies to the discards at once, and waits there for the server to take or refuse it.

import { card } from "./art.js";
import { $, setVariables } from "./dom.js";
import { heldFor, takeRelease } from "./fan.js";
import { arrive } from "./motion.js";

const STATE_WITHIN = 1500; // milliseconds after an answer that refuses nothing

/** @type {{name: string, held: HTMLElement, copy: HTMLElement} | null} */
let pending = null;
let timer = 0;

/** @param {string} action a word that may play a card */
export function sendCard(action) {
  const name = action.split("/")[0];
  const held = heldFor(name);
  if (!held) return;
  returnCard();
  const from = takeRelease(name) ?? held.children[0].getBoundingClientRect();
  const copy = $("pending").appendChild(card(name));
  arrive(copy, from, 0);
  held.classList.add("away");
  pending = { name, held, copy };
}

/** The server has taken it. @param {string} name @returns the card on its way, if this is the one */
export function settleCard(name) {
  return pending?.name === name ? release()?.copy : undefined;
}

export function returnCard() {
  const last = release();
  if (!last) return;
  if (last.held.isConnected) {
    const copy = $("flights").appendChild(card(last.name));
    const { x, y } = last.held.children[0].getBoundingClientRect();
    setVariables(copy, { card: $("fan").style.getPropertyValue("--card") });
    Object.assign(copy.style, { left: `${x}px`, top: `${y}px` });
    arrive(copy, last.copy.getBoundingClientRect(), 0).onfinish = () => copy.remove();
  }
  last.copy.remove();
}

/** An answer comes ahead of its state. @param {boolean} isRefusal */
export function noteAnswer(isRefusal) {
  clearTimeout(timer);
  if (isRefusal) returnCard();
  else if (pending) timer = setTimeout(returnCard, STATE_WITHIN);
}

function release() {
  const last = pending;
  pending = null;
  clearTimeout(timer);
  last?.held.classList.remove("away");
  return last;
}
