// Requests to the server, and the stream that says when there is news.

import { one, start } from "./dom.js";
import { learnTime } from "./times.js";

const RETRY_MS = 2000;
const SILENCE_MS = 45000;
const PATIENCE_MS = 20000;

export const reader = { seat: start.frame.seat };

export class Refused extends Error {
  constructor(problem) {
    super(problem.detail);
    Object.assign(this, problem);
  }
}

/** No answer of ours came: the network failed, or something between us answered. */
export class Unreachable extends Error {}

const unreachable = (cause) => Promise.reject(new Unreachable(cause.message, { cause }));

function address(path, query = {}) {
  const given = Object.entries({ ...query, seat: reader.seat }).filter(([, value]) => value !== null);
  return `/matches/${start.match}/${path}?${new URLSearchParams(given)}`;
}

/** A GET, or with a body a POST. Throws Refused for an answer of ours that is not a success, or Unreachable. */
export async function ask(path, query, body) {
  const headers = { accept: "application/json", "x-page-language": document.documentElement.lang };
  const options = { headers, signal: AbortSignal.timeout(PATIENCE_MS) };
  if (body) {
    Object.assign(options, { method: "POST", body: JSON.stringify(body) });
    Object.assign(headers, { "content-type": "application/json", "x-csrf-token": start.csrf });
  }
  const response = await fetch(address(path, query), options).catch(unreachable);
  learnTime(response.headers.get("date"));
  const answer = response.status === 204 ? null : await response.json().catch(unreachable);
  if (!response.ok) throw new Refused(answer);
  return answer;
}

export const showOffline = (offline) => (one("#offline").hidden = !offline);

/**
 * Calls `news` whenever something may have happened, and returns a function that reconnects.
 * A hidden tab closes its stream, since a browser allows a site only six, and looks now and then.
 */
export function follow(seen, news) {
  let source;
  let timer;
  const later = (ms, work) => {
    clearTimeout(timer);
    timer = setTimeout(work, ms);
  };
  const peek = () => later(SILENCE_MS, () => (news(), peek()));

  function connect() {
    source?.close();
    if (document.hidden) return peek();
    source = new EventSource(address("stream", { after: seen() }));
    // A connection can die without an error, so a long silence also reconnects.
    const alive = () => later(SILENCE_MS, connect);
    alive();
    source.addEventListener("ping", alive);
    for (const kind of ["open", "message", "chat", "rematch", "waiting"]) {
      source.addEventListener(kind, () => (alive(), showOffline(false), news()));
    }
    source.addEventListener("error", () => {
      source.close();
      showOffline(true);
      later(RETRY_MS, () => (news(), connect()));
    });
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  connect();
  return connect;
}
