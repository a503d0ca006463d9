// One bubble and its keyboard. Each part is drawn again only when it changes.

/** @import { Phone } from "./phone.js" */
/** @import { Button, Message } from "./types.js" */

import { element, find, redraw, tint, word } from "./dom.js";
import { richText } from "./text.js";
import { timeOfDay } from "./time.js";

/**
 * @param {HTMLElement} node
 * @param {Message} message
 * @param {Phone} phone
 */
export function drawMessage(node, message, phone) {
  const part = (/** @type {string} */ name) => find(name, node);
  const { file, rows, sender, via } = message;
  node.dataset.message = `${message.key}`;
  node.classList.toggle("outgoing", sender !== null);
  node.classList.toggle("wide", Boolean(file) || rows.length > 0);
  tint(node, sender);
  part(".sender").textContent =
    via === null ? phone.nameOf(sender) : word("via", { NAME: phone.nameOf(via), BOT: phone.botName });
  part(".delete").hidden = !message.inline;
  part(".delete").onclick = () => phone.act("/delete", { message: message.key });
  part(".only-you").hidden = message.receiver === null;
  part("time").textContent = `${message.edited ? word("edited") : ""} ${timeOfDay(message.sentAt)}`;

  const [photo, attachment] = [part(".photo"), part(".document")];
  photo.hidden = file?.kind !== "photo";
  attachment.hidden = file?.kind !== "document";
  redraw(photo, file, () => {
    if (file?.kind === "photo")
      Object.assign(photo, { src: file.url, width: file.width, height: file.height });
    if (file?.kind === "document") {
      Object.assign(attachment, { href: file.url, download: file.file_name, textContent: file.file_name });
    }
  });
  redraw(part(".text"), [message.text, message.entities], (text) =>
    text.replaceChildren(...richText(message.text, message.entities, phone)),
  );
  redraw(part(".keyboard"), rows, (keyboard) =>
    keyboard.replaceChildren(
      ...rows.map((row) => element("div", {}, ...row.map((button) => drawButton(button, message, phone)))),
    ),
  );
}

/**
 * @param {Button} source
 * @param {Message} message
 * @param {Phone} phone
 */
function drawButton(source, message, phone) {
  const { text, callback_data: data, url, web_app: app, style } = source;
  const { switch_inline_query: queryElsewhere, switch_inline_query_current_chat: queryHere } = source;
  const query = queryElsewhere ?? queryHere;
  const button = element("button", { className: style ?? "", dir: "auto", title: text }, text);
  Object.assign(button.dataset, url ? { url } : app ? { app: app.url } : data ? { data } : { query });
  button.onclick = async () => {
    if (app) return phone.openApp(app.url);
    if (url) return phone.follow(url);
    if (queryElsewhere !== undefined) return phone.switchInline(queryElsewhere);
    if (queryHere !== undefined) return phone.composer.startQuery(queryHere);
    button.ariaBusy = "true";
    await phone.tap(message.key, data);
    button.ariaBusy = null;
  };
  return button;
}
