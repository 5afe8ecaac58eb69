// The terrain under the board. Drawing its SVG is slow, so it is drawn into two pictures that
// move cheaply: a coarse one of the whole sheet, and a sharp one of the view when it rests.

import { one } from "./dom.js";

const COARSE_PX = 2000;
const MARGIN_PX = 160;

const source = one("#terrain");
const [coarse, sharp] = ["#coarse-terrain", "#sharp-terrain"].map((id) => ({ canvas: one(id), box: null }));
export const sheet = ["width", "height"].map((side) => Number(source.getAttribute(side)));

let view;

/** `box` is the part of the sheet, in kilometres, and `density` the pixels to each. */
function paint(layer, box, density) {
  if (!source.complete || !source.naturalWidth) return;
  const { canvas } = layer;
  [canvas.width, canvas.height] = [box.width, box.height].map((km) => Math.ceil(km * density));
  const context = canvas.getContext("2d");
  context.setTransform(density, 0, 0, density, -box.x * density, -box.y * density);
  context.drawImage(source, 0, 0, ...sheet);
  layer.box = { ...box, density };
  place(layer);
}

function place({ canvas, box }) {
  if (!box || !view) return;
  const [x, y] = [view.x + box.x * view.scale, view.y + box.y * view.scale];
  canvas.style.transform = `translate(${x}px, ${y}px) scale(${view.scale / box.density})`;
}

/** The sheet's corner is at `x`, `y` of a viewport of this size. */
export function follow(newView) {
  view = newView;
  [coarse, sharp].forEach(place);
}

export function sharpen() {
  if (!view) return;
  const { x, y, scale, across, down } = view;
  const [left, top, width, height] = [-x - MARGIN_PX, -y - MARGIN_PX, across + 2 * MARGIN_PX, down + 2 * MARGIN_PX].map((px) => px / scale);
  paint(sharp, { x: left, y: top, width, height }, scale * Math.min(devicePixelRatio, 2));
}

function load() {
  paint(coarse, { x: 0, y: 0, width: sheet[0], height: sheet[1] }, COARSE_PX / sheet[0]);
  sharpen();
}

/** Keeps a small picture of a part of the sheet in this canvas. */
export function copyTerrain(canvas, { left, top, right, bottom }) {
  const copy = () => {
    const part = coarse.box && [left, top, right - left, bottom - top].map((km) => km * coarse.box.density);
    if (part) canvas.getContext("2d").drawImage(coarse.canvas, ...part, 0, 0, canvas.width, canvas.height);
  };
  source.addEventListener("load", copy);
  copy();
}

// It loads again when the system changes between light and dark.
source.addEventListener("load", load);
load();
