// The table's chat.

import { all, isShown, memory, one } from "./dom.js";
import { toast } from "./notes.js";
import { ask } from "./server.js";

const list = one("#messages");
export let heard = 0;

export function extend(frame) {
  if (frame.chat_count <= heard) return;
  list.insertAdjacentHTML("beforeend", frame.chat);
  heard = frame.chat_count;
  for (const time of all("time:empty", list)) {
    const date = new Date(time.dataset.time * 1000);
    const today = date.toDateString() === new Date().toDateString();
    time.textContent = date.toLocaleString([], { timeStyle: "short", ...(today ? {} : { dateStyle: "medium" }) });
  }
  countUnread();
}

let read = memory.get("chat") ?? 0;

export function countUnread() {
  if (isShown(list) && !document.hidden) {
    memory.set("chat", (read = heard));
    list.scrollTop = list.scrollHeight;
  }
  for (const badge of all(".unread")) {
    badge.hidden = heard <= read;
    badge.textContent = heard - read;
  }
}

one("#say")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const field = event.target.elements.text;
  const text = field.value;
  field.value = "";
  try {
    await ask("chat", {}, { text });
  } catch (error) {
    field.value = text + field.value;
    toast(error.message);
  }
});
