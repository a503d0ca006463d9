// Times, by the simulator's clock and in the page's language.

import { all } from "./dom.js";

let skew = 0;

/** @param {number} seconds */
export function setNow(seconds) {
  skew = seconds - Date.now() / 1000;
}

const language = () => document.documentElement.lang;

/** @param {number} unix */
export const timeOfDay = (unix) =>
  new Date(unix * 1000).toLocaleTimeString(language(), { hour: "2-digit", minute: "2-digit", hour12: false });

/** @param {number} unix */
function relative(unix) {
  const left = unix - skew - Date.now() / 1000;
  /** @type {[Intl.RelativeTimeFormatUnit, number][]} */
  const units = [
    ["day", 86400],
    ["hour", 3600],
    ["minute", 60],
  ];
  const [unit, size] = units.find(([, size]) => Math.abs(left) >= 2 * size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(language(), { numeric: "auto" }).format(Math.round(left / size), unit);
}

/**
 * Format a `tg-time` node. With no format, it keeps the bot's own text.
 * @param {HTMLElement} node
 */
export function showTime(node) {
  const [unix, format] = [Number(node.dataset.unix), node.dataset.format];
  if (!format) return;
  /** @type {(short: string, long: string) => "short" | "medium" | undefined} */
  const style = (short, long) =>
    format.includes(short) ? "short" : format.includes(long) ? "medium" : undefined;
  /** @type {Intl.DateTimeFormatOptions} */
  const options = { dateStyle: format.includes("w") ? "full" : style("d", "D"), timeStyle: style("t", "T") };
  node.textContent =
    format === "r" ? relative(unix) : new Date(unix * 1000).toLocaleString(language(), options);
}

setInterval(() => all('[data-format="r"]').forEach(showTime), 1000);
