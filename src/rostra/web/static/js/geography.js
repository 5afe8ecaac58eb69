// Where things are on the board, in kilometres.

import { all, numbers, things } from "./dom.js";

export function pointsOf(path) {
  const flat = numbers(path.getAttribute("d"));
  return flat.flatMap((x, index) => (index % 2 ? [] : [[x, flat[index + 1]]]));
}

const routes = new Map(
  all("[data-route]").map((path) => [path.dataset.route, { points: pointsOf(path), water: path.classList.contains("water") }]),
);

const leg = (a, b) => routes.get(`${a} ${b}`) ?? routes.get(`${b} ${a}`);

export const roadPoints = [...routes.values()].flatMap((route) => (route.water ? [] : route.points));
export const byWater = (places) => leg(places[0], places[1]).water;
export const pathData = (points) => `M${points.join(" ")}`;

export function routeThrough(places) {
  return places.slice(1).flatMap((place, index) => {
    const { points } = leg(places[index], place);
    return routes.has(`${places[index]} ${place}`) ? points : [...points].reverse();
  });
}

/** A place's point, or that of the place where a piece stands. Null for what is off the board. */
export function pointOf(thing) {
  for (const element of things(thing)) {
    if (element.dataset.at) return numbers(element.dataset.at);
    const stack = element.closest("[data-within]");
    if (stack) return pointOf(stack.dataset.within);
  }
  return null;
}
