// Which moment of the match the page shows: the present, the steps towards it, or the past.
// Every request for a frame goes through one queue, so frames arrive in order.

import * as chat from "./chat.js";
import { perform, stay } from "./cues.js";
import { lessMotion, one, say, start } from "./dom.js";
import * as guide from "./guide.js";
import * as log from "./log.js";
import { hideToast, toast } from "./notes.js";
import { playBack, skipPlayback } from "./playback.js";
import { paint } from "./screen.js";
import { showProgress, startScrubber } from "./scrubber.js";
import { forgetTyping } from "./typing.js";
import { Refused, Unreachable, ask, follow, reader, showOffline } from "./server.js";

const MOST_WATCHED = 120;
const RETRY_MS = 2000;
// A click meant for Skip must not land on the button that takes its place.
const SETTLE_MS = 350;

let shown = start.frame;
let lookingBack = false;
let replaying = false;
let dueAt = 0;
let timer;
let queue = Promise.resolve();
let refreshing = false;
let sending = 0;
let reconnect;
let settledAt = 0;
let handingOver = start.frame.hand_over;
let replayUntil = Infinity;

const isBehind = () => shown.seq < shown.latest;
const wanted = (step, seq = shown.seq) => ({ step, seq, log: log.logged, chat: chat.heard });

/** The server leaves out the parts that are as in the frame shown, so they are taken from there. */
async function fetchFrame(path, query, body) {
  const { digests, regions, marks, picks, guide } = shown;
  const news = await ask(path, { ...query, held: digests.join(" ") }, body);
  return { marks, picks, guide, ...news, regions: { ...regions, ...news.regions } };
}

function later(ms, work) {
  clearTimeout(timer);
  timer = setTimeout(work, ms);
}

const isServers = (error) => error instanceof Refused || error instanceof Unreachable;

function enqueue(work) {
  queue = queue.then(work).catch((error) => {
    if (error instanceof Refused && [403, 404].includes(error.status)) return location.reload();
    if (!isServers(error)) return reportError(error);
    showOffline(true);
    later(RETRY_MS, refresh);
  });
  return queue;
}

/** A whole turn is first played back on the board as it stood, unless the reader skips it. */
async function watch(frame, mine = false) {
  const onward = frame.seq > shown.seq && !lessMotion() && !document.hidden;
  if (onward && frame.playback.length) {
    one("#match").dataset.time = "catching-up";
    one("#prompt").classList.remove("yours");
    await playBack(frame.playback);
  }
  show(frame.playback.length ? { ...frame, cues: [] } : frame, mine);
}

function show(frame, mine = false) {
  const fresh = frame.seq !== shown.seq;
  const firstLook = frame.seq > log.logged && !mine && (frame.latest - shown.seq > MOST_WATCHED || document.hidden);
  if (isBehind() && !lessMotion() && frame.seq === frame.latest) settledAt = performance.now() + SETTLE_MS;
  shown = frame;
  showOffline(false);
  if (!isBehind()) lookingBack = replaying = false;
  if (replaying && frame.seq > replayUntil) {
    replaying = false;
    now();
  }
  one("#match").dataset.time = lookingBack ? "past" : isBehind() ? "catching-up" : "now";
  paint({ ...frame, fresh });
  one("#match").dataset.seq = frame.seq;
  showProgress(frame, replaying);
  if (firstLook) log.markUnseen(frame);
  log.showAt(lookingBack ? frame.seq : null);
  if (!lookingBack) log.markSeen(frame);
  if (fresh) {
    perform(frame.cues, !mine);
    const rolled = frame.cues.some((cue) => cue.kind !== "slide" && cue.kind !== "pulse");
    dueAt = performance.now() + (mine && !rolled ? 0 : Math.max(stay(frame.cues), replaying ? 250 : 0));
  }
  clearTimeout(timer);
  if (frame.hand_over && fresh) handingOver = true;
  if (handingOver && frame.hand_over) later(lessMotion() ? 0 : stay(frame.cues), () => become(null));
  else if (isBehind() && (replaying || !lookingBack)) refresh();
}

/** Fetch what is new. Others' actions are shown one by one, each for long enough to be followed. */
function refresh() {
  if (refreshing) return;
  refreshing = true;
  enqueue(async () => {
    refreshing = false;
    const hurried = !replaying && (lessMotion() || document.hidden || shown.latest - shown.seq > MOST_WATCHED);
    const wait = hurried ? 0 : dueAt - performance.now();
    if (wait > 0) return (handingOver && shown.hand_over) || later(wait, refresh);
    await watch(await fetchFrame("frame", wanted(lookingBack && !replaying ? "at" : hurried ? "latest" : "onward")));
  });
}

function go(step, seq, playOn = false) {
  clearTimeout(timer);
  skipPlayback();
  return enqueue(async () => {
    const frame = await fetchFrame("frame", wanted(step, seq));
    lookingBack = step !== "latest";
    replaying = playOn;
    show(step === "latest" ? { ...frame, cues: [] } : frame);
  });
}

export const previous = () => go("previous");
export const next = () => go("next");
export const goTo = (seq) => go("at", seq);

/** Plays on from `seq`, or pauses. With `once`, it returns to the present after one step. */
export function replay(seq, once = false) {
  replayUntil = once ? seq : Infinity;
  return seq === undefined && replaying ? go("at") : go("at", seq, true);
}

export const now = () => go("latest");
export const hasSettled = () => performance.now() > settledAt;
export const isCatchingUp = () => one("#match").dataset.time === "catching-up";

// These add to a list of orders, so they can wait their turn. Any other answers one position.
const QUEUED = ["order", "ready"];

/** Resolves to whether the action was played. */
export async function send(action) {
  const queued = sending > 0;
  if (queued && !QUEUED.includes(action.verb)) return toast(say("busy")), false;
  const meantFor = shown;
  let played = false;
  sending++;
  one("#match").setAttribute("aria-busy", "true");
  hideToast();
  log.clearUnseen();
  await enqueue(async () => {
    try {
      if (queued && shown.moment !== meantFor.moment) return toast(say("tooLate"));
      const { at, acts_as: as } = queued ? shown : meantFor;
      const frame = await fetchFrame("actions", { ...wanted(lessMotion() ? "latest" : "onward"), as }, { at, action });
      played = true;
      guide.played(action);
      await watch(frame, frame.seq === frame.last_acted);
    } catch (error) {
      if (isServers(error)) toast(error instanceof Refused ? error.detail : say("unreachable"), error.rule);
      else reportError(error);
      refresh();
    } finally {
      if (!--sending) one("#match").removeAttribute("aria-busy");
    }
  });
  return played;
}

/** On a shared screen: look through another seat's eyes, or with null through nobody's. */
export function become(seat) {
  clearTimeout(timer);
  return enqueue(async () => {
    const before = reader.seat;
    reader.seat = seat;
    const frame = await ask("frame", { chat: chat.heard }).catch((error) => {
      reader.seat = before;
      throw error;
    });
    log.forget();
    forgetTyping();
    lookingBack = replaying = handingOver = false;
    paint(frame);
    if (seat) log.markUnseen(frame);
    shown = frame;
    show(frame);
    reconnect();
  });
}

export function begin() {
  startScrubber(goTo);
  paint({ ...shown, fresh: true });
  log.markUnseen(shown);
  show(shown);
  reconnect = follow(() => shown.latest, refresh);
}
