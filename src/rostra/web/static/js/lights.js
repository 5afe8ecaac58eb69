// Draws a selection: what is lit on the board, and the choice in the prompt.

import { inSight } from "./camera.js";
import { all, html, keepingPlace, one, say, svg, things } from "./dom.js";
import { byWater, pathData, pointOf, routeThrough } from "./geography.js";

const STATES = ["lit", "pickable", "selected", "aimed", "attack"];
const MOST_BUTTONS = 3;

export const nameOf = (thing) => things(thing)[0]?.dataset.tip ?? thing;
const targets = (selection) => [...new Set(selection.fitting.map((pick) => pick.target))];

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
  const mark = (names, ...states) => names.flatMap(things).forEach((element) => element.classList.add(...states));
  mark([...selection.selectable, ...selection.picks.flatMap((pick) => pick.group ?? [])], "pickable");
  mark(selection.fitting.filter((pick) => pick.attack).map((pick) => pick.target), "attack");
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
    ...best.map(({ route }) => svg("path", { d: pathData(routeThrough(route)), class: byWater(route) ? "by-water" : null })),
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
  const picture = svg("svg", { viewBox: "-22 -22 44 46", "aria-hidden": true }, face?.cloneNode(true) ?? "");
  const pressed = selection.selected.includes(thing);
  return html("button", { "aria-pressed": pressed, "data-key": thing, click: () => hands.toggle(thing) }, picture, nameOf(thing));
}

function drawChoice(selection, hands) {
  const choice = one("#choice");
  choice.hidden = selection.isEmpty;
  const ways = selection.aimed ? selection.waysTo(selection.aimed) : [];
  const few = selection.selected.length && selection.fitting.length < MOST_BUTTONS && !ways.length;
  const listed = few ? selection.fitting.filter((pick) => !pick.detour) : ways.slice(0, MOST_BUTTONS);
  const [best] = ways;
  const detail = !best
    ? selection.companions.length > 1 ? say("adjust") : ""
    : selection.hasRoom(best) ? selection.hint(best) : say("tooMany", { count: selection.room(best) });
  keepingPlace(choice, () => {
    one("#chosen").replaceChildren(...selection.companions.map((thing) => companionButton(selection, thing, hands)));
    one(".sentence", choice).replaceChildren(html("b", {}, best ? `${best.label}.` : (selection.fitting[0]?.asking ?? "")), " ", detail);
    one("#commit").replaceChildren(
      html("button", { class: "button", "data-key": "cancel", click: hands.cancel }, say("cancel")),
      ...listed.map((pick) => {
        const attributes = { class: pick === best ? "button primary" : "button", "data-key": pick.label };
        return html("button", { ...attributes, click: () => hands.take(pick) }, pick.label);
      }),
    );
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
  keepingPlace(options, () =>
    one(".panel", options).replaceChildren(
      ...selection.fitting.map((pick) => button(pick.label, () => ((options.open = false), hands.take(pick)))),
      ...selectable.map((thing) => {
        const name = where(thing) ? `${nameOf(thing)} (${nameOf(where(thing))})` : nameOf(thing);
        return button(say(selection.selected.includes(thing) ? "deselect" : "select", { name }), () => hands.toggle(thing));
      }),
    ),
  );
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
