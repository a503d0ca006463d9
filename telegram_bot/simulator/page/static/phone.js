// One chat, as a phone shows it.

/** @import { Answer, Button, Chat, Launch, Message, Opened, Scene } from "./types.js" */

import { Choices } from "./choices.js";
import { Composer } from "./composer.js";
import { all, element, find, fromTemplate, redraw, tint, word } from "./dom.js";
import { Log } from "./log.js";
import { swapIn } from "./row.js";
import { post } from "./server.js";
import { Sheet } from "./sheet.js";

const TOAST_MS = 4000;
const A_MOVE = /:(draw|pass|accept|next|color\/.|[RYGBW][^:]*)$/;

export class Phone {
  node = fromTemplate("phone");
  tab = element("button", { dir: "auto", onclick: () => this.bringForward() });
  choices = new Choices(this.part(".choices"));
  composer = new Composer(this);
  #log = new Log(this);
  #sheet = new Sheet(this);
  #isDrawn = false;
  #toastTimer = 0;

  /**
   * @param {Phone[]} phones all those on the page
   * @param {Scene} scene
   * @param {Chat} chat
   */
  constructor(phones, scene, chat) {
    this.phones = phones;
    this.scene = scene;
    this.chat = chat;
    const lastActor = this.people.find(({ id }) => `${id}` === sessionStorage.getItem("actor"));
    /** Who taps and types: the chat's owner, or in the group the selected person. */
    this.actor = chat.group ? (lastActor ?? this.people[0]).id : chat.id;

    const [menu, alert] = [this.part(".menu"), this.part(".alert")];
    this.part(".commands").onclick = () => void menu.toggleAttribute("hidden");
    this.part(".screen").onclick = () => menu.toggleAttribute("hidden", true);
    // On the way down, so that a button in the log can show choices of its own afterwards.
    this.part(".log").addEventListener("click", () => this.choices.hide(), { capture: true });
    this.part(".add-bot").onclick = () => this.act("/add-bot");
    this.part(".start").onclick = () => this.act("/start");
    this.part(".alert button").onclick = () => alert.toggleAttribute("hidden", true);
    this.node.onkeydown = ({ key }) => {
      if (key === "Escape") menu.hidden = alert.hidden = this.choices.node.hidden = true;
    };
  }

  /** Those for whom the visitor can act in a shared chat. */
  get people() {
    return this.scene.people.filter(({ id }) => this.chat.pair?.includes(id) ?? true);
  }

  get botName() {
    return `@${this.scene.username}`;
  }

  /** @param {string} selector */
  part(selector) {
    return find(selector, this.node);
  }

  /** @param {number | null} personId */
  nameOf(personId) {
    return this.scene.people.find(({ id }) => id === personId)?.name ?? word("title");
  }

  // Drawing

  /** @param {Scene} scene */
  show(scene) {
    this.scene = scene;
    const { chat } = this;
    this.node.dataset.chat = `${chat.id}`;
    this.node.ariaLabel = this.tab.textContent = this.part("h2").textContent = chat.title;
    this.node.classList.toggle("group", chat.group);
    this.node.classList.toggle("pair", chat.pair !== null);
    tint(this.node, chat.group ? null : chat.id);
    this.part("header .avatar").textContent = [...chat.title][0];
    this.part(".subtitle").textContent = word(chat.pair ? "pair" : chat.group ? "group" : "private");

    const empty = chat.messages.length === 0;
    const [needsBot, needsStart] = [chat.group && !chat.pair && !chat.hasBot, !chat.group && empty];
    this.part(".add-bot").hidden = !needsBot;
    this.part(".start").hidden = !needsStart;
    this.part(".start").classList.toggle("lit", chat.awaitsStart);
    this.part(".placeholder").hidden = !empty;
    this.part(".placeholder").textContent = needsBot
      ? word("no-bot")
      : (needsStart && scene.description) || word(chat.pair ? "pair-empty" : "empty", { BOT: this.botName });
    this.part(".mention").hidden = !(chat.group && scene.inlineMode);
    this.part(".try-inline").hidden = !(chat.pair && scene.inlineMode && empty);
    this.part(".try-inline").textContent = word("try-inline", { BOT: this.botName });
    this.#showMenu(needsBot || chat.pair ? [] : chat.commands);
    this.#showSitDown();
    if (chat.group) this.#showActors();
    this.#showMessages();
  }

  #showActors() {
    const { people } = this;
    const chips = () =>
      people.map(({ id, name }) => {
        const chip = element("button", { dir: "auto", onclick: () => this.actAs(id) }, name);
        chip.dataset.actor = `${id}`;
        return tint(chip, id);
      });
    this.part(".acting").hidden = false;
    redraw(this.part(".actors"), people, (actors) => actors.replaceChildren(...chips()));
    for (const chip of all("[data-actor]", this.node))
      chip.ariaPressed = `${chip.dataset.actor === `${this.actor}`}`;
  }

  /** @param {Chat["commands"]} commands */
  #showMenu(commands) {
    const items = () =>
      commands.map(({ command, description }) =>
        element(
          "button",
          { onclick: () => this.command(`/${command}`) },
          element("span", { dir: "auto" }, description),
          element("code", { dir: "ltr" }, `/${command}`),
        ),
      );
    this.part(".commands").hidden = commands.length === 0;
    redraw(this.part(".menu"), commands, (menu) => menu.replaceChildren(...items()));
  }

  /** Someone who sits alone in the lobby is offered a second player. */
  #showSitDown() {
    const [button, [alone]] = [this.part(".sit-down"), this.scene.lobby?.seated ?? []];
    const other = this.scene.people.find(({ id }) => id !== alone);
    const wasHidden = button.hidden;
    button.hidden = !(alone && other && !this.chat.pair && (this.chat.group || this.actor === alone));
    if (wasHidden && !button.hidden) {
      // It comes up under the finger, so it lets the second half of a double tap pass.
      button.toggleAttribute("disabled", true);
      setTimeout(() => button.removeAttribute("disabled"), 600);
    }
    if (!other) return;
    button.textContent = word("sit-down", { NAME: other.name });
    button.onclick = () => this.act("/sit-down", { person: other.id });
  }

  #showMessages() {
    const messages = this.chat.messages
      .filter(({ receiver }) => receiver === null || receiver === this.actor)
      .map((message) => ({ ...message, rows: message.rows.map((row) => row.map(this.#unlitIfEarly, this)) }));
    const added = this.#log.show(messages);
    if (this.#isDrawn && added.some(rings)) this.#flash("ringing");
    this.#isDrawn = true;
    const newest = messages.findLast(({ rows }) => rows.length > 0);
    const hasMove = newest?.rows.flat().some(({ callback_data: data }) => A_MOVE.test(data ?? ""));
    this.tab.classList.toggle("lit", this.chat.awaitsStart || (!this.chat.group && Boolean(hasMove)));
  }

  /**
   * Dealing is lit only once the bot would do it.
   * @param {Button} button
   */
  #unlitIfEarly(button) {
    const [game, , action] = button.callback_data?.split(":") ?? [];
    return action === "deal" && game === this.scene.lobby?.game ? { ...button, style: undefined } : button;
  }

  /** @param {"ringing" | "opened"} name */
  #flash(name) {
    this.node.classList.remove("ringing", "opened");
    this.node.getBoundingClientRect(); // A layout in between lets the animation start again.
    this.node.classList.add(name);
  }

  /** @param {number | null} [message] */
  bringForward(message) {
    if (!this.node.isConnected) {
      this.#sheet.close();
      swapIn(this);
    }
    this.#log.scrollTo(message);
    this.node.scrollIntoView({ behavior: "smooth", inline: "nearest", block: "nearest" });
    this.#flash("opened");
  }

  /** @param {string} text */
  #toast(text) {
    const toast = Object.assign(this.part(".toast"), { hidden: false, textContent: text });
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => toast.toggleAttribute("hidden", true), TOAST_MS);
  }

  /** @param {string} text */
  #alert(text) {
    this.part(".alert p").textContent = text;
    Object.assign(this.part(".alert"), { hidden: false, ariaLabel: text });
    this.part(".alert button").focus();
  }

  // Acting

  /** @param {number} personId */
  actAs(personId) {
    if (personId !== this.actor) this.#sheet.close();
    this.actor = personId;
    sessionStorage.setItem("actor", `${personId}`);
    this.show(this.scene);
  }

  /**
   * @template T
   * @param {string} path
   * @returns {Promise<T | null>}
   */
  async act(path, body = {}) {
    const result = await post(path, { person: this.actor, chat: this.chat.id, ...body });
    if (!result) this.#toast(word("failed"));
    return result;
  }

  /** @param {string} text */
  say(text) {
    this.#log.scrollTo();
    return this.act("/say", { text });
  }

  /** @param {string} text */
  command(text) {
    return this.say(this.chat.group && !text.includes("@") ? `${text}@${this.scene.username}` : text);
  }

  /**
   * @param {number} message
   * @param {string | undefined} data
   */
  async tap(message, data) {
    const person = this.actor; // The picker may move before the answer comes.
    /** @type {Answer | null} */
    const answer = await this.act("/tap", { message, data });
    if (answer?.expired) this.#toast(word("failed"));
    // As on Telegram's desktop client, an answer that has text opens no link.
    else if (answer?.text) answer.alert ? this.#alert(answer.text) : this.#toast(answer.text);
    else if (answer?.url) await this.follow(answer.url, person);
  }

  /** @param {string} url */
  async openApp(url, person = this.actor) {
    /** @type {Launch | null} */
    const launch = await this.act("/open-app", { url, person });
    if (launch) this.#sheet.open(launch);
  }

  /**
   * The shared chats that a person is in, the two friends' chat first.
   * @param {number} person
   */
  #sharedWith(person) {
    return this.phones
      .filter(({ chat, people }) => chat.group && people.some(({ id }) => id === person))
      .reverse();
  }

  /** @param {string} query */
  switchInline(query) {
    const [phone] = this.#sharedWith(this.actor);
    phone.actAs(this.actor);
    phone.bringForward();
    phone.composer.startQuery(query);
  }

  /**
   * @param {string} url
   * @param {number} person
   */
  #share(url, person) {
    const choices = this.#sharedWith(person).map((phone) => {
      const choose = () => {
        phone.actAs(person);
        phone.bringForward();
        phone.act("/share", { url });
      };
      return { title: phone.chat.title, choose };
    });
    this.choices.show(word("share"), choices);
  }

  /** @param {string} url */
  async follow(url, person = this.actor) {
    if (/^(https?:\/\/)?t\.me\/share\/url\?/.test(url)) return this.#share(url, person);
    if (!new RegExp(`^(https?://)?t\\.me/(c/|${this.scene.username}(\\?|$))`, "i").test(url)) {
      if (/^https?:\/\//.test(url)) window.open(url, "_blank", "noopener");
      return;
    }
    if (url.includes("?startapp")) return this.openApp(url, person);
    /** @type {Opened | null} */
    const opened = await this.act("/open", { url, person });
    const phone = this.phones.find(({ chat }) => chat.id === opened?.chat);
    if (phone?.chat.group) phone.actAs(person);
    phone?.bringForward(opened?.message);
  }
}

/** @param {Message} message */
const rings = ({ sender, receiver, silent }) => sender === null && receiver === null && !silent;
