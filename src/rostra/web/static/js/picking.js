// Turns clicks, taps and keys on the board into actions. Only the frame's picks say what is legal.

import { READABLE, camera, frame, inSight, moves } from "./camera.js";
import { announce } from "./announce.js";
import { all, boxOf, focusOn, isShown, one, say, things } from "./dom.js";
import { openForm } from "./forms.js";
import { pointOf } from "./geography.js";
import { draw, drawElsewhere, drawOptions, litPoints, litThings, showPlan } from "./lights.js";
import { describe, hideTip, hideToast, point, showTip, tipInWords, toast } from "./notes.js";
import { showBoard } from "./panels.js";
import { Selection } from "./selection.js";
import { isLooking } from "./tips.js";
import { beginTyping } from "./typing.js";
import { ask, reader } from "./server.js";

const THUMB_PX = 30;

let selection = new Selection();
let shelved = null;
let play;
let touching = false;

const redraw = () => draw(selection, hands);

const hands = {
  toggle(thing) {
    selection.toggle(thing);
    redraw();
  },
  cancel() {
    selection.clear();
    redraw();
  },
  take(pick) {
    if (pick.types) return hands.cancel(), beginTyping(pick.types);
    if (pick.opens) return hands.cancel(), openForm(pick.opens);
    if (pick.selects) return hands.toggle(pick.target);
    if (selection.hasRoom(pick)) return play(selection.action(pick));
    selection.aim(pick.target);
    selection.selected.splice(selection.room(pick));
    redraw();
  },
};

export const { cancel } = hands;
export const showLit = () => frame(litPoints(selection));

/** New picks. While an earlier moment is shown, the half-made choice waits on the shelf. */
export function offer(picks, now) {
  if (!now && !shelved) [shelved, selection] = [selection, new Selection()];
  if (now && shelved) [selection, shelved] = [shelved, null];
  selection.offer(picks);
  redraw();
}

function choose(target) {
  const way = selection.plainWayTo(target);
  if (way?.opens) return hands.take(way);
  if (way?.selects) return hands.toggle(target);
  const unlit = way?.bare && !selection.selected.length;
  const sure = selection.aimed === target || !(touching || way?.confirm || unlit);
  if (way && sure) return hands.take(way);
  selection.aim(target);
  redraw();
}

/** `thing` is what was hit, and `within` the place where it stands. False if neither is pickable. */
function pick(thing, within) {
  const isTarget = (name) => selection.waysTo(name).length > 0;
  const group = selection.groupOf(thing ?? within);
  // A region stands for its holder too, as when war is declared on it.
  const holder = things(thing ?? within)[0]?.dataset.mark;
  if (isTarget(thing)) choose(thing);
  else if (selection.isSelectable(thing)) hands.toggle(thing);
  else if (!selection.selected.length && things(thing)[0]?.dataset.seat === reader.seat) return false;
  else if (isTarget(within)) choose(within);
  else if (holder && isTarget(`seat:${holder}`)) choose(`seat:${holder}`);
  else if (group) {
    const same = group.length === selection.selected.length && group.every((each) => selection.selected.includes(each));
    Object.assign(selection, { selected: same ? [] : [...group], aimed: null });
    redraw();
  } else if (selection.picks.some((each) => each.target === thing && !each.among)) {
    selection.clear();
    choose(thing);
  } else return false;
  return true;
}

async function explain(element, thing) {
  const { selected, picks } = selection;
  if (touching && element.dataset.tip) describe(element);
  const why = picks.length && thing ? await ask("why-not", {}, { selected, clicked: thing }).catch(() => ({})) : {};
  if (why.detail) toast(why.detail, why.rule);
}

function nearestLit(event) {
  const distance = (element) => {
    const box = boxOf(element);
    return Math.hypot(box.left + box.width / 2 - event.clientX, box.top + box.height / 2 - event.clientY);
  };
  return all("#board .lit").filter((each) => distance(each) < THUMB_PX).sort((a, b) => distance(a) - distance(b))[0];
}

function activate(element) {
  // A number on a card has a tooltip of its own, but a click on it picks the card.
  const owner = element.closest("[data-picks], [data-thing], [data-within]")?.dataset;
  const thing = owner?.picks ?? owner?.thing;
  const within = element.closest("[data-within]")?.dataset.within;
  if (owner && element.closest("#side")) showBoard();
  hideToast();
  hideTip();
  const at = pointOf(thing ?? within);
  if (at && element.closest("#board") && one("#viewport").dataset.zoom === "far") frame([at], READABLE);
  if (!pick(thing, within)) return explain(element, thing ?? within);
  const targets = selection.selected.length ? selection.fitting.map((each) => pointOf(each.target)).filter(Boolean) : [];
  if (targets.length && !targets.some((each) => inSight(each))) showLit();
}

function onClick(event) {
  const onBoard = event.target.closest("#board");
  if (event.target.closest("[data-action], a")) return;
  let element = event.target.closest("[data-picks], [data-thing], [data-tip], [data-within]");
  const hit = element?.dataset.thing ? element : things(element?.closest("[data-within]")?.dataset.within)[0];
  if (onBoard && touching && !hit?.classList.contains("pickable")) element = nearestLit(event) ?? element;
  if (element) activate(element);
  else if (onBoard) cancel();
}

function onHover(event) {
  if (touching) return;
  const named = event.target.closest?.("[data-within]")?.dataset.within;
  const element = event.target.closest?.("[data-tip]") ?? (named && things(named)[0]);
  const thing = element?.dataset.thing;
  const within = element?.closest("[data-within]")?.dataset.within;
  const [way] = selection.isSelectable(thing) ? selection.waysTo(thing) : [thing, within].flatMap((name) => selection.waysTo(name));
  const logged = event.target.closest?.("[data-points-at]")?.dataset.pointsAt ?? within;
  const areas = (element?.dataset.areas ?? "").split(" ").flatMap((name) => all(`[data-area="${name}"]`));
  point([...areas, ...(logged ? things(logged) : [])]);
  showPlan(way ?? (selection.aimed && selection.waysTo(selection.aimed)[0]));
  if (!element) return hideTip();
  if (!way || (way.bare && !selection.selected.length)) return describe(element);
  const hint = selection.hasRoom(way) ? selection.hint(way) : say("tooMany", { count: selection.room(way) });
  const fromAbove = way.route && pointOf(`place:${way.route[0]}`)[1] < pointOf(way.target)[1];
  showTip(element, way.label, selection.aimed === way.target && way.confirm ? say("again") : hint, fromAbove);
}

/** Move the focus to the next or the previous lit thing, from west to east. */
export function walk(step) {
  const lit = [...new Set(litThings(selection))].map((thing) => things(thing).findLast(isShown)).filter(Boolean);
  if (!lit.length) return;
  lit.sort((a, b) => a.getBoundingClientRect().left - b.getBoundingClientRect().left);
  const now = lit.indexOf(document.activeElement);
  const next = lit.at((now < 0 && step < 0 ? -1 : now + step) % lit.length);
  const at = pointOf(next.dataset.thing);
  if (at && !inSight(at, 40)) frame([at], camera.scale, true);
  focusOn(next);
}

export function pickFocused() {
  touching = false;
  activate(document.activeElement);
  one("#commit.many .button:nth-child(2)")?.focus();
}

function onFocus(event) {
  hideTip();
  if (!event.target.matches(":focus-visible")) return;
  touching = false;
  onHover(event);
  if (isLooking()) describe(event.target);
  if (event.target.dataset.tip) announce([tipInWords()]);
}

function onTapOutside({ target }) {
  const element = touching && !target.closest("#match") && target.closest("[data-tip]");
  if (element) describe(element);
}

export function startPicking(send) {
  play = (action) => {
    hideTip();
    cancel();
    send(action);
  };
  addEventListener("pointerdown", (event) => (touching = event.pointerType === "touch"), true);
  one("#match").addEventListener("click", onClick);
  document.addEventListener("click", onTapOutside);
  document.addEventListener("pointerover", (event) => event.pointerType !== "touch" && ((touching = false), onHover(event)));
  document.addEventListener("focusin", onFocus);
  one("#options").addEventListener("toggle", () => drawOptions(selection, hands));
  moves.addEventListener("rest", () => drawElsewhere(selection));
  moves.addEventListener("zoom", hideTip);
}
