// Typed orders, a line at a time or as a whole text, with completion.

import { html, one } from "./dom.js";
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

export function painted() {
  if (one("#typing") && !one("#orders-dialog").open) one("#typing").hidden = !one("[data-editable]");
}

export function startTyping(send) {
  if (!one("#typing")) return;
  const input = one("#order-line input");
  const oneLine = completing(input, one("#line-completions"));
  one("#order-line").addEventListener("submit", async (event) => {
    event.preventDefault();
    const order = input.value;
    oneLine.close();
    if (order.trim() && (await send({ verb: "order", order })) && input.value === order) input.value = "";
  });

  const dialog = one("#orders-dialog");
  const area = one("textarea", dialog);
  const whole = completing(area, one("#text-completions"), (faults) => (one("#draft-faults").innerHTML = faults));
  one("#edit-orders").addEventListener("click", () => {
    const lodged = one("[data-lodged]").dataset.lodged;
    area.value = lodged && `${lodged}\n`;
    dialog.showModal();
    whole.suggest();
  });
  one("form", dialog).addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await send({ verb: "orders", text: area.value })) dialog.close();
  });

  // A button elsewhere can begin an order that needs more words.
  document.addEventListener("click", (event) => {
    const begun = event.target.closest("[data-types]")?.dataset.types;
    if (!begun) return;
    show("orders");
    input.value = begun;
    input.focus();
    oneLine.suggest();
  });
}
