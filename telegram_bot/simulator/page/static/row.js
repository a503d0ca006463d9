// The row of phones. A narrow window shows one at a time, with a tab for each; a wide one scales them to fit.
// The group and the two friends' chat take turns in the first place.

/** @import { Phone } from "./phone.js" */

import { find } from "./dom.js";

const [row, tabs] = [find("main"), find(".tabs")];
const FOUR_PHONES = { width: 1570, height: 730 }; // with the masthead and the gaps
/** @type {Phone[]} */
const phones = [];

/** @param {Phone} phone */
export function addToRow(phone) {
  phones.push(phone);
  if (!phone.chat.pair) row.append(phone.node);
  phone.tab.classList.toggle("shared", phone.chat.group);
  tabs.append(phone.tab);
}

/** @param {Phone} phone the shared chat that is not in the row */
export function swapIn(phone) {
  find(".phone.group", row).replaceWith(phone.node);
  sessionStorage.setItem("shared", `${phone.chat.place}`);
  notePlace();
}

/** Go back to the chat that was open before a reload. */
export function restorePlace() {
  const [shared, place] = ["shared", "place"].map((key) => Number(sessionStorage.getItem(key)));
  if (phones[shared]?.chat.pair) swapIn(phones[shared]);
  row.children[place]?.scrollIntoView({ inline: "nearest", block: "nearest" });
  notePlace();
}

function notePlace() {
  const place = Math.round(Math.abs(row.scrollLeft) / row.clientWidth);
  sessionStorage.setItem("place", `${place}`);
  for (const { node, tab } of phones) {
    const isCurrent = node === row.children[place];
    tab.classList.toggle("in-row", node.isConnected);
    if (isCurrent && !tab.ariaCurrent) tab.scrollIntoView({ inline: "nearest", block: "nearest" });
    tab.ariaCurrent = isCurrent ? "true" : null;
  }
}

function fit() {
  const scale = Math.min(innerWidth / FOUR_PHONES.width, innerHeight / FOUR_PHONES.height);
  row.style.setProperty("--zoom", `${Math.max(0.8, scale)}`);
}

row.onscroll = notePlace;
addEventListener("resize", fit);
fit();
