// The message box. While its text starts with the bot's name, it lists the bot's inline results.

/** @import { Phone } from "./phone.js" */
/** @import { Result } from "./types.js" */

import { word } from "./dom.js";

export class Composer {
  /** @param {Phone} phone */
  constructor(phone) {
    this.phone = phone;
    this.input = /** @type {HTMLInputElement} */ (phone.part(".composer input"));
    this.input.oninput = () => this.#offerResults();
    phone.part(".mention").onclick = phone.part(".try-inline").onclick = () => this.startQuery("");
    phone.part(".composer").onsubmit = (event) => {
      event.preventDefault();
      if (this.input.value.trim()) phone.say(this.input.value);
      this.#clear();
    };
  }

  /** @param {string} query */
  startQuery(query) {
    this.input.value = `@${this.phone.scene.username} ${query}`;
    return this.#offerResults();
  }

  #clear() {
    this.input.value = "";
    this.phone.choices.hide();
  }

  async #offerResults() {
    const [{ phone }, typed] = [this, this.input.value];
    const match = new RegExp(`^@${phone.scene.username}(?: (.*))?$`, "i").exec(typed);
    phone.choices.hide();
    if (!match || !phone.scene.inlineMode) return;
    const [person, query] = [phone.actor, match[1] ?? ""];
    /** @type {Result[] | null} */
    const results = await phone.act("/inline", { query });
    if (!results || this.input.value !== typed) return;
    const choices = results.map(({ id, title, description }) => {
      const choose = () => {
        this.#clear();
        phone.bringForward();
        phone.act("/post", { person, query, result: id });
      };
      return { title, description, choose };
    });
    phone.choices.show(word(results.length > 0 ? "results" : "no-results"), choices);
  }
}
