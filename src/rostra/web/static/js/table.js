// The parts of the page that are about the table and not the game.

import { all, one } from "./dom.js";

/** Called after every frame has been put on the page. */
export function painted(frame) {
  if (frame.begun) one("#lobby")?.remove();
  for (const row of all("[data-open-seat]")) row.hidden = !frame.open_seats.includes(row.dataset.openSeat);
}
