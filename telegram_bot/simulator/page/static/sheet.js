// A Mini App inside a phone, in a frame that talks to it as Telegram's web clients do.

/** @import { Phone } from "./phone.js" */
/** @import { Launch } from "./types.js" */

import { element, find, word } from "./dom.js";

const NO_INSETS = { top: 0, bottom: 0, left: 0, right: 0 };

export class Sheet {
  #phone;
  #node;
  /** @type {HTMLIFrameElement | null} */
  #frame = null;

  /** @param {Phone} phone */
  constructor(phone) {
    this.#phone = phone;
    this.#node = phone.part(".sheet");
    find(".close", this.#node).onclick = () => this.close();
    find(".expand", this.#node).onclick = () => this.#node.classList.remove("compact");
    this.#node.ontransitionend = () => this.#tellViewport();
    addEventListener("message", ({ source, origin, data }) => {
      const frame = this.#frame;
      if (frame && source === frame.contentWindow && origin === new URL(frame.src).origin)
        this.#hear(JSON.parse(data), new URL(frame.src));
    });
  }

  /** @param {Launch} launch */
  open({ url, compact }) {
    this.close();
    const frame = { src: url, title: word("mini-app"), sandbox: "allow-scripts allow-same-origin" };
    this.#frame = /** @type {HTMLIFrameElement} */ (element("iframe", frame));
    this.#node.append(this.#frame);
    this.#node.classList.toggle("compact", compact);
    this.#node.hidden = false;
    this.#frame.focus();
  }

  close() {
    this.#frame?.remove();
    this.#frame = null;
    this.#node.hidden = true;
  }

  /**
   * An unknown event is ignored, as in Telegram.
   * @param {{ eventType: string, eventData?: { path_full?: string } }} event
   * @param {URL} url
   */
  #hear({ eventType, eventData }, url) {
    switch (eventType) {
      case "web_app_expand":
        return this.#node.classList.remove("compact");
      case "web_app_close":
        return this.close();
      case "web_app_open_tg_link":
        this.close();
        return this.#phone.follow(`https://t.me${eventData?.path_full}`);
      case "web_app_request_theme": {
        const theme = new URLSearchParams(url.hash.slice(1)).get("tgWebAppThemeParams");
        return this.#tell("theme_changed", { theme_params: JSON.parse(theme ?? "{}") });
      }
      case "web_app_request_viewport":
        return this.#tellViewport();
      case "web_app_request_safe_area":
        return this.#tell("safe_area_changed", NO_INSETS);
      case "web_app_request_content_safe_area":
        return this.#tell("content_safe_area_changed", NO_INSETS);
    }
  }

  #tellViewport() {
    this.#tell("viewport_changed", {
      height: this.#frame?.clientHeight,
      is_expanded: !this.#node.classList.contains("compact"),
      is_state_stable: true,
    });
  }

  /**
   * @param {string} eventType
   * @param {object} eventData
   */
  #tell(eventType, eventData) {
    const frame = this.#frame;
    frame?.contentWindow?.postMessage(JSON.stringify({ eventType, eventData }), new URL(frame.src).origin);
  }
}
