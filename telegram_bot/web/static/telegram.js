// The Telegram client around the page. Its own script is not used, since telegram.org is blocked in Iran.

const fragment = new URLSearchParams(location.hash.slice(1));
const host = /** @type {any} */ (window);
const root = document.documentElement;
let active = true;

export const isVisible = () => active && !document.hidden;

/** @param {string} eventType @param {object} eventData */
export function post(eventType, eventData = {}) {
  if (host.TelegramWebviewProxy) host.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  else if (parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
}

/** @param {"light" | "medium" | "heavy" | "success" | "warning" | "error"} kind */
export function vibrate(kind) {
  const impact = ["light", "medium", "heavy"].includes(kind);
  post(
    "web_app_trigger_haptic_feedback",
    impact ? { type: "impact", impact_style: kind } : { type: "notification", notification_type: kind },
  );
}

/** @param {string} url a t.me link */
export function openLink(url) {
  const { pathname, search } = new URL(url);
  post("web_app_open_tg_link", { path_full: pathname + search });
}

/** The page has a light and a dark palette, and takes the one nearer to Telegram's. @param {any} theme */
function setTheme(theme) {
  const green = /^#\w\w(\w\w)\w\w$/.exec(theme?.bg_color)?.[1];
  const dark = green ? Number.parseInt(green, 16) < 128 : matchMedia("(prefers-color-scheme: dark)").matches;
  root.classList.toggle("dark", dark);
  const color = getComputedStyle(root).getPropertyValue("--ground").trim();
  for (const part of ["header", "background", "bottom_bar"]) post(`web_app_set_${part}_color`, { color });
}

/** @param {string} type @param {any} data */
function receiveEvent(type, data) {
  if (type === "theme_changed") setTheme(data.theme_params);
  if (type === "safe_area_changed") root.style.setProperty("--safe", `${Number(data.bottom) || 0}px`);
  // At half height a phone keeps the page tall, and shows only its top.
  if (type === "viewport_changed" && data.height > 0) root.style.setProperty("--height", `${data.height}px`);
  if (type === "visibility_changed") {
    active = Boolean(data.is_visible);
    document.dispatchEvent(new Event("visibilitychange"));
  }
}

/** @param {any} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export function greetTelegram() {
  host.Telegram = { WebView: { receiveEvent } };
  host.TelegramGameProxy = { receiveEvent };
  addEventListener("message", ({ source, data }) => {
    const event = source === parent && parsed(data);
    if (event) receiveEvent(event.eventType, event.eventData ?? {});
  });
  setTheme(parsed(fragment.get("tgWebAppThemeParams")));
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false }); // A drag moves a card, not the app.
  for (const name of ["request_viewport", "request_safe_area", "ready"]) post(`web_app_${name}`);
}
