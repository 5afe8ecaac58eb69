// Small helpers for the page.

export const one = (selector, within = document) => within.querySelector(selector);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const numbers = (text) => text.split(/[^\d.-]+/).filter(Boolean).map(Number);
export const things = (name) => all(`[data-thing="${CSS.escape(name)}"]`);
export const isShown = (element) => element.getClientRects().length > 0;
export const lessMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const start = JSON.parse(one("#start").textContent);

/** A translated phrase, with its {placeholders} filled in. */
export const say = (key, values = {}) => start.words[key].replace(/{(\w+)}/g, (_, name) => values[name]);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== null) element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Run something that rebuilds `root`, then put focus, open details and scrolling back as they were. */
export function keepingPlace(root, rebuild) {
  const keyOf = (element) => element.dataset?.key ?? element.dataset?.thing;
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  const open = new Map(all("details[data-key]", root).map((details) => [keyOf(details), details.open]));
  const scrolled = new Map(all("[data-scrolls]", root).map((box) => [box.dataset.scrolls, box.scrollTop]));
  rebuild();
  for (const details of all("details[data-key]", root)) details.open = open.get(keyOf(details)) ?? details.open;
  for (const box of all("[data-scrolls]", root)) box.scrollTop = scrolled.get(box.dataset.scrolls) ?? 0;
  if (!focused || focused.isConnected) return;
  const twin = all("[data-key], [data-thing]", root).find((each) => keyOf(each) === keyOf(focused));
  if (twin?.dataset.thing) twin.setAttribute("tabindex", "-1");
  (twin && !twin.disabled ? twin : one("#board")).focus({ preventScroll: true, focusVisible: byKeyboard });
}

let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

/** What this browser remembers of the match. Storage may be switched off. */
export const memory = {
  get(name) {
    try {
      return JSON.parse(localStorage.getItem(`${start.match} ${name}`));
    } catch {
      return null;
    }
  },
  set(name, value) {
    try {
      localStorage.setItem(`${start.match} ${name}`, JSON.stringify(value));
    } catch {}
  },
};
