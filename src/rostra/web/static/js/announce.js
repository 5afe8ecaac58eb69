// Tells a screen reader what has just happened. The prompt speaks for itself.

import { html, one } from "./dom.js";

const MOST_AT_ONCE = 5;
const MOST_KEPT = 20;
const region = one("#announcer");

export function announce(sentences) {
  region.append(...sentences.slice(-MOST_AT_ONCE).map((words) => html("p", {}, words)));
  while (region.children.length > MOST_KEPT) region.firstChild.remove();
}
