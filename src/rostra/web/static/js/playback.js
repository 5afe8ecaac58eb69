// Plays a resolved turn back, wave by wave, on the board as it stood before.

import { camera, flyTo, frame, inSight, pieceScale } from "./camera.js";
import { one, svg, things } from "./dom.js";
import { bow, pathData, pointOf } from "./geography.js";

const WAVE_MS = 800;
const LINE_MS = 300;
const SLIDE_MS = 500;

let wake = null;
let skipping = false;
const animations = [];

export function skipPlayback() {
  skipping = true;
  wake?.();
}

const fixedAt = (point, ...children) =>
  svg("g", { transform: `translate(${point})` }, svg("g", { class: "fixed" }, ...children));

function animate(piece, keyframe, delay = 0) {
  for (const element of piece ? things(piece) : []) {
    animations.push(element.animate([keyframe], { duration: SLIDE_MS, delay, fill: "forwards", easing: "ease-in-out" }));
  }
}

function draw(stroke) {
  const [to, from] = [stroke.place, stroke.start].map((place) => place && pointOf(place));
  const marks = svg("g", { class: `stroke ${stroke.kind}`, "data-seat": stroke.seat });
  if (from && stroke.start !== stroke.place) {
    const d = pathData(bow(from, to));
    marks.classList.add("arrow");
    marks.append(svg("path", { class: "casing", d }), svg("path", { class: "shaft", d }));
  }
  const origin = stroke.piece && pointOf(stroke.piece);
  if (stroke.kind === "move" && origin) {
    const [dx, dy] = to.map((km, axis) => ((km - origin[axis]) * camera.scale) / pieceScale());
    animate(stroke.piece, { translate: `${dx}px ${dy}px` });
  } else if (stroke.kind === "remove") animate(stroke.piece, { opacity: 0 }, SLIDE_MS);
  else if (stroke.kind === "paint") {
    const shape = one(".shape", things(stroke.place)[0]).cloneNode();
    return one("#paint").append(svg("g", { "data-seat": stroke.seat }, shape));
  }
  const symbol = { falter: "cross", clash: "battle", appear: "plus" }[stroke.kind];
  if (symbol) marks.append(fixedAt(to, svg("circle", { r: 13 }), svg("use", { href: `#${symbol}`, x: -9, y: -9, width: 18, height: 18 })));
  one("#badges").append(marks);
}

export async function playBack(waves) {
  const caption = one("#caption");
  const before = { ...camera };
  let chased = false;
  skipping = false;
  one("#match").classList.add("playing-back");
  for (const wave of waves) {
    one("#badges").replaceChildren();
    caption.innerHTML = wave.caption;
    caption.hidden = false;
    const mine = wave.focus.map(pointOf).filter(Boolean);
    if (!skipping && !mine.every((point) => inSight(point))) {
      chased = true;
      frame(mine, before.scale, true);
    }
    wave.strokes.forEach(draw);
    const lines = caption.children.length - 1;
    // A wave that is wholly out of sight, and none of the reader's business, takes no time.
    const seen = wave.strokes.some((stroke) => inSight(pointOf(stroke.place)));
    if (!skipping && (lines || seen)) {
      await new Promise((resolve) => setTimeout((wake = resolve), WAVE_MS + LINE_MS * lines));
    }
  }
  caption.hidden = true;
  if (chased) flyTo(before);
  for (const animation of animations.splice(0)) animation.cancel();
  for (const layer of ["#badges", "#paint"]) one(layer).replaceChildren();
  one("#match").classList.remove("playing-back");
}
