// A picture that plays through time: a [data-timelapse] holds an animated SVG, whose every
// step lasts `data-timelapse` seconds, a slider over the steps and a button that pauses.

import { all, lessMotion, one } from "./dom.js";

const TICK_MS = 100;
const begun = new WeakSet();

function play(box, playing) {
  one("svg.film", box)[playing ? "unpauseAnimations" : "pauseAnimations"]();
  one("button", box).setAttribute("aria-pressed", playing);
}

function seek(box, step) {
  one("svg.film", box).setCurrentTime((step + 0.5) * Number(box.dataset.timelapse));
  one("input", box).value = step;
}

document.addEventListener("input", ({ target }) => {
  const box = target.closest("[data-timelapse]");
  if (box) (play(box, false), seek(box, Number(target.value)));
});

document.addEventListener("click", ({ target }) => {
  const box = target.closest("button")?.closest("[data-timelapse]");
  if (box) play(box, one("svg.film", box).animationsPaused());
});

setInterval(() => {
  for (const box of all("[data-timelapse]")) {
    const [film, slider] = [one("svg.film", box), one("input", box)];
    if (!begun.has(box)) (begun.add(box), seek(box, lessMotion() ? Number(slider.max) : 0), play(box, !lessMotion()));
    if (!film.animationsPaused()) slider.value = Math.floor(film.getCurrentTime() / Number(box.dataset.timelapse)) % (Number(slider.max) + 1);
  }
}, TICK_MS);
