// "Suggest a move": the coach's panel, and rings round the places that it speaks of.

import { frame as bringIntoSight, inSight } from "./camera.js";
import { all, one, say, svg, things } from "./dom.js";
import { pointOf } from "./geography.js";
import { toast } from "./notes.js";
import { showBoard } from "./panels.js";
import { Refused, ask } from "./server.js";

const panel = one("#coach");
const rings = one("#world").appendChild(svg("g", { id: "coach-rings" }));
let current;
let shownFor;

const thingsOf = (tips) => tips.flatMap((tip) => JSON.parse(tip.dataset.things));

function mark(named) {
  for (const element of all(".coached")) element.classList.remove("coached");
  for (const element of named.flatMap(things)) element.classList.add("coached");
  const points = [...new Map(named.map(pointOf).filter(Boolean).map((point) => [`${point}`, point])).values()];
  rings.replaceChildren(...points.map(([x, y]) => svg("g", { transform: `translate(${x} ${y})` }, svg("circle", { r: 26 }))));
  return points;
}

export function hideCoach() {
  if (panel.contains(document.activeElement)) (one('[data-do="suggest"]') ?? one("#board")).focus();
  panel.hidden = true;
  shownFor = null;
  mark([]);
}

export async function suggest() {
  const button = one('[data-do="suggest"]');
  if (!button || button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  try {
    const { at, html } = await ask("suggestion", {}, {});
    if (at !== current) return;
    shownFor = at;
    panel.innerHTML = html;
    panel.hidden = false;
    const points = mark(thingsOf(all("li", panel)));
    if (points.length) showBoard();
    if (!points.every((point) => inSight(point))) bringIntoSight(points);
    one(".primary", panel).focus({ preventScroll: true });
  } catch (error) {
    toast(error instanceof Refused ? error.detail : say("noCoach"));
  } finally {
    button.ariaBusy = null;
  }
}

/** A suggestion holds for one decision. */
export function painted(frame) {
  current = frame.seq === frame.latest ? frame.at : null;
  if (shownFor && shownFor !== current) hideCoach();
  else if (shownFor) mark(thingsOf(all("li", panel)));
}

panel.addEventListener("pointerover", ({ target }) => {
  const tip = target.closest("li");
  mark(thingsOf(tip ? [tip] : all("li", panel)));
});
