// Which panel and tab are showing, and the page's menus and dialogs.

import "./copying.js";
import { countUnread } from "./chat.js";
import { all, one } from "./dom.js";
import { toEnd } from "./log.js";
import { toast } from "./notes.js";
import { fill, loadSheet } from "./sheets.js";
import { ask } from "./server.js";

const page = one("#match");
const side = one("#side");

const firstTab = () => one("[role=tab]", side).dataset.tab;

export function showTab(name = side.dataset.tab ?? firstTab()) {
  const changed = name !== side.dataset.tab;
  side.dataset.tab = name;
  for (const tab of all("[role=tab]", side)) {
    tab.setAttribute("aria-selected", tab.dataset.tab === name);
    tab.tabIndex = tab.dataset.tab === name ? 0 : -1;
  }
  for (const panel of all("[data-panel]", side)) Object.assign(panel, { hidden: panel.dataset.panel !== name, tabIndex: 0 });
  const showing = one(`[data-panel="${page.dataset.showing}"]`) ? name : page.dataset.showing;
  for (const button of all(".tabbar [data-show]")) {
    if (button.dataset.show === showing) button.setAttribute("aria-current", "true");
    else button.removeAttribute("aria-current");
  }
  if (changed) (toEnd(), countUnread(), loadSheet());
}

/** "board", "tray", or the name of a tab. */
export function show(name) {
  page.dataset.showing = name;
  if (name !== "board") one("#ending").close();
  side.classList.remove("shut");
  showTab(one(`[data-panel="${name}"]`) ? name : firstTab());
  loadSheet();
  toEnd();
  countUnread();
  if (name === "chat" && matchMedia("(pointer: fine)").matches) one("#say input")?.focus();
}

export const onSmallScreen = () => getComputedStyle(one(".tabbar")).display !== "none";

/** On a small screen the panels cover the board. */
export const showBoard = () => onSmallScreen() && show("board");

export function grow() {
  side.classList.toggle("tall");
  toEnd();
}

export function shut() {
  show("board");
  side.classList.add("shut");
}

export function closeMenus(except) {
  for (const menu of all(".menu[open]")) if (menu !== except) menu.open = false;
}

export async function openDialog(id) {
  closeMenus();
  if (one(`#${id} [data-fetched]`) && !(await fill(one(`#${id}`)))) return;
  one(`#${id}`).showModal();
  if (id !== "device-dialog") return;
  one("#device-link").replaceChildren();
  try {
    one("#device-link").innerHTML = (await ask("devices", {}, {})).html;
  } catch (error) {
    one(`#${id}`).close();
    toast(error.message);
  }
}

export function askFirst(button) {
  const dialog = one("#confirm-dialog");
  one("p", dialog).textContent = button.dataset.confirm;
  one(".primary", dialog).textContent = button.textContent;
  one(".primary", dialog).dataset.action = button.dataset.action;
  dialog.showModal();
}

document.addEventListener("click", (event) => {
  closeMenus(event.composedPath().find((each) => each.matches?.(".menu")));
  const button = event.target.closest("button");
  const { tab, show: showing, open, closes } = button?.dataset ?? {};
  if (tab) showTab(tab);
  if (showing) show(showing === page.dataset.showing ? "board" : showing);
  if (open) openDialog(open);
  if (button?.hasAttribute("form")) closeMenus();
  if (closes !== undefined) button.closest("dialog").close();
});
