// The game master's desk. The draft is the pasted text and its corrections; the server reviews it.

import "./copying.js";
import "./leagues.js";
import { offerCorrections } from "./corrections.js";
import { correct, dress } from "./desk_review.js";

const TYPING_MS = 700;
const one = (selector) => document.querySelector(selector);
const desk = one("#desk").dataset;
const [form, text, shown, fault] = ["#paste", "#text", "#review", "#fault"].map(one);
let corrections = {};
let resolve = "if-posted";
let seal = null;
let asked = 0;
let typing;

async function send(path, body) {
  const headers = { accept: "application/json", "content-type": "application/json", "x-csrf-token": desk.csrf, "x-page-language": document.documentElement.lang };
  const lost = () => Promise.reject(new Error(desk.offline));
  const response = await fetch(`/matches/${desk.match}/${path}`, { method: "POST", headers, body: JSON.stringify(body) }).catch(lost);
  const answer = response.status === 204 ? null : await response.json().catch(lost);
  if (!response.ok) throw Object.assign(new Error(answer.detail), { status: response.status });
  return answer;
}

function complain(message, where = fault) {
  where.textContent = message ?? "";
  where.hidden = !message;
  if (message) where.scrollIntoView({ block: "nearest" });
}

/** The draft outlasts a reload, as far as the browser has room for it. */
function keep(match, draft) {
  try {
    sessionStorage.removeItem(`desk ${match}`);
    if (draft?.text) sessionStorage.setItem(`desk ${match}`, JSON.stringify(draft));
  } catch {
    // It is still in the field.
  }
}

const settings = () => Object.fromEntries(new FormData(form));

function paste() {
  const { zone, day_first, copied, deadline } = settings();
  const given = { day_first: day_first ? day_first === "true" : null, copied: copied || null, deadline: deadline ? `${deadline.slice(0, 16)}:00` : null };
  return { text: text.value, zone, ...given, resolve, corrections };
}

/** Until the next review arrives, the one on show cannot be entered. */
function outdate() {
  clearTimeout(typing);
  seal = null;
  shown.setAttribute("aria-busy", "true");
  keep(desk.match, { text: text.value, corrections, settings: settings() });
  return ++asked;
}

async function review(file) {
  const mine = outdate();
  try {
    if ((file ?? new Blob([text.value])).size > Number(form.dataset.most)) throw new Error(form.dataset.tooLarge);
    const instead = file && { text: "", file: await base64(file), corrections: { authors: corrections.authors } };
    const answer = await send("desk/review", { ...paste(), ...instead });
    if (mine !== asked) return;
    if (file) {
      [text.value, corrections] = [answer.text, instead.corrections];
      outdate();
    }
    dress(shown, answer.html);
    shown.removeAttribute("aria-busy");
    seal = answer.seal;
    complain(null);
  } catch (error) {
    if (mine === asked) complain(error.message);
    return error;
  }
}

const base64 = (file) =>
  new Promise((done, fail) => {
    const reader = Object.assign(new FileReader(), { onload: () => done(reader.result.split(",")[1] ?? ""), onerror: () => fail(reader.error) });
    reader.readAsDataURL(file);
  });

/** The review returns to what is in the field, with the reason why that has not changed. */
async function recover(error) {
  if (text.value) await review();
  complain(error.message);
}

async function upload(file) {
  const error = await review(file);
  if (error) await recover(error);
}

/** A correction that the server refuses is taken back, so that the review stays usable. */
async function amend(amended) {
  const before = corrections;
  corrections = amended;
  const error = await review();
  if (!error) return;
  corrections = before;
  await recover(error);
}

async function enter(wish) {
  if (!seal) return;
  const body = { ...paste(), resolve: wish || resolve, seal };
  outdate();
  try {
    const entered = await send("desk/enter", body);
    keep(desk.match, null);
    if (entered.waiting) {
      const rest = { times: corrections.times, drop: corrections.drop };
      keep(entered.next_round ?? desk.match, { text: text.value, corrections: rest, settings: { ...settings(), deadline: "" } });
    }
    location.assign(`?${entered.resolved.length ? `first=${entered.resolved[0]}` : "entered"}`);
  } catch (error) {
    await recover(error);
  }
}

/** Lines are known by their places, so only what was said of authors survives a change of text. */
function retype(event) {
  [corrections, resolve] = [{ authors: corrections.authors }, "if-posted"];
  outdate();
  if (!text.value.trim()) return shown.replaceChildren();
  typing = setTimeout(review, event.inputType === "insertFromPaste" ? 0 : TYPING_MS);
}

function answer(button) {
  const field = form.elements[button.dataset.set ?? button.dataset.askFor];
  if (button.dataset.set) {
    field.value = button.value === "today" ? new Date().toLocaleDateString("sv", { timeZone: settings().zone }) : button.value;
    return review();
  }
  one("#dates").open = true;
  field.focus();
}

function listen() {
  text.addEventListener("input", retype);
  form.addEventListener("submit", (event) => (event.preventDefault(), review()));
  form.addEventListener("change", ({ target }) => {
    if (target.type === "file") upload(target.files[0]).then(() => (target.value = ""));
    else if (target.name && text.value) review();
  });
  form.addEventListener("dragover", (event) => event.preventDefault());
  form.addEventListener("drop", (event) => {
    if (event.dataTransfer.files.length) (event.preventDefault(), upload(event.dataTransfer.files[0]));
  });
  correct(shown, () => corrections, amend, () => settings().zone);
  shown.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button?.matches("[data-enter]")) enter(button.dataset.enter);
    else if (button?.matches("[data-set], [data-ask-for]")) answer(button);
    else if (button?.matches("[data-resolve-anyway]")) ((resolve = "always"), review());
  });
}

function restore() {
  const draft = JSON.parse(sessionStorage.getItem(`desk ${desk.match}`));
  if (!draft) return;
  [text.value, corrections] = [draft.text, draft.corrections];
  for (const [name, value] of Object.entries(draft.settings)) form.elements[name].value = value;
  review();
}

const command = (body, where) => send("table", body).then(() => location.assign(location.pathname), (error) => (where ? complain(error.message, where) : alert(error.message)));

if (one("#corrections")) offerCorrections(send, complain);
one("#authors")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const changed = [...event.target.querySelectorAll("input")].filter((field) => field.value !== field.defaultValue);
  command({ verb: "authors", authors: Object.fromEntries(changed.map((field) => [field.name, field.value])) }, event.target.querySelector("[role=alert]"));
});
document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-command]");
  if (button && (!button.dataset.ask || confirm(button.dataset.ask))) command(JSON.parse(button.dataset.command), fault);
});
// A community posts in one format, turn after turn.
for (const choice of document.querySelectorAll("[name=report-format]")) {
  if (choice.value === localStorage.getItem("report format")) choice.checked = true;
  choice.addEventListener("change", () => localStorage.setItem("report format", choice.value));
}
if (form) (listen(), restore());
