// Pan, zoom and pinch. The world is in kilometres, and `scale` is pixels to the kilometre.

import { lessMotion, numbers, one } from "./dom.js";
import { follow, sharpen, sheet } from "./terrain.js";

const LEVELS = [[0.5, "far"], [0.74, "wide"], [1.67, "middle"], [Infinity, "near"]];
const DRAG_PX = 6;
const FLIGHT_MS = 380;

const viewport = one("#viewport");
export const READABLE = Number(viewport.dataset.readable);
const NEAREST = Math.max(1.6, 2.4 * READABLE);
const [left, top, width, height] = numbers(viewport.dataset.focus);
const clamp = (value, low, high) => (low > high ? (low + high) / 2 : Math.min(high, Math.max(low, value)));
const size = () => [viewport.clientWidth, viewport.clientHeight];

export const playArea = { left, top, right: left + width, bottom: top + height };
export const camera = { x: left + width / 2, y: top + height / 2, scale: 0 };
export const moves = new EventTarget();

let drawnScale;
let flight;
let rest;
let covered = 0;

const wholeMap = () => ({
  x: left + width / 2,
  y: top + height / 2,
  scale: Math.min(size()[0] / width, size()[1] / height),
});

function draw() {
  const [across, down] = size();
  if (!across || !down) return;
  const scale = (camera.scale = clamp(camera.scale, wholeMap().scale, NEAREST));
  camera.x = clamp(camera.x, across / 2 / scale, sheet[0] - across / 2 / scale);
  camera.y = clamp(camera.y, down / 2 / scale, sheet[1] - down / 2 / scale);
  const [x, y] = toScreen([0, 0]);
  follow({ x, y, scale, across, down });
  one("#world").setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
  if (scale !== drawnScale) {
    drawnScale = scale;
    viewport.style.setProperty("--unzoom", 1 / scale);
    viewport.style.setProperty("--reading", scale / READABLE);
    viewport.style.setProperty("--piece", pieceScale());
    viewport.dataset.zoom = LEVELS.find(([below]) => scale / READABLE < below)[1];
    moves.dispatchEvent(new Event("zoom"));
  }
  moves.dispatchEvent(new Event("move"));
  clearTimeout(rest);
  rest = setTimeout(() => {
    sharpen();
    moves.dispatchEvent(new Event("rest"));
  }, 150);
}

export const pieceScale = () => clamp(0.45 + (0.525 * camera.scale) / READABLE, 0.72, 1.3);

export function toScreen([x, y]) {
  return [(x - camera.x) * camera.scale + size()[0] / 2, (y - camera.y) * camera.scale + size()[1] / 2];
}

/** The bottom of the board that a panel hides, in pixels. */
export const coverBottom = (pixels) => (covered = pixels);

export function inSight(point, margin = 12) {
  const [x, y] = toScreen(point);
  return x > margin && y > margin && x < size()[0] - margin && y < size()[1] - covered - margin;
}

function land() {
  cancelAnimationFrame(flight);
  flight = null;
}

export function flyTo(goal, instantly = false) {
  land();
  const from = { ...camera };
  const began = performance.now();
  const step = () => {
    const part = instantly || lessMotion() ? 1 : Math.min(1, (performance.now() - began) / FLIGHT_MS);
    const eased = 1 - (1 - part) ** 3;
    for (const key of ["x", "y", "scale"]) camera[key] = from[key] + ((goal[key] ?? from[key]) - from[key]) * eased;
    draw();
    flight = requestAnimationFrame(part < 1 ? step : () => (flight = requestAnimationFrame(land)));
  };
  step();
}

/** Bring these points into sight, no nearer than `nearest`. */
export function frame(points, nearest = Math.max(camera.scale, READABLE), instantly = false) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [low, high] = [Math.min, Math.max].map((edge) => [edge(...xs), edge(...ys)]);
  const room = [size()[0] - 90, size()[1] - covered - 90].map((pixels) => Math.max(pixels, 60));
  const scale = Math.min(nearest, ...room.map((pixels, axis) => pixels / (high[axis] - low[axis])));
  flyTo({ x: (low[0] + high[0]) / 2, y: (low[1] + high[1]) / 2 + covered / 2 / scale, scale }, instantly);
}

export const fit = () => flyTo(wholeMap());
export const zoom = (factor) => flyTo({ scale: clamp(camera.scale * factor, wholeMap().scale, NEAREST) });

/** The whole map if it can be read, or else the part round `home`. */
export function open(home) {
  const whole = wholeMap();
  flyTo(whole.scale >= 0.52 * READABLE || one("[data-overview]") ? whole : { ...whole, ...(home && { x: home[0], y: home[1] }), scale: READABLE }, true);
}

function zoomAbout(factor, clientX, clientY) {
  const box = viewport.getBoundingClientRect();
  const [dx, dy] = [clientX - box.left - box.width / 2, clientY - box.top - box.height / 2];
  const scale = clamp(camera.scale * factor, wholeMap().scale, NEAREST);
  camera.x += dx / camera.scale - dx / scale;
  camera.y += dy / camera.scale - dy / scale;
  camera.scale = scale;
}

const pointers = new Map();
let travelled = 0;

function grip() {
  const [a, b = a] = pointers.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) };
}

viewport.addEventListener("pointerdown", (event) => {
  if (event.button) return;
  if (event.isPrimary) pointers.clear();
  pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  travelled = pointers.size > 1 ? Infinity : 0;
});

addEventListener("pointermove", (event) => {
  if (!pointers.has(event.pointerId)) return;
  const before = grip();
  pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  const after = grip();
  travelled += Math.hypot(after.x - before.x, after.y - before.y);
  if (travelled < DRAG_PX) return;
  land();
  viewport.classList.add("dragged");
  camera.x -= (after.x - before.x) / camera.scale;
  camera.y -= (after.y - before.y) / camera.scale;
  if (before.span && after.span) zoomAbout(after.span / before.span, after.x, after.y);
  draw();
});

for (const kind of ["pointerup", "pointercancel"]) {
  addEventListener(kind, (event) => {
    pointers.delete(event.pointerId);
    viewport.classList.remove("dragged");
  });
}

// The end of a drag is no click.
viewport.addEventListener("click", (event) => event.detail && travelled >= DRAG_PX && event.stopPropagation(), true);

viewport.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    land();
    const pixels = event.deltaY * (event.deltaMode ? 16 : 1);
    zoomAbout(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0016)), event.clientX, event.clientY);
    draw();
  },
  { passive: false },
);

// When the prompt grows or shrinks on a phone, the map must not slide from under the finger.
let edge;
new ResizeObserver(() => {
  const box = viewport.getBoundingClientRect();
  if (camera.scale && edge?.width === box.width && !flight) {
    camera.y += (box.top + box.bottom - edge.top - edge.bottom) / 2 / camera.scale;
  }
  edge = box;
  if (camera.scale) draw();
}).observe(viewport);
