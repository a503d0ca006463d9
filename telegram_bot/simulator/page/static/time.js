// Times, by the simulator's clock and in the page's language.

let skew = 0;

export function setNow(seconds) {
  skew = seconds - Date.now() / 1000;
}

const language = () => document.documentElement.lang;

export const timeOfDay = (unix) =>
  new Date(unix * 1000).toLocaleTimeString(language(), { hour: "2-digit", minute: "2-digit", hour12: false });

function relative(unix) {
  const left = unix - skew - Date.now() / 1000;
  const units = [["day", 86400], ["hour", 3600], ["minute", 60]];
  const [unit, size] = units.find(([, size]) => Math.abs(left) >= 2 * size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(language(), { numeric: "auto" }).format(Math.round(left / size), unit);
}

/** Format a `tg-time` node. With no format, it keeps the bot's own text. */
export function showTime(node) {
  const { unix, format } = node.dataset;
  if (!format) return;
  const style = (short, long) => (format.includes(short) ? "short" : format.includes(long) ? "medium" : undefined);
  const options = { dateStyle: format.includes("w") ? "full" : style("d", "D"), timeStyle: style("t", "T") };
  node.textContent = format === "r" ? relative(unix) : new Date(unix * 1000).toLocaleString(language(), options);
}

setInterval(() => document.querySelectorAll('[data-format="r"]').forEach(showTime), 1000);
