// Keeps a phone on the page for each chat that the server sends.

import { setWords } from "./dom.js";
import { Phone } from "./phone.js";
import { setNow } from "./time.js";

const phones = [];
const addPerson = document.querySelector(".add-person");

const page = {
  scene: null,
  phoneOf: (chatId) => phones.find((phone) => phone.chat.id === chatId),

  /** The server's reply, or null if there was none or it refused. */
  async post(path, body) {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body) }).catch(() => null);
    return response?.ok ? response.json() : null;
  },
};

function show(scene) {
  const firstTime = !page.scene;
  page.scene = scene;
  setNow(scene.now);
  for (const chat of scene.chats) {
    const isNew = !phones[chat.place];
    const phone = (phones[chat.place] ??= new Phone(page));
    if (isNew) document.querySelector("main").append(phone.node);
    phone.show(chat);
    if (isNew && !firstTime) phone.bringForward();
  }
  phones[0].showActors();
  addPerson.hidden = scene.full;
}

addPerson.onsubmit = async (event) => {
  event.preventDefault();
  if (await page.post("/add-person", { name: addPerson.elements.name.value })) addPerson.reset();
};

const events = new EventSource("/events");
events.addEventListener("words", ({ data }) => setWords(JSON.parse(data)));
events.addEventListener("scene", ({ data }) => show(JSON.parse(data)));
events.onerror = () => (document.querySelector(".offline").hidden = false);
// After a lost connection the server may have restarted with other people, so start again.
events.onopen = () => page.scene && location.reload();
