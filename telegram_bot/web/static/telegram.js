// The Telegram client around the page. Its own script is not used, since telegram.org is blocked in Iran.

import { $, setClasses, setVariables } from "./dom.js";

const fragment = new URLSearchParams(location.hash.slice(1));
const host = /** @type {any} */ (window);
const root = document.documentElement;
const SIDES = ["top", "right", "bottom", "left"];
/** The phone's own insets, and within them those of Telegram's controls. @type {Record<string, any>} */
const insets = { safe_area_changed: {}, content_safe_area_changed: {} };
let active = true;
let hasBackButton = false;
let goBack = () => {};

export const isVisible = () => active && !document.hidden && Boolean($("notice").hidden);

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

/**
 * Android's Back closes the app, unless the page has something to go back from.
 * @param {(() => void) | null} action
 */
export function setBack(action) {
  goBack = action ?? (() => {});
  if (hasBackButton === Boolean(action)) return;
  hasBackButton = Boolean(action);
  post("web_app_setup_back_button", { is_visible: hasBackButton });
}

/** Tells the styles how much room there is between the safe areas, since old phones have no container queries. */
function measure() {
  const [top, right, bottom, left] = SIDES.map((side) => {
    const inset = Object.values(insets).reduce((sum, each) => sum + (Number(each[side]) || 0), 0);
    root.style.setProperty(`--safe-${side}`, `${inset}px`);
    return Number.parseFloat(getComputedStyle($("table")).getPropertyValue(`padding-${side}`)) || inset;
  });
  const height = document.body.clientHeight - top - bottom;
  setVariables(root, {
    "page-height": `${height}px`,
    "page-width": `${document.body.clientWidth - left - right}px`,
  });
  setClasses(root, { short: height < 480, tiny: height < 400 });
}

/** @param {string} type @param {any} data */
function receiveEvent(type, data) {
  if (type === "theme_changed") setTheme(data.theme_params);
  if (type === "back_button_pressed") goBack();
  if (type in insets) insets[type] = data ?? {};
  // At half height a phone keeps the page tall, and shows only its top.
  if (type === "viewport_changed" && data.height > 0) root.style.setProperty("--height", `${data.height}px`);
  if (type in insets || type === "viewport_changed") dispatchEvent(new Event("resize"));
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
  root.dataset.started = ""; // boot.js waits for it.
  host.Telegram = { WebView: { receiveEvent } };
  host.TelegramGameProxy = { receiveEvent };
  addEventListener("message", ({ source, data }) => {
    const event = source === parent && parsed(data);
    if (event) receiveEvent(event.eventType, event.eventData ?? {});
  });
  addEventListener("resize", measure);
  measure();
  post("web_app_setup_back_button", { is_visible: false }); // It outlasts a reload.
  setTheme(parsed(fragment.get("tgWebAppThemeParams")));
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false }); // A drag moves a card, not the app.
  for (const name of ["request_viewport", "request_safe_area", "request_content_safe_area", "ready"])
    post(`web_app_${name}`);
}
