// Puts each stack of pieces beside its place, where it hides the least at this zoom.

import { camera, pieceScale, playArea } from "./camera.js";
import { all, numbers, one } from "./dom.js";
import { pointOf, pointsOf, roadPoints } from "./geography.js";

const DIRECTIONS = 24;
const GAPS = [11, 18, 25, 32, 48, 66];
const COST = { place: 14, margin: 0.7, label: 4.5, seaLabel: 0.5, stack: 16, road: 14, offMap: 2, gap: 1.4, change: 170 };
const COUNT_PX = 22;

const chosen = new Map();
const labelBoxes = new Map();

const boxAt = (x, y, width, height) => ({ left: x - width / 2, right: x + width / 2, top: y - height / 2, bottom: y + height / 2 });

function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > 0 && down > 0 ? across * down : 0;
}

/** Measured once for each level of zoom, relative to the label's own place. */
function labels(level) {
  if (!labelBoxes.has(level)) {
    const shown = all("#board .place .map-label").filter((label) => getComputedStyle(label).visibility === "visible");
    labelBoxes.set(level, shown.map((label) => [numbers(label.closest(".place").dataset.at), label.getBBox()]));
  }
  return labelBoxes.get(level);
}

function obstacles(level, scale) {
  // A stack just beside another place would seem to stand there, so each place has a margin.
  const places = all("#board .place").flatMap((place) => {
    const [x, y] = numbers(place.dataset.at).map((km) => km * scale);
    const margin = { ...boxAt(x, y, 56, 56), cost: COST.margin, of: place.dataset.thing };
    return [{ ...boxAt(x, y, 24, 24), cost: COST.place }, margin];
  });
  const names = labels(level).map(([[x, y], box]) => ({
    ...boxAt(x * scale + box.x + box.width / 2, y * scale + box.y + box.height / 2, box.width, box.height - 3),
    cost: COST.label,
  }));
  const seas = all("#board .map-label.water").map((label) => {
    const [x, y] = numbers(label.parentNode.getAttribute("transform"));
    return { ...boxAt(x * scale, y * scale - 4, label.textContent.length * 8, 16), cost: COST.seaLabel };
  });
  const roads = roadPoints.map(([x, y]) => ({ ...boxAt(x * scale, y * scale, 2, 2), cost: COST.road * scale }));
  const arrows = all(".arrow:not(.trail) .shaft").flatMap(pointsOf);
  const shafts = arrows.map(([x, y]) => ({ ...boxAt(x * scale, y * scale, 6, 6), cost: COST.road * scale }));
  return [...places, ...names, ...seas, ...roads, ...shafts];
}

function* offsets(width, height) {
  for (const gap of GAPS) {
    for (let turn = 0; turn < DIRECTIONS; turn++) {
      const angle = (turn / DIRECTIONS + 0.25) * 2 * Math.PI;
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const reach = Math.min((width / 2 + gap) / Math.abs(cos), (height / 2 + gap) / Math.abs(sin));
      yield { key: `${gap} ${turn}`, dx: cos * reach, dy: sin * reach, gap };
    }
  }
}

export function arrange() {
  const level = one("#viewport").dataset.zoom;
  if (!level || !one("[data-stack]")) return;
  const { scale } = camera;
  const taken = obstacles(level, scale);
  const map = Object.fromEntries(Object.entries(playArea).map(([edge, km]) => [edge, km * scale]));
  const stacks = all("[data-stack]").map((stack) => {
    const size = numbers(stack.dataset.size).map((pixels) => (level === "far" ? COUNT_PX : pixels * pieceScale()));
    return [stack, ...size];
  });
  stacks.sort((a, b) => b[1] * b[2] - a[1] * a[2]);
  for (const [stack, width, height] of stacks) {
    const [x, y] = pointOf(stack.dataset.within).map((km) => km * scale);
    const around = boxAt(x, y, 2 * (width + GAPS.at(-1)), 2 * (height + GAPS.at(-1)));
    const near = taken.filter((each) => each.of !== stack.dataset.within && overlap(each, around));
    let best;
    for (const offset of offsets(width, height)) {
      const box = boxAt(x + offset.dx, y + offset.dy, width + 4, height + 4);
      let cost = offset.gap ** 2 * COST.gap + Math.hypot(offset.dx, offset.dy) * 3;
      cost += ((width + 4) * (height + 4) - overlap(box, map)) * COST.offMap;
      if (chosen.get(stack.dataset.stack) !== offset.key) cost += COST.change;
      for (const each of near) cost += overlap(box, each) * each.cost;
      if (!best || cost < best.cost) best = { ...offset, cost, box };
    }
    chosen.set(stack.dataset.stack, best.key);
    taken.push({ ...best.box, cost: COST.stack });
    place(stack, best.dx, best.dy);
  }
}

function place(stack, dx, dy) {
  one(".spot", stack).setAttribute("transform", `translate(${dx} ${dy})`);
  const clear = 8 / Math.hypot(dx, dy);
  const ends = { x1: dx * clear, y1: dy * clear, x2: dx, y2: dy };
  for (const [name, value] of Object.entries(ends)) one(".tether", stack).setAttribute(name, value);
}

document.fonts.addEventListener("loadingdone", () => {
  labelBoxes.clear();
  chosen.clear();
  arrange();
});
