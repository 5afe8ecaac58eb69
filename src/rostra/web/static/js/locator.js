// A small map of the whole board, for a game that includes one. It shows where the view is, and moves it.

import { READABLE, camera, flyTo, frame, inSight, moves, playArea } from "./camera.js";
import { all, one } from "./dom.js";
import { pointOf } from "./geography.js";
import { showBoard } from "./panels.js";
import { copyTerrain } from "./terrain.js";

const locator = one("#locator");
const [across, down] = [playArea.right - playArea.left, playArea.bottom - playArea.top];

function outlineView() {
  const { clientWidth, clientHeight } = one("#viewport");
  const [width, height] = [clientWidth / camera.scale, clientHeight / camera.scale];
  const box = { x: camera.x - width / 2, y: camera.y - height / 2, width, height };
  for (const [name, value] of Object.entries(box)) one(".view", locator).setAttribute(name, value);
}

function steer(event) {
  if (event.buttons !== 1) return;
  const box = locator.getBoundingClientRect();
  const x = playArea.left + ((event.clientX - box.left) / box.width) * across;
  const y = playArea.top + ((event.clientY - box.top) / box.height) * down;
  flyTo({ x, y }, event.type === "pointermove");
}

/** Shows the places that a seat's mark is on. */
function locate(seat) {
  const points = all(`#board .place[data-mark="${CSS.escape(seat)}"]`).map((place) => pointOf(place.dataset.thing));
  if (points.length) (showBoard(), frame(points, READABLE));
}

if (locator) {
  copyTerrain(one("canvas", locator), playArea);
  moves.addEventListener("move", outlineView);
  locator.addEventListener("pointerdown", (event) => (locator.setPointerCapture(event.pointerId), steer(event)));
  locator.addEventListener("pointermove", (event) => locator.hasPointerCapture(event.pointerId) && steer(event));
  one("#match").addEventListener("click", ({ target }) => {
    const seat = target.closest("[data-locate]")?.dataset.locate;
    if (seat) return locate(seat);
    const named = !target.closest("a, button") && target.closest("[data-points-at]")?.dataset.pointsAt;
    const point = named && pointOf(named);
    if (point && !inSight(point, 60)) frame([point]);
  });
}
