// The parts of the page that are about the table and not the game: the clock and the Table dialog.

import { all, html, keepingPlace, one } from "./dom.js";
import { toast } from "./notes.js";
import { Refused, ask, reader } from "./server.js";
import { showTimes } from "./times.js";

const dialog = one("#table-dialog");
const fault = one("#table-fault");
const markup = new Map();
let latest;
let loads = 0;
let sending = false;

const FORMS = {
  pace: ({ pace }) => ({ pace: Number(pace) || null }),
  night: ({ start, end, zone }) => ({ night: { start: Number(start), end: Number(end), zone } }),
  away: ({ until }) => ({ until: new Date(until).getTime() / 1000 }),
};

function complain(error) {
  const words = error instanceof Refused ? error.detail : dialog.dataset.unreachable;
  if (!dialog.open) return toast(words);
  fault.textContent = words;
  fault.hidden = false;
}

async function load() {
  const turn = ++loads;
  const parts = await ask("table").catch(complain);
  if (!parts || turn !== loads) return;
  for (const [name, text] of Object.entries(parts)) {
    if (markup.get(name) === text) continue;
    markup.set(name, text);
    const part = one(`[data-part="${name}"]`, dialog);
    keepingPlace(part, () => (part.innerHTML = text));
  }
  // If the pressed button has gone, keys such as Escape must still reach the dialog.
  if (dialog.open && !dialog.contains(document.activeElement)) dialog.focus({ preventScroll: true });
  const zone = one("#table-zone");
  if (zone && !zone.value) zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (zone && !one("#zones option")) {
    one("#zones").append(...Intl.supportedValuesOf("timeZone").map((value) => html("option", { value })));
  }
  showTimes();
}

async function open() {
  for (const menu of all(".menu[open]")) menu.open = false;
  fault.hidden = true;
  await load();
  dialog.showModal();
}

async function send(command) {
  if (sending) return;
  sending = true;
  fault.hidden = true;
  await ask("table", {}, command).catch(complain);
  if (dialog.open) await load();
  sending = false;
}

function askFirst(button) {
  const question = one("#command-dialog");
  one("p", question).textContent = button.dataset.ask;
  one(".primary", question).textContent = button.textContent;
  one(".primary", question).dataset.command = button.dataset.command;
  question.showModal();
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  const { table, command, ask: question } = button?.dataset ?? {};
  if (table !== undefined) open();
  else if (command && question) askFirst(button);
  else if (command && event.detail < 2) send(JSON.parse(command));
});

dialog.addEventListener("submit", (event) => {
  const { verb } = event.target.dataset;
  if (!verb) return;
  event.preventDefault();
  send({ verb, ...FORMS[verb](Object.fromEntries(new FormData(event.target))) });
});

/** Called after every frame has been put on the page. */
export function painted(frame) {
  // The reader has left the seat, or has taken one in another tab.
  if (frame.seat !== reader.seat) return location.reload();
  if (frame.begun) one("#lobby")?.remove();
  for (const row of all("[data-open-seat]")) row.hidden = !frame.open_seats.includes(row.dataset.openSeat);
  if (dialog.open && frame.latest !== latest) load();
  latest = frame.latest;
  showTimes();
}

if (location.hash === "#invite") {
  history.replaceState(null, "", location.pathname + location.search);
  open();
}
