// Tooltips without a mouse: press and hold on a touch screen, or Shift and an arrow key.

import { camera, frame, inSight } from "./camera.js";
import { all, boxOf, focusOn, isShown, one } from "./dom.js";
import { pointOf } from "./geography.js";
import { describe, hideTip } from "./notes.js";

const HOLD_MS = 450;
const SLIP_PX = 8;
const ASIDE_COST = 2.5;
const WAYS = { ArrowRight: [1, 0], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowUp: [0, -1] };

let press;
let looking = false;

addEventListener("pointerdown", (event) => {
  clearTimeout(press?.timer);
  press = null;
  if (event.pointerType !== "touch") return;
  hideTip();
  const element = event.isPrimary && event.target.closest("[data-tip]");
  if (!element) return;
  const hold = () => ((press.held = true), describe(element));
  press = { x: event.clientX, y: event.clientY, timer: setTimeout(hold, HOLD_MS) };
}, true);

addEventListener("pointermove", (event) => {
  if (press && Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLIP_PX) clearTimeout(press.timer);
});
for (const kind of ["pointerup", "pointercancel"]) addEventListener(kind, () => clearTimeout(press?.timer));

// Holding only asks what a thing is. It neither picks it nor opens the browser's menu.
addEventListener("contextmenu", (event) => press && event.preventDefault());
addEventListener("click", (event) => {
  if (press?.held) (event.stopPropagation(), event.preventDefault());
  press = null;
}, true);

const centre = (box) => [box.left + box.width / 2, box.top + box.height / 2];

/** Whether the focus is moving to ask what a thing is, and not what picking it would do. */
export const isLooking = () => looking;

/** Moves the focus to the nearest thing that has a tooltip, in the direction of an arrow key. */
export function look(key) {
  const from = document.activeElement.closest("[data-tip]");
  const [x, y] = centre(boxOf(from ?? one("#match > main")));
  const [across, down] = WAYS[key];
  const cost = (element) => {
    const [dx, dy] = centre(boxOf(element)).map((at, axis) => at - [x, y][axis]);
    const [ahead, aside] = [dx * across + dy * down, Math.abs(dx * down + dy * across)];
    return !from ? Math.hypot(dx, dy) : ahead > 1 ? ahead + ASIDE_COST * aside : Infinity;
  };
  const candidates = all("[data-tip]", from?.closest("dialog") ?? one("#match")).filter(isShown);
  const [least, next] = candidates.map((each) => [cost(each), each]).reduce((a, b) => (b[0] < a[0] ? b : a), [Infinity]);
  if (least === Infinity) return;
  const at = next.closest("#board") && pointOf(next.dataset.thing ?? next.closest("[data-within]")?.dataset.within);
  if (at && !inSight(at, 40)) frame([at], camera.scale, true);
  looking = true;
  focusOn(next);
  looking = false;
}
