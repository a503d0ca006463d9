// Buttons, the dialog behind "⋯", and toasts. main.js hears every click.

/** @import { Button, State } from "./protocol" */
import { drawing, glaze, word } from "./art.js";
import { $, el, fill, setVariables } from "./dom.js";
import { soundIsOn } from "./sound.js";

const dialog = $("dialog");
const veil = $("veil");
/** What had the focus before the dialog. @type {Element | null} */
let opener = null;
let toastTimer = 0;

/** @param {Button} button */
export function key({ word, label, style, confirm }) {
  const element = el("button", `key ${style ?? ""}`, label);
  const color = /\/([RYGB])$/.exec(word)?.[1];
  if (color) {
    element.prepend(drawing(color));
    element.classList.add("color");
    setVariables(element, { glaze: glaze(color) });
  }
  element.dataset.action = word;
  if (confirm) element.dataset.confirm = confirm;
  return element;
}

/**
 * A button that shows a sign, and is named by the page's own word.
 * @param {string} action @param {string} sign @param {string} name
 */
export function signKey(action, sign, name) {
  const element = key({ word: action, label: sign, style: "sign" });
  element.setAttribute("aria-label", word(name));
  element.title = word(name);
  return element;
}

/** @param {Button[][]} buttons */
export const rows = (buttons) => buttons.map((row) => row.length > 0 && el("div", "row", ...row.map(key)));

/**
 * Shows a panel in the dialog, or closes it.
 * @param {State} state @param {string} panel `more`, `reactions`, or empty
 * @param {Button | null} asked a button that waits for a yes
 */
export function showDialog(state, panel, asked) {
  const reactions = state.table?.reaction_buttons ?? [];
  if (!asked && (!panel || (panel === "reactions" && !reactions.length))) return closeDialog();
  const close = { word: "open/", label: word(asked ? "no" : "close") };
  let title = word("react");
  /** @type {Button[][]} */
  let buttons = [reactions, [close]];
  const notes = panel === "more" && state.table && !asked ? state.paragraphs : [];
  if (asked) {
    title = asked.label;
    buttons = [[{ word: asked.word, label: word("yes"), style: "danger" }], [close]];
  } else if (panel === "more") {
    const sound = { word: "sound", label: word(soundIsOn() ? "sound-off" : "sound-on") };
    title = state.title;
    buttons = [...state.more, [sound, close]];
  }
  fill(dialog, [title, notes, buttons], () => {
    const heading = Object.assign(el("h2", "", title), { id: "dialog-title" });
    return [el("div", "", heading, ...notes.map((note) => el("p", "", note)), ...rows(buttons))];
  });
  if (veil.hidden) opener = document.activeElement;
  setOpen(true);
  if (!dialog.contains(document.activeElement))
    dialog.querySelector("button")?.focus({ preventScroll: true });
}

export function closeDialog() {
  if (veil.hidden) return;
  setOpen(false);
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
}

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  veil.hidden = !isOpen;
  for (const main of document.querySelectorAll("main")) main.setAttribute("aria-hidden", `${isOpen}`);
}

// Tab goes round the dialog's buttons. iOS 15.0 has no dialog element to see to that.
addEventListener("keydown", (event) => {
  if (veil.hidden || event.key !== "Tab") return;
  event.preventDefault();
  const buttons = [...dialog.querySelectorAll("button")];
  const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  buttons[(event.shiftKey ? Math.max(at, 0) + buttons.length - 1 : at + 1) % buttons.length].focus();
});

/** @param {string} text */
export function toast(text) {
  $("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => $("toast").replaceChildren(), 2000 + 50 * text.length);
}
