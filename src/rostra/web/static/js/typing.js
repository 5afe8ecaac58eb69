// Typed orders, a line at a time or as a whole text, with completion.

import { html, one } from "./dom.js";
import { openForm } from "./forms.js";
import { show } from "./panels.js";
import { ask } from "./server.js";

const PAUSE_MS = 90;
const MOST_SHOWN = 8;

function completing(field, list, showFaults) {
  let options = [];
  let active = -1;
  let timer;
  let asked = 0;
  const lineStart = () => field.value.lastIndexOf("\n", field.selectionStart - 1) + 1;
  const line = () => field.value.slice(field.selectionStart ? lineStart() : 0, field.selectionStart);

  function draw() {
    list.hidden = !options.length;
    if (field.role) field.setAttribute("aria-expanded", options.length > 0);
    field.setAttribute("aria-activedescendant", active < 0 ? "" : `${list.id}-${active}`);
    list.replaceChildren(
      ...options.map((option, index) =>
        html("li", { id: `${list.id}-${index}`, role: "option", "aria-selected": index === active, click: () => take(option) }, option),
      ),
    );
  }

  function close() {
    clearTimeout(timer);
    asked++;
    [options, active] = [[], -1];
    draw();
  }

  function take(option) {
    field.setRangeText(option, field.selectionStart - line().length, field.selectionStart, "end");
    field.focus();
    close();
    suggest();
  }

  async function suggest() {
    const mine = ++asked;
    const typed = line();
    const draft = await ask("draft", {}, { text: showFaults ? field.value : "", line: typed }).catch(() => null);
    if (!draft || mine !== asked) return;
    showFaults?.(draft.faults);
    const wanted = document.activeElement === field && (typed || !showFaults);
    options = wanted ? draft.completions.filter((each) => each.toLowerCase() !== typed.toLowerCase()).slice(0, MOST_SHOWN) : [];
    active = -1;
    draw();
  }

  field.addEventListener("input", () => (clearTimeout(timer), (timer = setTimeout(suggest, PAUSE_MS))));
  field.addEventListener("click", suggest);
  field.addEventListener("blur", close);
  list.addEventListener("mousedown", (event) => event.preventDefault());
  field.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!options.length) return;
    if (step) (active = (Math.max(active, step < 0 ? 0 : -1) + step + options.length) % options.length), draw();
    else if (event.key === "Escape") close();
    else if ((event.key === "Tab" && !event.shiftKey && line()) || (event.key === "Enter" && active >= 0)) take(options[Math.max(active, 0)]);
    else return;
    event.preventDefault();
  });
  return { close, suggest };
}

let send;
let moment;
let oneLine;
// What the text editor began from, so that an unsent draft outlives closing it.
let draftOf = null;

const input = one("#order-line input");
const dialog = one("#orders-dialog");
const area = one("#orders-dialog textarea");

export function painted(frame) {
  if (!input) return;
  if (!dialog.open) one("#typing").hidden = !one("[data-editable]");
  else if (frame.moment !== moment) one("#turn-passed").hidden = false;
  if (frame.moment !== moment) draftOf = null;
  moment = frame.moment;
}

export function forgetTyping() {
  if (input) [input.value, area.value, draftOf] = ["", "", null];
}

/** Lodges the line in the box. False if it is refused. */
export async function addTyped() {
  const order = input?.value.trim();
  if (!order) return true;
  oneLine.close();
  const { checkedIn } = input.form.dataset;
  if (checkedIn) return openForm(checkedIn, { line: order }, () => (input.value = "")), false;
  input.value = "";
  const added = await send({ verb: "order", order });
  if (!added && !input.value) input.value = order;
  return added;
}

/** Starts an order that needs more words. */
export function beginTyping(words) {
  show("orders");
  input.value = words;
  input.focus();
  oneLine.suggest();
}

export function startTyping(sender) {
  if (!input) return;
  send = sender;
  oneLine = completing(input, one("#line-completions"));
  one("#order-line").addEventListener("submit", (event) => (event.preventDefault(), addTyped()));

  const whole = completing(area, one("#text-completions"), (faults) => (one("#draft-faults").innerHTML = faults));
  one("#edit-orders").addEventListener("click", () => {
    const lodged = one("[data-lodged]").dataset.lodged;
    if (draftOf !== lodged) area.value = lodged && `${lodged}\n`;
    draftOf = lodged;
    one("#turn-passed").hidden = true;
    dialog.showModal();
    whole.suggest();
  });
  one("#turn-passed button").addEventListener("click", () => (one("#turn-passed").hidden = true));
  one("form", dialog).addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!one("#turn-passed").hidden) return one("#turn-passed button").focus();
    if (await send({ verb: "orders", text: area.value })) dialog.close();
  });

  document.addEventListener("click", (event) => {
    const words = event.target.closest("[data-types]")?.dataset.types;
    if (words) beginTyping(words);
  });
}
