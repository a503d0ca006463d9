// The row of phones. A narrow window shows one at a time, with a tab for each; a wide one scales them to fit.

/** @import { Phone } from "./phone.js" */

import { all, find } from "./dom.js";

const [row, tabs] = [find("main"), find(".tabs")];
const FOUR_PHONES = { width: 1570, height: 730 }; // with the masthead and the gaps

/** @param {Phone} phone */
export function addToRow(phone) {
  row.append(phone.node);
  tabs.append(phone.tab);
}

/** Go back to the chat that was open before a reload. */
export function restorePlace() {
  const phones = all(".phone");
  phones[Number(sessionStorage.getItem("place"))]?.scrollIntoView({ inline: "nearest", block: "nearest" });
  notePlace();
}

function notePlace() {
  const place = Math.round(Math.abs(row.scrollLeft) / row.clientWidth);
  sessionStorage.setItem("place", `${place}`);
  for (const [index, tab] of all("button", tabs).entries()) {
    if (index === place && !tab.ariaCurrent) tab.scrollIntoView({ inline: "nearest", block: "nearest" });
    tab.ariaCurrent = index === place ? "true" : null;
  }
}

function fit() {
  const scale = Math.min(innerWidth / FOUR_PHONES.width, innerHeight / FOUR_PHONES.height);
  row.style.setProperty("--zoom", `${Math.max(0.8, scale)}`);
}

row.onscroll = notePlace;
addEventListener("resize", fit);
fit();
