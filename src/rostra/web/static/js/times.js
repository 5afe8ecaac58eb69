// Writes times in the reader's own zone, and keeps countdowns running. Any page may load it.

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const URGENT_SECONDS = 60;
const SKEW_NOTICED_MS = 5000;
const page = document.documentElement.lang;
/** The page's language, with the browser's own customs if it speaks that too: en-GB for en. */
export const language = navigator.languages.find((tag) => tag.startsWith(page)) ?? page;
let skew = 0;

/** Deadlines go by the server's clock, which an answer's Date header tells. */
export function learnTime(header) {
  const difference = Date.parse(header) - Date.now();
  skew = Math.abs(difference) > SKEW_NOTICED_MS ? difference : 0;
}

/** The two largest units, such as "1d 23h". */
function span(seconds) {
  const first = UNITS.findIndex(([, size]) => seconds >= size || size === 1);
  return UNITS.slice(first, first + 2)
    .map(([unit, size]) => {
      const count = Math.floor(seconds / size);
      seconds -= count * size;
      return count.toLocaleString(language, { style: "unit", unit, unitDisplay: "narrow" });
    })
    .join(" ");
}

function local(date) {
  const today = date.toDateString() === new Date().toDateString();
  const thisWeek = Math.abs(date - Date.now()) < 6 * 86400e3;
  const day = today ? {} : thisWeek ? { weekday: "short" } : { day: "numeric", month: "short" };
  return date.toLocaleString(language, { ...day, hour: "numeric", minute: "2-digit" });
}

function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function showTimes() {
  for (const time of document.querySelectorAll("time[data-at]")) {
    const date = new Date(time.dataset.at * 1000);
    write(time, local(date));
    time.title ||= date.toLocaleString(language, { dateStyle: "full", timeStyle: "long" });
  }
  for (const time of document.querySelectorAll("time[data-span]")) write(time, span(Number(time.dataset.span)));
  for (const timer of document.querySelectorAll("[role=timer][data-until]")) {
    const left = Math.max(0, Math.round(timer.dataset.until - (Date.now() + skew) / 1000));
    write(timer, span(left));
    timer.classList.toggle("bad", left < URGENT_SECONDS);
  }
}

showTimes();
setInterval(showTimes, 1000);
