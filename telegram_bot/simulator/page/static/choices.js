// A list above the message box from which the visitor picks one thing: an inline result, or a chat.

import { element } from "./dom.js";

export class Choices {
  /** @param {HTMLElement} node */
  constructor(node) {
    this.node = node;
  }

  /**
   * @param {string} heading
   * @param {{ title: string, description?: string, choose: () => unknown }[]} choices
   */
  show(heading, choices) {
    const buttons = choices.map(({ title, description, choose }) => {
      const onclick = () => {
        this.hide();
        choose();
      };
      return element("button", { onclick }, element("b", {}, title), element("small", {}, description ?? ""));
    });
    this.node.replaceChildren(element("p", {}, heading), ...buttons);
    this.node.hidden = false;
  }

  hide() {
    this.node.hidden = true;
  }
}
