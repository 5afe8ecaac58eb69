// Rings what a step of the guide is about, and puts its card where it hides the least.

import { camera, frame, inSight } from "./camera.js";
import { all, boxOf, isShown, one } from "./dom.js";
import { pointOf } from "./geography.js";

const GAP = 14;
const RING = 6;
const COST = { target: 8, control: 12, scenery: 3, distance: 25 };
const CONTROLS = ".lit, #prompt, #commit.many, #elsewhere, .tabbar, #form-dialog footer";
const SCENERY = ".stack .spot, .zoom, .dock > *, #coach-rings circle";

const ring = one("#guide-ring");
let placedFor;

const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
const span = (low, high) => Math.max(0, high - low);
const overlap = (a, b) => span(Math.max(a.left, b.left), Math.min(a.right, b.right)) * span(Math.max(a.top, b.top), Math.min(a.bottom, b.bottom));

/** The part of an element that can be seen. The board and some panels clip theirs. */
function seenBox(element) {
  const [box, edge] = [boxOf(element), (element.parentElement.closest("#viewport, [role=tabpanel], main") ?? document.body).getBoundingClientRect()];
  const [left, top] = ["left", "top"].map((side) => Math.max(box[side], edge[side]));
  const [right, bottom] = ["right", "bottom"].map((side) => Math.min(box[side], edge[side]));
  return right > left && bottom > top ? { left, top, right, bottom } : null;
}

function around(selector) {
  const boxes = all(selector).filter(isShown).map(seenBox).filter(Boolean);
  const edge = (side, pick, by) => Math.round(pick(...boxes.map((box) => box[side])) + by);
  return boxes.length && { left: edge("left", Math.min, -RING), top: edge("top", Math.min, -RING), right: edge("right", Math.max, RING), bottom: edge("bottom", Math.max, RING) };
}

export function reveal(selector) {
  const shown = all(selector).filter(isShown);
  const named = shown.filter((each) => each.closest("#board")).map((each) => each.dataset.thing ?? each.closest("[data-within]")?.dataset.within);
  const points = named.map(pointOf).filter(Boolean);
  if (points.length && !points.every((point) => inSight(point, 50))) frame(points, camera.scale);
  if (!points.length) shown[0]?.scrollIntoView({ block: "nearest" });
}

function place(card, target) {
  const room = one("#match > main").getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = card;
  const aim = target || { left: room.left + room.width / 2, right: room.left + room.width / 2, top: room.top, bottom: room.top };
  const [x, y] = [(aim.left + aim.right - width) / 2, (aim.top + aim.bottom - height) / 2];
  const lefts = [x, aim.left - width - GAP, aim.right + GAP, 0, innerWidth].map((left) => clamp(left, room.left + 8, room.right - width - 8));
  const tops = [aim.bottom + GAP, aim.top - height - GAP, y, 0, innerHeight].map((top) => clamp(top, room.top + 8, room.bottom - height - 8));
  const [controls, scenery] = [CONTROLS, SCENERY].map((selector) => all(selector).filter(isShown).map(boxOf));
  const hides = (spot, boxes) => boxes.reduce((sum, box) => sum + overlap(spot, box), 0);
  const spots = lefts.flatMap((left) => tops.map((top) => ({ left, top, right: left + width, bottom: top + height })));
  const cost = (spot) =>
    COST.target * overlap(spot, aim) + COST.distance * Math.hypot(spot.left - x, spot.top - y) + COST.control * hides(spot, controls) + COST.scenery * hides(spot, scenery);
  const best = spots.map((spot) => [cost(spot), spot]).reduce((a, b) => (b[0] < a[0] ? b : a))[1];
  Object.assign(card.style, { left: `${best.left}px`, top: `${best.top}px` });
}

export function pointAt(card, selector) {
  const target = selector && around(selector);
  ring.hidden = !target;
  if (target) {
    const [left, top] = [Math.max(2, target.left), Math.max(2, target.top)];
    const [width, height] = [Math.min(innerWidth - 2, target.right) - left, Math.min(innerHeight - 2, target.bottom) - top];
    Object.assign(ring.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  }
  const key = card.hidden ? null : JSON.stringify([target, card.offsetHeight, innerWidth, one("#match > main").offsetHeight, all(".lit").length]);
  if (key && key !== placedFor) place(card, target);
  placedFor = key;
}
