// While a form is about a place, the place is marked and kept in sight beside or above the form.

import { camera, flyTo, toScreen } from "./camera.js";
import { all, one, things } from "./dom.js";
import { pointOf } from "./geography.js";
import { showBoard } from "./panels.js";

const MARGIN_PX = 60;

export function spotlight(dialog) {
  for (const element of all(".spotlit")) element.classList.remove("spotlit");
  const thing = dialog.open && one("[data-spotlight]", dialog)?.dataset.spotlight;
  if (!thing) return;
  showBoard();
  for (const element of things(thing)) element.classList.add("spotlit");
  const [board, form] = [one("#viewport"), dialog].map((element) => element.getBoundingClientRect());
  const height = form.left < board.left + board.width / 2 ? Math.min(board.height, form.top - board.top) : board.height;
  const point = pointOf(thing);
  const [x, y] = toScreen(point);
  if (x > MARGIN_PX && y > MARGIN_PX && x < board.width - MARGIN_PX && y < height - MARGIN_PX) return;
  flyTo({ x: point[0], y: point[1] + (board.height - height) / 2 / camera.scale });
}
