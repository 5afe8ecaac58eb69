// The slider that shows, and sets, how far into the match a look back is.

import { one } from "./dom.js";

const REST_MS = 120;

const slider = one("#scrubber");
let rest;

export function startScrubber(goTo) {
  slider.addEventListener("input", () => {
    clearTimeout(rest);
    rest = setTimeout(() => ((rest = null), goTo(slider.valueAsNumber)), REST_MS);
  });
}

/** A frame ends later than the point that was asked for, so the slider stays where it was put. */
export function showProgress({ seq, latest }, replaying) {
  slider.max = latest;
  if (!rest && (replaying || document.activeElement !== slider)) slider.value = seq;
  one('[data-do="replay"]').ariaPressed = replaying;
}
