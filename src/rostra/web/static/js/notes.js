// Tooltips, and the toast that says why something was refused.

import { all, boxOf, html, one, start } from "./dom.js";

const TOAST_MS = 6000;
const tip = one("#tip");
const toastBox = one("#toast");
let toastTimer;

/** The tip goes above its element, or `below` to keep something in sight. */
export function showTip(element, title, detail, below = false) {
  tip.replaceChildren(html("b", {}, title), detail ?? "");
  tip.togglePopover(true);
  const box = boxOf(element);
  const left = Math.min(innerWidth - tip.offsetWidth - 6, box.left + box.width / 2 - tip.offsetWidth / 2);
  const above = box.top - tip.offsetHeight - 10;
  tip.style.left = `${Math.max(6, left)}px`;
  tip.style.top = `${above > 50 && !(below && box.bottom + tip.offsetHeight + 16 < innerHeight) ? above : box.bottom + 10}px`;
}

const detailOf = ({ dataset: { detail, mark, ifMarked } }) => (mark && ifMarked?.replace("{mark}", mark)) || detail;

export const describe = (element) => showTip(element, element.dataset.tip, detailOf(element));
export const hideTip = () => void tip.togglePopover(false);
export const tipInWords = () => [...tip.childNodes].map((part) => part.textContent).join(". ");

/** Highlight some places or seas, and no others. */
export function point(elements) {
  for (const element of all(".pointed")) element.classList.remove("pointed");
  for (const element of elements) element.classList.add("pointed");
}

export function toast(text, rule) {
  const link = rule ? html("a", { class: "rule", href: `/rules/${start.game}#${rule}`, target: "rules" }, rule) : "";
  toastBox.replaceChildren(text, " ", link);
  toastBox.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hideToast, TOAST_MS);
}

export function hideToast() {
  toastBox.hidden = true;
}
