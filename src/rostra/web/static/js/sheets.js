// Tabs and dialogs that are fetched only while somebody looks at them, such as a turn's report.

import { all, isShown, keepingPlace, one, say, start } from "./dom.js";
import { toast } from "./notes.js";
import { Refused, ask, reader } from "./server.js";

const RETRY_MS = 2000;

const loaded = new Map();
const pages = new Map();
let latest;
let moment;

export async function loadSheet() {
  const panel = all("[data-sheet]").find(isShown);
  if (!panel) return;
  const name = panel.dataset.panel;
  const page = pages.get(name) ?? null;
  const key = `${reader.seat} ${latest} ${page}`;
  const before = loaded.get(panel);
  if (before?.key === key) return;
  loaded.set(panel, { ...before, key });
  try {
    const { html } = await ask(`sheets/${name}`, { page });
    if (loaded.get(panel).key !== key || html === loaded.get(panel).html) return;
    loaded.set(panel, { key, html });
    keepingPlace(panel, () => (panel.innerHTML = html));
  } catch (error) {
    loaded.delete(panel);
    if (!(error instanceof Refused) || [429, 503].includes(error.status)) setTimeout(loadSheet, RETRY_MS);
  }
}

/** Fetches the sheet that a dialog holds. Resolves to whether it came. */
export async function fill(dialog) {
  const body = one("[data-fetched]", dialog);
  try {
    body.innerHTML = (await ask(`sheets/${body.dataset.fetched}`)).html;
    for (const link of all('a.rule[href^="#"]', body)) Object.assign(link, { href: `/rules/${start.game}${link.hash}`, target: "rules" });
    return true;
  } catch (error) {
    toast(error instanceof Refused ? error.detail : say("noAnswer"));
    return false;
  }
}

export function outdate(frame) {
  if (frame.moment !== moment) pages.clear();
  ({ latest, moment } = frame);
  loadSheet();
}

one("#side").addEventListener("click", (event) => {
  const button = event.target.closest("[data-page]");
  if (!button) return;
  pages.set(button.closest("[data-sheet]").dataset.panel, button.dataset.page || null);
  loadSheet();
});
