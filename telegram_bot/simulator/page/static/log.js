// A chat's messages, which stay scrolled to the newest unless the visitor scrolls up.

/** @import { Phone } from "./phone.js" */
/** @import { Message } from "./types.js" */

import { find, fromTemplate, redraw } from "./dom.js";
import { drawMessage } from "./message.js";

const NEAR_BOTTOM_PX = 60;

export class Log {
  /** @type {Map<number, HTMLElement>} */
  #nodes = new Map();
  #atBottom = true;

  /** @param {Phone} phone */
  constructor(phone) {
    this.phone = phone;
    this.node = phone.part(".log");
    this.list = find(".messages", this.node);

    // Only scrolling up leaves the bottom: a message that grows must not count as that.
    let lastTop = 0;
    this.node.onscroll = () => {
      const { scrollHeight, scrollTop, clientHeight } = this.node;
      const near = scrollHeight - scrollTop - clientHeight < NEAR_BOTTOM_PX;
      if (near || scrollTop < lastTop) this.#atBottom = near;
      lastTop = scrollTop;
    };
    const resizes = new ResizeObserver(() => this.#keepAtBottom());
    resizes.observe(this.node);
    resizes.observe(this.list);
  }

  /**
   * Returns those that are new.
   * @param {Message[]} messages
   */
  show(messages) {
    const added = messages.filter(({ key }) => !this.#nodes.has(key));
    const present = new Set(messages.map(({ key }) => key));
    for (const [key, node] of this.#nodes) {
      if (present.has(key)) continue;
      node.remove();
      this.#nodes.delete(key);
    }
    for (const [index, message] of messages.entries()) {
      const node = this.#nodes.get(message.key) ?? fromTemplate("message");
      this.#nodes.set(message.key, node);
      if (!node.parentNode) this.list.insertBefore(node, this.list.children[index] ?? null);
      redraw(node, message, () => drawMessage(node, message, this.phone));
    }
    this.#keepAtBottom();
    return added;
  }

  /** @param {number | null} [key] a message's; without it, the bottom */
  scrollTo(key) {
    const node = key ? this.#nodes.get(key) : undefined;
    this.#atBottom = !node?.nextSibling;
    if (node) this.node.scrollTop = node.offsetTop;
    this.#keepAtBottom();
  }

  #keepAtBottom() {
    if (this.#atBottom) this.node.scrollTop = this.node.scrollHeight;
  }
}
