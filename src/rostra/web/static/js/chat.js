// The table's chat, and private messages.

import { announce } from "./announce.js";
import { all, isShown, memory, one, start } from "./dom.js";
import { toast } from "./notes.js";
import { ask } from "./server.js";
import { language } from "./times.js";

const list = one("#messages");
const recipient = one("#recipient select");
let seat = start.frame.seat;
export let heard = 0;

/** A chosen recipient stays chosen, or a private message would go to everybody. */
function listRecipients() {
  if (!recipient) return;
  const players = JSON.parse(one("[data-players]")?.dataset.players ?? "{}");
  for (const option of all("[data-label]", recipient)) {
    const name = players[option.value];
    const label = name ? `${option.dataset.label} (${name})` : option.dataset.label;
    if (option.textContent !== label) option.textContent = label;
    option.hidden = option.disabled = name === undefined && !option.selected;
  }
  one("#recipient").hidden = !one("[data-label]:not([hidden])", recipient);
}

/** On a shared screen each seat has its own messages, and its own count of them. */
function startAgain(frame) {
  seat = frame.seat;
  list.replaceChildren();
  heard = 0;
  read = memory.get(`chat ${seat}`) ?? 0;
  recipient.value = "";
  // If this fails, the next frame brings the messages.
  ask("frame", { chat: 0 }).then((whole) => whole.seat === seat && extend(whole), () => {});
}

export function extend(frame) {
  const anotherReader = recipient && frame.seat !== seat;
  if (anotherReader) startAgain(frame);
  listRecipients();
  if (anotherReader) return;
  if (frame.chat_count <= heard) return;
  list.insertAdjacentHTML("beforeend", frame.chat);
  const numbers = new Set();
  for (const item of all("li", list)) {
    if (numbers.has(item.dataset.number)) item.remove();
    numbers.add(item.dataset.number);
  }
  if (frame.chat) announce(all("li", list).filter((item) => Number(item.dataset.number) > heard).map((item) => item.innerText));
  heard = frame.chat_count;
  for (const time of all("time:empty", list)) {
    const date = new Date(time.dataset.time * 1000);
    const today = date.toDateString() === new Date().toDateString();
    time.textContent = date.toLocaleString(language, { timeStyle: "short", ...(today ? {} : { dateStyle: "medium" }) });
  }
  countUnread();
}

let read = memory.get(`chat ${seat}`) ?? 0;

export function countUnread() {
  if (isShown(list) && !document.hidden) {
    memory.set(`chat ${seat}`, (read = heard));
    list.scrollTop = list.scrollHeight;
  }
  for (const badge of all(".unread")) {
    badge.hidden = heard <= read;
    badge.textContent = heard - read;
  }
}

list.addEventListener("click", (event) => {
  const to = event.target.closest("[data-write-to]")?.dataset.writeTo;
  if (!to || !recipient) return;
  recipient.value = to;
  listRecipients();
  one("#say input").focus();
});

one("#say")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const field = event.target.elements.text;
  const text = field.value;
  field.value = "";
  try {
    await ask("chat", {}, { text, to: recipient?.value || null });
  } catch (error) {
    field.value = text + field.value;
    toast(error.message);
  }
});
