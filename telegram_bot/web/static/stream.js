// The link to the server, which mends itself. It imports nothing, so it connects while the rest loads.

/** @import { Message, State } from "./protocol" */
/** @typedef {{ onMessage(message: Message): void, onLink(isUp: boolean): void, isVisible(): boolean }} Page */

// In milliseconds. The server pings every two seconds.
const SILENCE = 4500; // Then the page says that it is cut off, and opens another link.
const ANSWER_WITHIN = 2000; // after waking, or a tap
const CONNECT_WITHIN = 6000; // It doubles with each failure, for a slow link.
const TAP_LIFE = 60000;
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
  #isUp = false;
  /** The last state of this link, once the page has drawn it. @type {State | undefined} */
  #drawn;
  /** @type {State | undefined} */
  #latest;
  /** @type {Message[]} */
  #early = [];
  /** @type {Page} */
  #page = { onMessage: (message) => this.#early.push(message), onLink() {}, isVisible: () => false };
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
      if (!page.isVisible()) this.#send({ type: "hidden" });
      else if (this.#socket) this.#check();
      else if (!this.#refused) this.#connect();
    };
    document.addEventListener("visibilitychange", wake);
    for (const name of ["online", "pageshow"]) addEventListener(name, wake);
  }

  /** Until the page says so, and whenever it stops, the chat does the prompting. @param {State} state */
  hasDrawn(state) {
    if (state !== this.#latest) return;
    this.#drawn = state;
    this.#confirm();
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
    const socket = this.#socket;
    setTimeout(() => {
      if (this.#isUp && this.#socket === socket && this.#unanswered.has(id)) this.#cut();
    }, SILENCE);
  }

  #confirm() {
    const state = this.#drawn;
    if (state?.seated && this.#page.isVisible())
      this.#send({ type: "drawn", game: state.game, turn: state.turn ?? null });
  }

  /** A link that has died while the page slept looks open. */
  #check() {
    if (!this.#isUp) return;
    this.#send({ type: "check" });
    this.#after(ANSWER_WITHIN, () => this.#cut());
  }

  #connect() {
    const socket = new WebSocket(new URL("stream", location.href).href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#after(CONNECT_WITHIN * 2 ** Math.min(this.#failures, 2), () => this.#cut());
    socket.onopen = () => {
      this.#send({ type: "hello", launch, game: this.#game });
      for (const tap of this.#unanswered.values()) this.#send(tap);
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#cut();
  }

  /** @param {Message} message */
  #receive(message) {
    this.#after(SILENCE, () => this.#cut());
    if (!this.#isUp) this.#page.onLink(true);
    this.#isUp = true;
    if (message.type === "ping") return this.#confirm();
    if (message.type === "answer") this.#unanswered.delete(message.id);
    if (message.type === "refused") this.#refused = true;
    if (message.type === "state") {
      this.#follow(message.game);
      this.#latest = message;
      this.#failures = 0;
      this.skew = message.now - Date.now() / 1000;
    }
    this.#page.onMessage(message);
  }

  /** A reload opens the same game. @param {string} game */
  #follow(game) {
    if (game !== this.#game) history.replaceState(null, "", `?game=${game}${location.hash}`);
    this.#game = game;
  }

  #cut() {
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    this.#socket = this.#drawn = this.#latest = undefined;
    this.#isUp = false;
    if (this.#refused) return;
    this.#page.onLink(false);
    const pause = Math.min(4000, 300 * 2 ** this.#failures++);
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
