// The home page: its tab counts the matches that await the reader, even while it is hidden.

import { markTab } from "./tab.js";

const PEEK_MS = 45000;
const { moves, words } = document.querySelector("#my-moves").dataset;
const listed = moves.split(" ").filter(Boolean).sort();

const mark = (matches) => markTab(matches.length ? `(${matches.length}) ${words}` : "");

async function peek() {
  const response = await fetch("/my-moves").catch(() => null);
  if (!response?.ok) return;
  const { matches } = await response.json();
  mark(matches);
  if (!document.hidden && String(matches.sort()) !== String(listed)) location.reload();
}

mark(listed);
setInterval(peek, PEEK_MS);
document.addEventListener("visibilitychange", () => document.hidden || peek());
