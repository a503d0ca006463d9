// Only a deliberate tap does anything: none counts just after the buttons have changed.

// In milliseconds. A new stage waits longer, since a late catch may be on its way to the old one.
const PAUSE = 450;
const PAUSE_ON_A_NEW_STAGE = 1200;
// These never move and cost nothing, and a call can't wait.
const ALWAYS = ["uno", "catch"];

let offered = "";
let stageShown = "";
let opensAt = 0;
let pressedAt = 0;
let timer = 0;

function buttons() {
  const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-action]")]);
  return all.filter(({ dataset }) => !ALWAYS.includes(dataset.action ?? ""));
}

/** @param {number} delay */
export function pauseTaps(delay = PAUSE) {
  opensAt = Math.max(opensAt, performance.now() + delay);
  clearTimeout(timer);
  timer = setTimeout(markButtons, opensAt - performance.now() + 1);
  markButtons();
}

function markButtons() {
  const isPaused = performance.now() < opensAt;
  for (const button of buttons()) button.setAttribute("aria-disabled", `${isPaused}`);
}

/** Call it after each drawing. @param {string} stage */
export function noteButtons(stage) {
  const now = buttons()
    .filter((button) => button.getClientRects().length)
    .map(({ dataset }) => dataset.action)
    .join();
  if (stageShown && stage !== stageShown) pauseTaps(stage === "hand" ? PAUSE : PAUSE_ON_A_NEW_STAGE);
  else if (stageShown && now !== offered) pauseTaps();
  else markButtons();
  [offered, stageShown] = [now, stage];
}

/** A finger that came down during the pause was aimed at what was there before. @param {MouseEvent} click */
export function isDeliberate(click, action = "") {
  const isByKeyboard = click.isTrusted && !click.detail; // The focus follows its button.
  return isByKeyboard || ALWAYS.includes(action) || (click.detail ? pressedAt : performance.now()) >= opensAt;
}

addEventListener(
  "pointerdown",
  () => {
    pressedAt = performance.now();
  },
  true,
);
