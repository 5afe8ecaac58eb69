// Puts a frame on the page, replacing only the regions that have changed.

import { camera, coverBottom, flyTo, frame as bringIntoSight, inSight, moves, open } from "./camera.js";
import * as chat from "./chat.js";
import * as coach from "./coach.js";
import { all, isShown, keepingPlace, one, say } from "./dom.js";
import * as ending from "./ending.js";
import * as forms from "./forms.js";
import { pointOf } from "./geography.js";
import * as guide from "./guide.js";
import * as log from "./log.js";
import { hideTip } from "./notes.js";
import { showTab } from "./panels.js";
import { offer } from "./picking.js";
import * as sheets from "./sheets.js";
import { arrange } from "./stacks.js";
import { markTab } from "./tab.js";
import * as table from "./table.js";
import * as typing from "./typing.js";

const DOCKED_SCALE = 0.62;
const markup = new Map();
let centre;
let cameraBeforeDock;

/** While the game docks a panel about some place, the camera stays on it. */
function followDock() {
  const now = one(".dock [data-centre]")?.dataset.centre;
  if (now === centre) return;
  if (!centre) cameraBeforeDock = { ...camera };
  centre = now;
  const small = one("#viewport").clientWidth < 420;
  if (now) bringIntoSight([pointOf(now)], small ? 0.45 : DOCKED_SCALE);
  else flyTo(cameraBeforeDock);
}

/** The place that the game names, or else that of the reader's largest stack. */
function home() {
  if (one("[data-home]")) return pointOf(one("[data-home]").dataset.home);
  const stacks = all(".stack.mine").sort((a, b) => all(".piece", b).length - all(".piece", a).length);
  return stacks[0] && pointOf(stacks[0].dataset.within);
}

export function paint(frame) {
  const now = frame.seq === frame.latest;
  let rearrange = false;
  for (const [name, text] of Object.entries(frame.regions)) {
    if (markup.get(name) === text) continue;
    const region = one(`[data-region="${name}"]`);
    if (forms.holds(region, text)) continue;
    markup.set(name, text);
    keepingPlace(region, () => (region.innerHTML = text));
    rearrange ||= name === "pieces";
  }
  if (rearrange) (hideTip(), arrange());
  for (const element of all("#board .place")) {
    const mark = frame.marks[element.dataset.thing];
    if (mark) element.dataset.mark = mark;
    else delete element.dataset.mark;
  }
  table.painted(frame);
  one("#prompt").classList.toggle("yours", now && frame.my_move);
  markTab(frame.my_move ? say("yourMove") : "");
  log.extend(frame);
  chat.extend(frame);
  showTab();
  sheets.outdate(frame);
  typing.painted(frame);
  forms.painted(frame);
  coach.painted(frame);
  const tray = one(".tray [data-wanted]");
  const wide = tray && isShown(tray) && one(".tray").offsetWidth > one("#viewport").clientWidth * 0.8;
  coverBottom(wide ? tray.offsetHeight : 0);
  if (!camera.scale) open(home());
  followDock();
  offer(frame.picks, now);
  // On a small screen, a new decision may lie wholly out of sight.
  const lit = all("#board .lit").map((element) => pointOf(element.dataset.thing)).filter(Boolean);
  if (frame.fresh && !centre && lit.length && !lit.some((point) => inSight(point))) bringIntoSight([lit[0]]);
  ending.painted(frame);
  guide.painted(frame);
}

moves.addEventListener("zoom", arrange);
