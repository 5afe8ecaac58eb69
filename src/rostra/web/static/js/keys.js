// The match page's keys. The "How to play" sheet lists them.

import { hideCoach } from "./coach.js";
import { all, focusOn, focusPlay, isShown, one } from "./dom.js";
import { closeEnding } from "./ending.js";
import { call } from "./guide.js";
import { hideTip, hideToast } from "./notes.js";
import { closeMenus, openDialog } from "./panels.js";
import { cancel, pickFocused, walk } from "./picking.js";
import { look } from "./tips.js";

const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const LISTS = "[role=tablist], .menu > .panel, #commit.many";

export function toPrompt() {
  const buttons = all("#prompt .button:not(:disabled)").filter(isShown);
  focusOn(buttons.find((each) => each.matches(".primary")) ?? buttons.at(-1) ?? one("#prompt"));
}

function openList() {
  const options = one("#options");
  if (!isShown(options)) return;
  options.addEventListener("toggle", () => one("button", options)?.focus(), { once: true });
  options.open = !options.open;
}

function moveWithin(list, step) {
  const items = all("a, button", list).filter(isShown);
  const next = items.at((items.indexOf(document.activeElement) + step) % items.length);
  next.focus();
  if (next.role === "tab") next.click();
}

export function startKeys(commands) {
  const keys = {
    escape() {
      const menu = document.activeElement.closest(".menu[open]");
      (cancel(), hideTip(), hideToast(), closeMenus(), hideCoach(), closeEnding());
      if (menu) one("summary", menu).focus();
    },
    z: () => one('[data-key="undo"]')?.click(),
    l: openList,
    p: toPrompt,
    g: call,
    t: () => openDialog("words"),
    "?": () => openDialog("how-to-play"),
    "+": commands["zoom-in"],
    "=": commands["zoom-in"],
    "-": commands["zoom-out"],
    ",": commands.previous,
    ".": commands.next,
  };
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (target.closest("input, textarea, select") || event.altKey) return;
    if ((event.ctrlKey || event.metaKey) && key !== "z") return;
    if (key in STEPS && event.shiftKey) look(key);
    else if (target.closest("dialog[open]") && !(key === "Escape" && target.closest("#ending"))) return;
    else if (key in STEPS && target.closest(LISTS)) moveWithin(target.closest(LISTS), STEPS[key]);
    else if (key in STEPS && (target.closest("#board, #prompt, #guide, dialog, [data-thing], [data-tip]") || target === document.body)) walk(STEPS[key]);
    else if (target.dataset?.thing && (key === "Enter" || key === " ")) pickFocused();
    else if (Object.hasOwn(keys, key.toLowerCase())) keys[key.toLowerCase()]();
    else return;
    event.preventDefault();
  });
  // A dialog hands the focus back to its opener, which may have gone meanwhile.
  document.addEventListener("close", () => (document.activeElement === document.body || !isShown(document.activeElement)) && focusPlay(), true);
}
