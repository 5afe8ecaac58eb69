// The match page: wires its buttons and keys to the rest. Nothing here knows any game.

import { fit, zoom } from "./camera.js";
import { hideCoach, suggest } from "./coach.js";
import { one } from "./dom.js";
import { startForms } from "./forms.js";
import { earlier } from "./log.js";
import { hideTip, hideToast } from "./notes.js";
import { askFirst, closeMenus, grow, show, showBoard, shut } from "./panels.js";
import { cancel, pickFocused, showLit, startPicking, walk } from "./picking.js";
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
  suggest,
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

const KEYS = {
  Escape: () => (cancel(), hideCoach(), hideTip(), hideToast(), closeMenus()),
  z: () => one('[data-key="undo"]')?.click(),
  "+": COMMANDS["zoom-in"],
  "=": COMMANDS["zoom-in"],
  "-": COMMANDS["zoom-out"],
  ",": timeline.previous,
  ".": timeline.next,
};
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (target.closest("input, textarea, select, dialog") || event.altKey) return;
  if ((event.ctrlKey || event.metaKey) && key !== "z") return;
  const onBoard = target.closest("#board, [data-thing]") || target === document.body;
  if (onBoard && key in STEPS) walk(STEPS[key]);
  else if (target.dataset?.thing && (key === "Enter" || key === " ")) pickFocused();
  else if (Object.hasOwn(KEYS, key.length > 1 ? key : key.toLowerCase())) KEYS[key.length > 1 ? key : key.toLowerCase()]();
  else return;
  event.preventDefault();
});

startPicking(timeline.send);
startTyping(timeline.send);
startForms(timeline.send, timeline.hasSettled);
show("board");
timeline.begin();
