// Animates what has just happened. The board already shows the result.

import { camera, frame, inSight, pieceScale } from "./camera.js";
import { all, lessMotion, numbers, one, things } from "./dom.js";
import { pointOf, routeThrough } from "./geography.js";

const SLIDE_MS = 320;
// How long a frame with such a cue stays before the next is shown.
const STAY_MS = { slide: 800, roll: 900, hit: 900, pulse: 550, pause: 1400 };
// How long the cues after such a cue wait, so that dice land before their losses show.
const LEAD_MS = { roll: 450, hit: 150 };
const CLASSES = { roll: "rolling", hit: "struck", pulse: "pulsing" };

function slide(cue) {
  const stack = one(`[data-stack="${CSS.escape(cue.stack)}"]`);
  if (!stack) return;
  const named = (cue.things ?? []).flatMap(things).filter((piece) => stack.contains(piece));
  const pieces = named.length ? named : all(".piece", stack).slice(-cue.count);
  const points = routeThrough(cue.route);
  const [endX, endY] = points.at(-1);
  const [spotX, spotY] = numbers(one(".spot", stack).getAttribute("transform"));
  const keyframes = points.map(([x, y], index) => {
    // The pieces follow the road, and step aside to their spot only at the end.
    const onRoad = Math.min(1, (3 * (points.length - 1 - index)) / points.length);
    const dx = ((x - endX) * camera.scale - spotX * onRoad) / pieceScale();
    const dy = ((y - endY) * camera.scale - spotY * onRoad) / pieceScale();
    return { translate: `${dx}px ${dy}px` };
  });
  stack.parentNode.append(stack);
  const duration = SLIDE_MS * Math.min(2, cue.route.length - 1);
  for (const piece of pieces) piece.animate(keyframes, { duration, easing: "ease-in-out" });
}

function flash(cue, delay) {
  for (const name of cue.things) {
    for (const element of [...things(name), ...all(`[data-cue="${CSS.escape(name)}"]`)]) {
      element.classList.remove(CLASSES[cue.kind]);
      element.style.setProperty("--delay", `${delay}ms`);
      element.getBoundingClientRect();
      element.classList.add(CLASSES[cue.kind]);
    }
  }
}

function timed(cues) {
  let clock = 0;
  return cues.map((cue) => {
    const delay = clock;
    clock += LEAD_MS[cue.kind] ?? 0;
    return [cue, delay];
  });
}

/** With `chase`, the camera goes to action that is out of sight. */
export function perform(cues, chase) {
  const places = cues.flatMap((cue) => (cue.route ? cue.route.map((id) => `place:${id}`) : (cue.things ?? [])));
  const points = places.map(pointOf).filter(Boolean);
  if (chase && !points.every((point) => inSight(point))) frame(points, camera.scale);
  if (lessMotion()) return;
  for (const [cue, delay] of timed(cues)) {
    if (cue.kind === "slide") slide(cue);
    else if (cue.kind in CLASSES) flash(cue, delay);
  }
}

export const stay = (cues) => Math.max(0, ...timed(cues).map(([cue, delay]) => delay + STAY_MS[cue.kind]));
