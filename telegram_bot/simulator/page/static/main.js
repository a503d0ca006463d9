// Keeps a phone on the page for each chat that the server sends.

/** @import { Scene } from "./types.js" */

import { find, setWords } from "./dom.js";
import { Phone } from "./phone.js";
import { addToRow, restorePlace } from "./row.js";
import { post } from "./server.js";
import { setNow } from "./time.js";

/** @type {Phone[]} */
const phones = [];
const [masthead, addPerson, addFriends] = [find(".masthead"), find(".add-person"), find(".add-friends")];

/** @param {Scene} scene */
function show(scene) {
  const firstTime = phones.length === 0;
  setNow(scene.now);
  for (const chat of scene.chats) {
    const phone = phones[chat.place] ?? new Phone(phones, scene, chat);
    phone.chat = chat;
    if (phones[chat.place]) continue;
    phones[chat.place] = phone;
    addToRow(phone);
    if (!firstTime) phone.bringForward();
  }
  for (const phone of phones) phone.show(scene);
  if (firstTime) restorePlace();
  addPerson.hidden = scene.full;
  addFriends.hidden = scene.hasFriends;
}

addPerson.onsubmit = async (event) => {
  event.preventDefault();
  const input = /** @type {HTMLInputElement} */ (find("input", addPerson));
  if (!(await post("/add-person", { name: input.value }))) return;
  input.value = "";
  masthead.classList.remove("open");
};
addFriends.onclick = () => {
  masthead.classList.remove("open");
  post("/add-friends");
};
find(".more").onclick = () => masthead.classList.toggle("open");

const events = new EventSource("/events");
events.addEventListener("words", ({ data }) => setWords(JSON.parse(data)));
events.addEventListener("scene", ({ data }) => show(JSON.parse(data)));
events.onerror = () => {
  find(".offline").hidden = false;
};
// After a lost connection the server may have restarted with other people, so start again.
events.onopen = () => phones.length > 0 && location.reload();
