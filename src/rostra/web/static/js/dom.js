// Small helpers for the page.

export const one = (selector, within = document) => within.querySelector(selector);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const numbers = (text) => text.split(/[^\d.-]+/).filter(Boolean).map(Number);
export const things = (name) => all(`[data-thing="${CSS.escape(name)}"]`);
export const isShown = (element) => element.getClientRects().length > 0;
export const lessMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** On the screen. A place's is that of the spot that is picked, without its name. */
export const boxOf = (element) => (one(".reach", element) ?? element).getBoundingClientRect();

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
  if (!focused || (focused.isConnected && isShown(focused))) return;
  const twin = all("[data-key], [data-thing]", root).find((each) => keyOf(each) === keyOf(focused));
  if (twin?.dataset.thing) twin.setAttribute("tabindex", "-1");
  if (twin && !twin.disabled && isShown(twin)) twin.focus({ preventScroll: true, focusVisible: byKeyboard });
  else focusPlay();
}

/** Focuses what need not be in the order of tabs. Scrolling would shift the board under its camera. */
export function focusOn(element) {
  if (element.tabIndex < 0) element.setAttribute("tabindex", "-1");
  element.focus({ preventScroll: element.closest("#board") !== null, focusVisible: byKeyboard });
}

/** Where the arrow keys go on from: the board, or the prompt while the board is hidden. */
export const focusPlay = () => focusOn(one("#board").checkVisibility({ visibilityProperty: true }) ? one("#board") : one("#prompt"));

let byKeyboard = false;
export const usesKeyboard = () => byKeyboard;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

const whileOpen = new Map();

/** What this browser remembers. With storage switched off, that lasts as long as the page. */
export const remembered = {
  get(name) {
    try {
      return JSON.parse(localStorage.getItem(name));
    } catch {
      return whileOpen.get(name) ?? null;
    }
  },
  set(name, value) {
    whileOpen.set(name, value);
    try {
      localStorage.setItem(name, JSON.stringify(value));
    } catch {}
  },
};

/** What it remembers of this match. */
export const memory = {
  get: (name) => remembered.get(`${start.match} ${name}`),
  set: (name, value) => remembered.set(`${start.match} ${name}`, value),
};
