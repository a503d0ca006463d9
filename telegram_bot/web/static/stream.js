// The link to the server, which mends itself. It imports nothing, so it connects while the rest loads.

/** @import { Message } from "./protocol" */
/** @typedef {{ onMessage(message: Message): void, onCut(): void, isVisible(): boolean }} Page */

const SILENCE = 25_000; // The server pings every 10 seconds.
const TAP_LIFE = 60_000;
const launch = new URLSearchParams(location.hash.slice(1)).get("tgWebAppData") ?? "";

class Stream {
  #game = new URLSearchParams(location.search).get("game") ?? "";
  /** @type {Map<string, object>} */
  #unanswered = new Map();
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #timer = 0;
  #refused = false;
  /** @type {Message[]} */
  #early = [];
  /** Until it has loaded, the page is not in view, so the chat goes on prompting. @type {Page} */
  #page = { onMessage: (message) => this.#early.push(message), onCut() {}, isVisible: () => false };
  /** The server's clock less ours, in seconds. */
  skew = 0;

  constructor() {
    this.#connect();
  }

  /** @param {Page} page */
  listen(page) {
    this.#page = page;
    this.#early.splice(0).forEach(page.onMessage);
    const wake = () => {
      if (this.#socket) this.#send({ type: "visible", visible: page.isVisible() });
      else if (page.isVisible() && !this.#refused) this.#connect();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    wake();
  }

  /**
   * The id lets the server count a tap once, however often it is sent.
   * @param {string} game @param {number} step @param {string} word
   */
  tap(game, step, word) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("");
    const tap = { type: "tap", id, game, step, word };
    this.#unanswered.set(id, tap);
    setTimeout(() => this.#unanswered.delete(id), TAP_LIFE);
    this.#send(tap);
  }

  #connect() {
    const socket = new WebSocket(new URL("stream", location.href).href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#after(SILENCE, () => this.#cut());
    socket.onopen = () => {
      this.#send({ type: "hello", launch, game: this.#game, visible: this.#page.isVisible() });
      for (const tap of this.#unanswered.values()) this.#send(tap);
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#cut();
  }

  /** @param {Message} message */
  #receive(message) {
    this.#after(SILENCE, () => this.#cut());
    if (message.type === "answer") this.#unanswered.delete(message.id);
    if (message.type === "refused") this.#refused = true;
    if (message.type === "state") {
      this.#game = message.game;
      this.#failures = 0;
      this.skew = message.now - Date.now() / 1000;
    }
    this.#page.onMessage(message);
  }

  #cut() {
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    this.#socket = undefined;
    if (this.#refused) return;
    this.#page.onCut();
    const pause = Math.min(8000, 300 * 2 ** this.#failures++);
    this.#after(pause * (0.5 + Math.random()), () => this.#connect());
  }

  /** @param {number} delay @param {() => void} action replaces the one that was waiting */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  /** @param {object} message */
  #send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }
}

export const stream = new Stream();
