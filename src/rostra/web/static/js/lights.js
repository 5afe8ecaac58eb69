// Draws a selection: what is lit on the board, and the choice in the prompt.

import { inSight, toScreen } from "./camera.js";
import { all, focusPlay, html, keepingPlace, one, say, svg, things } from "./dom.js";
import { byWater, isDrawn, pathData, pointOf, routeThrough } from "./geography.js";

const STATES = ["lit", "pickable", "selected", "aimed", "attack"];
const MOST_BUTTONS = 3;
const MENU = { width: 330, height: 480, gap: 60 };

const drawn = new WeakMap();

/** Keeps buttons that look and act the same: one replaced under a finger would lose its click. */
function setButtons(box, buttons, acting = []) {
  const key = JSON.stringify([acting, buttons.map((button) => button.outerHTML)]);
  if (drawn.get(box) !== key) box.replaceChildren(...buttons);
  drawn.set(box, key);
}

export const nameOf = (thing) => things(thing)[0]?.dataset.tip ?? things(thing)[0]?.textContent.trim() ?? "";
const targets = (selection) => [...new Set(selection.lit.map((pick) => pick.target))];

export function litThings(selection) {
  return [...targets(selection), ...(selection.selected.length ? selection.companions : selection.selectable)];
}

export function showPlan(pick) {
  const arrow = pick?.route && svg("path", { d: pathData(routeThrough(pick.route)), class: pick.attack ? "attack" : null });
  one("#plan").replaceChildren(arrow || "");
}

function light(selection) {
  for (const element of all("[data-thing]:is(.pickable, .selected)")) {
    element.classList.remove(...STATES);
    for (const name of ["role", "aria-label", "aria-pressed"]) element.removeAttribute(name);
  }
  const mark = (names, ...states) => [...new Set(names)].flatMap(things).forEach((element) => element.classList.add(...states));
  mark([...selection.selectable, ...selection.picks.flatMap((pick) => pick.group ?? [])], "pickable");
  mark(selection.lit.filter((pick) => pick.attack).map((pick) => pick.target), "attack");
  mark(selection.fitting.map((pick) => pick.target), "pickable");
  mark(selection.selected, "selected");
  mark(selection.aimed ? [selection.aimed] : [], "aimed");
  for (const thing of litThings(selection)) {
    for (const element of things(thing)) {
      element.classList.add("lit", "pickable");
      element.setAttribute("role", "button");
      element.setAttribute("aria-label", selection.waysTo(thing)[0]?.label ?? nameOf(thing));
    }
  }
}

function drawRoutes(selection) {
  const best = targets(selection).map((target) => selection.waysTo(target)[0]).filter((pick) => pick.route);
  one("#lit-routes").replaceChildren(
    ...best.filter(({ route }) => isDrawn(route)).map(({ route }) => svg("path", { d: pathData(routeThrough(route)), class: byWater(route) ? "by-water" : null })),
  );
  const badge = (pick) =>
    svg(
      "g",
      { transform: `translate(${pointOf(pick.target)})` },
      svg(
        "g",
        { class: "fixed badge" },
        svg("rect", { x: -21, y: 11, width: 42, height: 16, rx: 8 }),
        svg("text", { y: 23 }, say("most", { count: selection.room(pick) })),
      ),
    );
  one("#badges").replaceChildren(...best.filter((pick) => !selection.hasRoom(pick)).map(badge));
  showPlan(selection.aimed && selection.waysTo(selection.aimed)[0]);
}

function companionButton(selection, thing, hands) {
  const face = things(thing).map((element) => one(".face", element)).find(Boolean);
  if (!face) return [];
  const picture = svg("svg", { viewBox: "-22 -22 44 46", "aria-hidden": true }, face.cloneNode(true));
  const pressed = selection.selected.includes(thing);
  return html("button", { "aria-pressed": pressed, "data-key": thing, click: () => hands.toggle(thing) }, picture, nameOf(thing));
}

/** Beside the place that it is about. On a small screen it is part of the prompt. */
function placeMenu(point) {
  const [x, y] = point ? toScreen(point) : [0, 0];
  const { clientWidth: width, clientHeight: height } = one("#viewport");
  const { style } = one("#commit");
  style.setProperty("--left", `${x + MENU.gap + MENU.width < width ? Math.max(x, 0) + MENU.gap : Math.max(8, Math.min(x, width) - MENU.gap - MENU.width)}px`);
  style.setProperty("--down", `${Math.max(6, Math.min(y - MENU.height / 3, height - MENU.height))}px`);
}

function drawChoice(selection, hands) {
  const choice = one("#choice");
  const ways = selection.aimed ? selection.waysTo(selection.aimed) : [];
  const few = selection.selected.length && selection.fitting.length < MOST_BUTTONS && !ways.length;
  const listed = few ? selection.fitting.filter((pick) => !pick.detour) : ways;
  // Different orders at one place are a menu. Different roads to one place have a best.
  const menu = ways.length > MOST_BUTTONS || (ways.length > 1 && !ways[0].route && !selection.plainWayTo(selection.aimed));
  const best = menu ? null : ways[0];
  const headline = best ? `${best.label}.` : menu ? nameOf(selection.aimed) : (selection.fitting[0]?.asking ?? "");
  one("#commit").classList.toggle("many", menu);
  if (menu) placeMenu(pointOf(selection.aimed));
  const detail = !best
    ? selection.companions.length > 1 ? say("adjust") : ""
    : selection.hasRoom(best) ? selection.hint(best) : say("tooMany", { count: selection.room(best) });
  keepingPlace(choice, () => {
    choice.hidden = selection.isEmpty;
    setButtons(one("#chosen"), selection.companions.flatMap((thing) => companionButton(selection, thing, hands)));
    one(".sentence", choice).replaceChildren(html("b", {}, headline), " ", detail);
    const cancel = html("button", { class: "button", "data-key": "cancel", click: hands.cancel }, say("cancel"));
    const takes = listed.map((pick) => {
      const attributes = { class: pick === best ? "button primary" : "button", "data-key": pick.label };
      return html("button", { ...attributes, click: () => hands.take(pick) }, pick.label, menu ? html("small", {}, selection.hint(pick)) : "");
    });
    setButtons(one("#commit"), [cancel, ...takes], listed);
  });
}

/** Every lit thing, as a labelled button. */
export function drawOptions(selection, hands) {
  const options = one("#options");
  options.hidden = !selection.picks.length;
  if (!options.open) return;
  const button = (label, click) => html("button", { "data-key": label, click }, label);
  const selectable = selection.selected.length ? selection.companions : selection.selectable;
  const where = (thing) => things(thing).map((element) => element.closest("[data-within]")?.dataset.within).find(Boolean);
  const takes = selection.lit.map((pick) => button(pick.label, () => ((options.open = false), focusPlay(), hands.take(pick))));
  const toggles = selectable.map((thing) => {
    const name = where(thing) ? `${nameOf(thing)} (${nameOf(where(thing))})` : nameOf(thing);
    return button(say(selection.selected.includes(thing) ? "deselect" : "select", { name }), () => hands.toggle(thing));
  });
  keepingPlace(options, () => setButtons(one(".panel", options), [...takes, ...toggles], [selection.lit, selectable]));
}

export const litPoints = (selection) => litThings(selection).map(pointOf).filter(Boolean);

export function drawElsewhere(selection) {
  const unseen = new Set(litPoints(selection).filter((point) => !inSight(point, 4)).map(String));
  one("#elsewhere").hidden = !unseen.size;
  one("#elsewhere").textContent = say("elsewhere", { count: unseen.size });
}

export function draw(selection, hands) {
  light(selection);
  drawRoutes(selection);
  drawChoice(selection, hands);
  drawOptions(selection, hands);
  drawElsewhere(selection);
}
