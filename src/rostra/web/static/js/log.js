// The log: its lines, where the reader left off, and which line the board shows.

import { announce } from "./announce.js";
import { all, memory, one } from "./dom.js";
import { ask } from "./server.js";

const list = one("#log");
const scroller = one("#log-scroll");
const seqOf = (line) => Number(line.dataset.seq);
const lines = () => all("[data-seq]", list);

let from = 0;
let following = true;
export let logged = 0;

export const toEnd = () => following && (scroller.scrollTop = scroller.scrollHeight);
scroller.addEventListener("scroll", () => {
  if (scroller.clientHeight) following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 30;
});

function strikeUndone() {
  for (const undo of all("[data-undoes]", list)) {
    const first = seqOf(undo) - Number(undo.dataset.undoes);
    for (const line of lines()) {
      if (seqOf(line) >= first && seqOf(line) < seqOf(undo) && !line.dataset.undoes) line.classList.add("undone");
    }
  }
}

function startsAfter(seq) {
  from = seq;
  one("#earlier").hidden = from === 0;
}

export function forget() {
  list.replaceChildren();
  logged = 0;
}

export function extend(frame) {
  if (frame.seq <= logged) return;
  if (frame.log_from > logged && logged) forget();
  if (!logged) startsAfter(frame.log_from);
  list.insertAdjacentHTML("beforeend", frame.log);
  if (logged) announce(lines().filter((line) => seqOf(line) > logged).map((line) => one(".words", line).textContent));
  logged = frame.seq;
  strikeUndone();
  toEnd();
}

export async function earlier() {
  const older = await ask("log", { until: from });
  const height = scroller.scrollHeight;
  list.insertAdjacentHTML("afterbegin", older.log);
  startsAfter(older.log_from);
  strikeUndone();
  scroller.scrollTop += scroller.scrollHeight - height;
}

/** Mark the line that the board shows, or none when it shows the present. */
export function showAt(seq) {
  const current = seq === null ? null : lines().findLast((line) => seqOf(line) <= seq);
  if (!current && !one(".current, .ahead", list) && seq === null) return;
  for (const line of lines()) {
    line.classList.toggle("current", line === current);
    line.classList.toggle("ahead", seq !== null && seqOf(line) > seq);
  }
  if (current) scroller.scrollTop = current.offsetTop - scroller.clientHeight / 2;
  else if (seq === null) (following = true), toEnd();
}

export const markSeen = (frame) => document.hidden || memory.set(`seen ${frame.seat}`, frame.seq);

/** Rule off what has happened since this browser last looked, or the seat last acted. */
export function markUnseen(frame) {
  const seen = Math.max(memory.get(`seen ${frame.seat}`) ?? 0, frame.last_acted);
  const first = seen && lines().find((line) => seqOf(line) > seen);
  if (!first) return;
  one(".since", list)?.remove();
  const since = one("#since").content.firstElementChild.cloneNode(true);
  one("button", since).dataset.replay = seen;
  first.before(since);
  scroller.scrollTop = since.offsetTop - 4;
}

export function clearUnseen() {
  one(".since", list)?.remove();
  following = true;
}
