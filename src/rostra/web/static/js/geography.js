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

export const isDrawn = (places) => Boolean(leg(places[0], places[1]));

/** A gentle bow between two points that stops short of both, as the server draws it too. */
export function bow([x1, y1], [x2, y2]) {
  const [cx, cy] = [(x1 + x2) / 2 + (y2 - y1) * 0.18, (y1 + y2) / 2 - (x2 - x1) * 0.18];
  return Array.from({ length: 13 }, (_, step) => {
    const t = 0.1 + (0.72 * step) / 12;
    const u = 1 - t;
    return [u * u * x1 + 2 * u * t * cx + t * t * x2, u * u * y1 + 2 * u * t * cy + t * t * y2];
  });
}

export function routeThrough(places) {
  if (!isDrawn(places) && places.length > 2) return places.map((place) => pointOf(`place:${place}`));
  if (!isDrawn(places)) return bow(pointOf(`place:${places[0]}`), pointOf(`place:${places.at(-1)}`));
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
