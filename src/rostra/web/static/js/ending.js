// The ending, which opens by itself when the page first shows that the match is over.

import { isShown, one } from "./dom.js";
import { fill } from "./sheets.js";

const ending = one("#ending");
let opened = false;
let over = false;

export async function openEnding() {
  opened = true;
  if (!(await fill(ending)) || !over || ending.open) return;
  ending.show();
  if (isShown(ending)) ending.focus();
}

/** A replay closes it, and brings it back when it reaches the end. */
export function painted(frame) {
  over = frame.over;
  if (!over) (ending.close(), (opened = false));
  else if (!opened && !one(".dock > *")) openEnding();
}

export const closeEnding = () => ending.close();
