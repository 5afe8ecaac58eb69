// The match page: wires its buttons to the rest. Nothing here knows any game.

import { fit, zoom } from "./camera.js";
import { hideCoach, suggest } from "./coach.js";
import { one } from "./dom.js";
import { openEnding } from "./ending.js";
import { startForms } from "./forms.js";
import * as guide from "./guide.js";
import { startKeys, toPrompt } from "./keys.js";
import "./locator.js";
import { earlier } from "./log.js";
import { askFirst, closeMenus, grow, show, showBoard, shut } from "./panels.js";
import { cancel, showLit, startPicking } from "./picking.js";
import "./timelapse.js";
import * as timeline from "./timeline.js";
import { addTyped, startTyping } from "./typing.js";

const ZOOM_STEP = 1.5;

const COMMANDS = {
  "zoom-in": () => zoom(ZOOM_STEP),
  "zoom-out": () => zoom(1 / ZOOM_STEP),
  "show-lit": showLit,
  previous: timeline.previous,
  next: timeline.next,
  replay: () => timeline.replay(),
  now: timeline.now,
  "dismiss-news": () => one("button.news").remove(),
  "hide-coach": hideCoach,
  suggest: () => (cancel(), suggest()),
  "to-prompt": toPrompt,
  guide: () => (closeMenus(), guide.begin()),
  "guide-on": guide.onward,
  "end-guide": guide.end,
  ending: () => (showBoard(), openEnding()),
  fit,
  grow,
  shut,
  earlier,
};

async function act(action) {
  cancel();
  // An order that is typed but not yet added would miss the turn.
  if (action.verb !== "ready" || (await addTyped())) timeline.send(action);
}

document.addEventListener("click", (event) => {
  if (event.target.closest("#viewport") && timeline.isCatchingUp()) timeline.now();
  const button = event.target.closest("button");
  const { action, confirm, do: command, go, replay, become } = button?.dataset ?? {};
  // The second half of a double click would land on whatever button has taken this one's place.
  if (confirm) askFirst(button);
  else if (action && event.detail < 2 && timeline.hasSettled()) act(JSON.parse(action));
  if (command) COMMANDS[command]();
  if (go) timeline.goTo(Number(go));
  if (replay) timeline.replay(Number(replay), "once" in button.dataset);
  if (become) timeline.become(become);
  if (go || replay || command === "previous" || command === "next") showBoard();
});

startKeys(COMMANDS);
startPicking(timeline.send);
startTyping(timeline.send);
startForms(timeline.send, timeline.hasSettled);
show("board");
timeline.begin();
one("#match").removeAttribute("aria-busy");
