// The guided turn: which of the frame's steps to show. See render/guide.py.

import { all, focusOn, focusPlay, isShown, memory, one, remembered, start, usesKeyboard } from "./dom.js";
import { show, showBoard } from "./panels.js";
import { pointAt, reveal } from "./pointing.js";

// The page changes in many ways that no frame reports: a pick, a tab, a form, the camera.
const WATCH_MS = 200;
const OFFERED = `guided ${start.game}`;

const card = one("#guide");
/** Null unless the guide runs. A step is `done`, or has been `seen` and may have passed. */
let progress = memory.get("guide");
let frame = start.frame;
let step;
let showing;
let watch;

const save = (now) => memory.set("guide", (progress = now));
const isListed = (id) => frame.guide.some((each) => each.id === id);
const isBehind = (id) => progress.done.includes(id) || (progress.seen.includes(id) && !isListed(id));
const isDue = ({ id, after, unless }) => !progress.done.includes(id) && (!after || isBehind(after)) && !(unless && one(unless));

function mode() {
  const covered = all("dialog:modal").some((dialog) => dialog.id !== "form-dialog");
  if (frame.over || covered || frame.seq !== frame.latest) return null;
  if (!progress) return frame.guide.length && !remembered.get(OFFERED) ? "offer" : null;
  if (!step) return frame.seat && !frame.my_move ? "waiting" : null;
  return step.last ? "last" : step.done_by.length ? "act" : "read";
}

function enter(now) {
  const focused = card.contains(document.activeElement);
  Object.assign(card, { hidden: !now }).dataset.step = step?.id ?? now ?? "";
  for (const part of all("[data-when]", card)) part.hidden = !part.dataset.when.split(" ").includes(now);
  if (step && now) {
    one("#guide-step h2").textContent = step.title;
    one("#guide-step p").textContent = step.text;
    save({ ...progress, seen: [...new Set([...progress.seen, step.id])] });
    if (step.tab === "board") showBoard(); // it counts as shown even under a panel
    else if (step.tab && !(step.at && all(step.at).some(isShown))) show(step.tab);
    if (step.at) reveal(step.at);
  }
  if (focused && usesKeyboard()) toGuide();
}

function update() {
  step = progress && frame.guide.find(isDue);
  const now = mode();
  // All but a modal dialog is inert, so the card goes into one.
  const home = one("#form-dialog:modal");
  if (home && card.parentNode !== home) home.append(card, one("#guide-ring"));
  if (!home && card.parentNode !== one("#match")) one("#prompt").before(card, one("#guide-ring"));
  const key = `${now} ${step?.id} ${step?.text}`;
  if (key !== showing) ((showing = key), enter(now));
  pointAt(card, now && step?.at);
  clearTimeout(watch);
  if (progress || (frame.guide.length && !remembered.get(OFFERED))) watch = setTimeout(update, WATCH_MS);
}

/** To the card's button, or to the board if the step is to be played there. */
function toGuide() {
  const button = all(".primary", card).find(isShown);
  if (button) focusOn(button);
  else focusPlay();
}

export function begin() {
  remembered.set(OFFERED, true);
  save({ done: [], seen: [] });
  showing = null;
  update();
  toGuide();
}

export const call = () => (card.hidden ? frame.seat && begin() : focusOn(all("button", card).findLast(isShown)));

export function end() {
  remembered.set(OFFERED, true);
  save(null);
  update();
}

export function onward() {
  if (step) save({ ...progress, done: [...progress.done, step.id] });
  update();
}

/** Called with each action of the reader's, before its frame is shown. */
export function played({ verb }) {
  if (!progress) return card.hidden || end();
  if (step?.last) return end();
  const reached = frame.guide.findLastIndex((each) => each.done_by.includes(verb));
  const passed = reached < 0 ? [step].filter((each) => each && !each.done_by.length) : frame.guide.slice(0, reached + 1);
  save({ ...progress, done: [...progress.done, ...passed.filter((each) => !each.last).map((each) => each.id)] });
}

export function painted(latest) {
  frame = latest;
  if (frame.over && progress) save(null);
  update();
}

// A pick may move the card. If that waited for the timer, it could slip from under the next tap.
addEventListener("click", () => progress && update());
