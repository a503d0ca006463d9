// A message's text and entities, as nodes. Telegram's offsets are UTF-16 units, as JavaScript's are.

/** @import { Phone } from "./phone.js" */
/** @import { Entity } from "./types.js" */

import { element } from "./dom.js";
import { showTime } from "./time.js";

/** @type {Record<string, string>} */
const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
};

/**
 * @param {string} text
 * @param {Entity[]} entities
 * @param {Phone} phone
 */
export function richText(text, entities, phone) {
  const waiting = [...entities]; // Sorted by start, the outer one first.

  /**
   * @param {number} from
   * @param {number} to
   * @returns {(Node | string)[]}
   */
  function nodes(from, to) {
    const found = [];
    while (waiting.length && waiting[0].offset < to) {
      const [entity] = waiting.splice(0, 1);
      const end = Math.min(entity.offset + entity.length, to);
      found.push(text.slice(from, entity.offset), wrap(entity, nodes(entity.offset, end), phone));
      from = end;
    }
    return [...found, text.slice(from, to)];
  }

  return nodes(0, text.length);
}

/**
 * @param {Entity} entity
 * @param {(Node | string)[]} children
 * @param {Phone} phone
 */
function wrap(entity, children, phone) {
  const node = element(TAGS[entity.type] ?? "span", { className: entity.type }, ...children);
  const link = (/** @type {() => void} */ act) => {
    const anchor = element("a", { href: "#", className: entity.type, onclick: act }, ...children);
    anchor.addEventListener("click", (event) => event.preventDefault());
    return anchor;
  };
  switch (entity.type) {
    case "bot_command":
      return link(() => phone.command(children.join("")));
    case "text_link":
      return link(() => phone.follow(entity.url ?? ""));
    case "spoiler":
      node.onclick = () => node.classList.remove("spoiler");
      break;
    case "date_time":
      Object.assign(node.dataset, { unix: entity.unix_time, format: entity.date_time_format });
      showTime(node);
  }
  return node;
}
