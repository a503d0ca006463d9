// One chat, as a phone shows it.

import { element, fromTemplate, redraw, tint, word } from "./dom.js";
import { drawMessage } from "./message.js";

const TOAST_MS = 4000;
const NEAR_BOTTOM_PX = 60;

export class Phone {
  node = fromTemplate("phone");
  actor = null; // Who taps and types: the chat's owner, or in the group the selected person.
  startLink = null; // The link that waits for Start to be pressed.
  #messages = new Map();
  #atBottom = true;
  #toastTimer;

  /** `page` has the latest `scene`, `post(path, body)` and `phoneOf(chatId)`. */
  constructor(page) {
    this.page = page;
    const [log, menu, input] = [".log", ".menu", ".composer input"].map((name) => this.part(name));
    this.part(".composer").onsubmit = (event) => {
      event.preventDefault();
      if (input.value.trim()) this.say(input.value);
      input.value = "";
    };
    this.part(".commands").onclick = () => (menu.hidden = !menu.hidden);
    this.part(".screen").onclick = () => (menu.hidden = true);
    this.part(".add-bot").onclick = () => this.#act("/add-bot");
    this.part(".start").onclick = () =>
      this.#act("/open", { url: this.startLink ?? `t.me/${page.scene.username}`, pressed_start: true });
    this.part(".alert button").onclick = () => (this.part(".alert").hidden = true);
    this.node.onkeydown = ({ key }) => {
      if (key === "Escape") menu.hidden = this.part(".alert").hidden = true;
    };

    // Only scrolling up leaves the bottom: a message that grows must not count as that.
    let lastTop = 0;
    log.onscroll = () => {
      const near = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_BOTTOM_PX;
      if (near || log.scrollTop < lastTop) this.#atBottom = near;
      lastTop = log.scrollTop;
    };
    const resizes = new ResizeObserver(() => this.#keepAtBottom());
    resizes.observe(log);
    resizes.observe(this.part(".messages"));
  }

  part(selector) {
    return this.node.querySelector(selector);
  }

  nameOf(personId) {
    return this.page.scene.people.find(({ id }) => id === personId)?.name ?? word("title");
  }

  // Drawing

  show(chat) {
    const firstTime = !this.chat;
    this.chat = chat;
    this.actor ??= chat.group ? this.page.scene.people[0]?.id : chat.id;
    this.node.dataset.chat = chat.id;
    this.node.ariaLabel = chat.title;
    this.node.classList.toggle("group", chat.group);
    tint(this.node, chat.group ? null : chat.id);
    this.part(".avatar").textContent = [...chat.title][0];
    this.part("h2").textContent = chat.title;
    this.part(".subtitle").textContent = word(chat.group ? "group" : "private");

    const empty = chat.messages.length === 0;
    const [needsBot, needsStart] = [chat.group && !chat.hasBot, !chat.group && empty];
    this.part(".add-bot").hidden = !needsBot;
    this.part(".start").hidden = !needsStart;
    this.part(".placeholder").hidden = !empty;
    this.part(".placeholder").textContent = needsBot
      ? word("no-bot")
      : (needsStart && this.page.scene.description) || word("empty");
    this.#showMenu(needsBot ? [] : chat.commands);
    this.#showMessages(chat.messages, firstTime);
  }

  showActors() {
    const { people } = this.page.scene;
    const chip = ({ id, name }) => {
      const button = element("button", { dir: "auto", onclick: () => this.#pick(id) }, name);
      button.dataset.actor = id;
      return tint(button, id);
    };
    this.part(".acting").hidden = false;
    redraw(this.part(".actors"), people, (actors) => actors.replaceChildren(...people.map(chip)));
    this.#pick(this.actor);
  }

  #pick(personId) {
    this.actor = personId;
    for (const chip of this.part(".actors").children) chip.ariaPressed = Number(chip.dataset.actor) === personId;
  }

  #showMenu(commands) {
    const item = ({ command, description }) =>
      element(
        "button",
        { onclick: () => this.command(`/${command}`) },
        element("span", { dir: "auto" }, description),
        element("code", { dir: "ltr" }, `/${command}`),
      );
    this.part(".commands").hidden = commands.length === 0;
    redraw(this.part(".menu"), commands, (menu) => menu.replaceChildren(...commands.map(item)));
  }

  #showMessages(messages, firstTime) {
    const present = new Set(messages.map(({ key }) => key));
    for (const [key, node] of this.#messages) {
      if (present.has(key)) continue;
      node.remove();
      this.#messages.delete(key);
    }
    let previous = null;
    for (const message of messages) {
      let node = this.#messages.get(message.key);
      if (!node) {
        node = fromTemplate("message");
        this.#messages.set(message.key, node);
        if (previous) previous.after(node);
        else this.part(".messages").prepend(node);
        if (!firstTime && message.sender === null && !message.silent) this.#flash("ringing");
      }
      redraw(node, message, () => drawMessage(node, message, this));
      previous = node;
    }
    this.#keepAtBottom();
  }

  #keepAtBottom() {
    const log = this.part(".log");
    if (this.#atBottom) log.scrollTop = log.scrollHeight;
  }

  #flash(name) {
    this.node.classList.remove("ringing", "opened");
    this.node.getBoundingClientRect(); // A layout in between lets the animation start again.
    this.node.classList.add(name);
  }

  bringForward() {
    this.#atBottom = true;
    this.#keepAtBottom();
    this.node.scrollIntoView({ behavior: "smooth", inline: "nearest", block: "nearest" });
    this.#flash("opened");
  }

  #toast(text) {
    const toast = Object.assign(this.part(".toast"), { hidden: false, textContent: text });
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MS);
  }

  #alert(text) {
    this.part(".alert p").textContent = text;
    Object.assign(this.part(".alert"), { hidden: false, ariaLabel: text });
    this.part(".alert button").focus();
  }

  // Acting

  async #act(path, body = {}) {
    const result = await this.page.post(path, { person: this.actor, chat: this.chat.id, ...body });
    if (!result) this.#toast(word("failed"));
    return result;
  }

  say(text) {
    this.#atBottom = true;
    return this.#act("/say", { text });
  }

  command(text) {
    return this.say(this.chat.group && !text.includes("@") ? `${text}@${this.page.scene.username}` : text);
  }

  async tap(message, data) {
    const person = this.actor; // The picker may move before the answer comes.
    const answer = await this.#act("/tap", { message, data });
    if (answer?.expired) this.#toast(word("failed"));
    // As on Telegram's desktop client, an answer that has text opens no link.
    else if (answer?.text) answer.alert ? this.#alert(answer.text) : this.#toast(answer.text);
    else if (answer?.url) await this.follow(answer.url, person);
  }

  async follow(url, person = this.actor) {
    if (!new RegExp(`^(https?://)?t\\.me/${this.page.scene.username}(\\?|$)`, "i").test(url)) {
      if (/^https?:\/\//.test(url)) window.open(url, "_blank", "noopener");
      return;
    }
    const opened = await this.#act("/open", { url, person });
    const phone = opened && this.page.phoneOf(opened.chat);
    if (!phone) return;
    phone.startLink = opened.waiting ? url : null;
    phone.part(".start").classList.toggle("waiting", opened.waiting);
    phone.bringForward();
  }
}
