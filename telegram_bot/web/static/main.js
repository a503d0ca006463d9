// Shows what the server sends, and sends back the word of whatever is tapped. The page knows no rules.

/** @import { Button, Message, State } from "./protocol" */
import { load, word } from "./art.js";
import { closeDialog, showDialog, toast } from "./controls.js";
import { $, speak } from "./dom.js";
import { LAST_CARD_STAYS, withLastCard } from "./finish.js";
import { celebrate, shake } from "./motion.js";
import { noteAnswer, returnCard, sendCard } from "./pending.js";
import { showSheet } from "./sheet.js";
import { toggleSound } from "./sound.js";
import { stream } from "./stream.js";
import { closeLook, markHint, showTable } from "./table.js";
import { isDeliberate, noteButtons, pauseTaps } from "./taps.js";
import { greetTelegram, isVisible, openLink, setBack, vibrate } from "./telegram.js";

/** @type {State | undefined} */
let state;
/** The button that waits for a yes. @type {Button | null} */
let asked = null;
let panel = ""; // what the dialog shows
let chosen = ""; // the card whose chooser is open
let usesKeyboard = false;
let queue = load("fa"); // Messages wait their turn behind the art that they need.

greetTelegram();
stream.listen({
  isVisible,
  onMessage(message) {
    queue = queue.then(() => receive(message)).catch(console.error);
  },
  onLink(isUp) {
    if (!isUp) returnCard();
    queue = queue.then(() => $("offline").replaceChildren(isUp ? "" : word("offline")));
  },
});

/** @param {Message} message */
async function receive(message) {
  if (message.type === "ping") return;
  for (const sent of document.querySelectorAll(".sent")) sent.classList.remove("sent");
  if (message.type === "answer") {
    noteAnswer(Boolean(message.text));
    if (message.hint) markHint(message.hint);
    if (message.text) toast(message.text);
    if (message.url) openLink(message.url);
  } else if (message.type === "refused") {
    state = undefined;
    closeDialog();
    setBack(null);
    document.body.dataset.stage = "refused";
    const paragraphs = [message.text];
    showSheet({ stage: "refused", title: word("name"), paragraphs, holdings: [], buttons: [], more: [] });
    speak(message.text);
  } else {
    await load(message.language);
    await showLastCard(message);
    const before = state;
    state = message;
    document.dir = state.direction;
    document.title = state.title || word("name");
    if (!state.table?.choosers[chosen]) chosen = "";
    if (state.stage !== before?.stage || state.game !== before.game) {
      [panel, asked] = ["", null];
      if (!state.table) speak(state.paragraphs.join("\n"));
      if (before?.table && state.finish?.won) celebrate();
    }
    show(before);
    stream.hasDrawn(message);
  }
}

/** @param {State} result */
async function showLastCard(result) {
  const [before, last] = [state, withLastCard(state, result)];
  if (!last) return;
  state = last;
  show(before);
  pauseTaps(LAST_CARD_STAYS);
  await new Promise((resolve) => setTimeout(resolve, LAST_CARD_STAYS));
}

function show(before = state) {
  if (!state) return;
  const focused = document.activeElement;
  const byKeyboard = usesKeyboard && focused?.matches("button");
  document.body.dataset.stage = state.table ? "hand" : state.stage;
  if (state.table) $("setup").removeAttribute("open");
  if (state.table) showTable(state, state.table, before, chosen, stream.skew);
  else showSheet(state, stream.skew);
  showDialog(state, panel, asked);
  setBack(chosen || !$("veil").hidden || $("setup").hasAttribute("open") ? goBack : null);
  noteButtons(state.stage);
  if (byKeyboard && !document.activeElement?.closest("button")?.offsetParent) {
    const same = `[data-action="${focused?.getAttribute("data-action")}"]`;
    focusFirst(same, "#dialog button", "#choices button", ".playable", ".held", "#keys button");
  }
}

/** @param {string[]} selectors in order of preference */
function focusFirst(...selectors) {
  const found = /** @type {HTMLElement[]} */ (
    selectors.flatMap((each) => [...document.querySelectorAll(each)])
  );
  found.find((element) => element.offsetParent)?.focus({ preventScroll: true });
}

/** @param {HTMLElement} button @param {State} state */
function press(button, state) {
  const { action = "", confirm } = button.dataset;
  const [verb, object] = action.split("/");
  vibrate(verb === "why" ? "error" : "light");
  if (confirm) asked = { word: action, label: confirm };
  else if (verb === "open") [panel, asked] = [object, null];
  else if (verb === "pick") chosen = object;
  else if (verb === "back" && chosen) chosen = "";
  else if (verb === "sound") toggleSound();
  else if (action === "close/look" && state.table) closeLook(state.table);
  else {
    stream.tap(state.game, state.step, action);
    if (!["uno", "catch", "why"].includes(verb)) pauseTaps();
    [panel, asked] = ["", null];
    if (state.table && !$("offline").textContent) sendCard(action);
    if (verb === "why") shake(button.children[0]);
    else (verb === chosen ? document.querySelector(".chosen") : button)?.classList.add("sent");
    if (verb === chosen) chosen = ""; // The next state may offer the same chooser for a twin.
  }
  show();
  if (verb === "pick") {
    speak($("question").textContent);
    focusFirst("#choices button");
  }
}

/** Closes the dialog, or else the chooser or the lobby's settings. */
function goBack() {
  if ($("veil").hidden) {
    chosen = "";
    $("setup").removeAttribute("open");
  }
  [panel, asked] = ["", null];
  show();
}

addEventListener("click", (click) => {
  const { target } = click;
  const button = target instanceof Element && target.closest("[data-action]");
  if (!isDeliberate(click, button instanceof HTMLElement ? button.dataset.action : "")) return;
  if (button instanceof HTMLElement && state) press(button, state);
  else if (target === $("veil")) goBack();
  else if (target === $("toast")) $("toast").replaceChildren();
});
addEventListener("keydown", ({ key }) => {
  usesKeyboard = true;
  if (key === "Escape") goBack();
});
addEventListener("pointerdown", () => {
  usesKeyboard = false;
});
addEventListener("resize", () => show());
$("setup").addEventListener("toggle", () => {
  pauseTaps(); // Other buttons have come under the finger.
  show();
});
