// A game's forms. The page keeps the answers that the reader gave; the server builds the rest.

import { all, keepingPlace, one, say } from "./dom.js";
import { toast } from "./notes.js";
import { Refused, ask, reader } from "./server.js";
import { spotlight } from "./spotlight.js";

const TYPING_MS = 350;
const dialog = one("#form-dialog");
const drafts = new Map();
let send;
let afterSending;

/** `data-about` changes with the decision, and so starts a new draft. */
const keyOf = ({ dataset: { form, about } }) => `${reader.seat} ${form} ${about ?? ""}`;

function draftOf(form) {
  if (!drafts.has(keyOf(form))) drafts.set(keyOf(form), { answers: {}, edits: 0, built: 0 });
  return drafts.get(keyOf(form));
}

function replace(form, html) {
  const typing = form.contains(document.activeElement) && document.activeElement.matches("input:not([type])");
  const caret = typing && [document.activeElement.selectionStart, document.activeElement.selectionEnd];
  keepingPlace(form, () => (form.innerHTML = html));
  if (caret) document.activeElement.setSelectionRange?.(...caret);
}

/** Resolves to whether the form now shows the latest answers. */
async function rebuild(form) {
  const draft = draftOf(form);
  const { edits } = draft;
  clearTimeout(draft.timer);
  try {
    const { html } = await ask(`forms/${form.dataset.form}`, {}, { answers: draft.answers });
    if (edits !== draft.edits || draft !== drafts.get(keyOf(form))) return false;
    if (!html && dialog.contains(form)) dialog.close();
    if (form !== draft.form || html !== draft.html || edits !== draft.built || !form.firstChild) replace(form, html);
    Object.assign(draft, { form, html, built: edits });
    form.removeAttribute("aria-busy");
    return true;
  } catch (error) {
    toast(error instanceof Refused ? error.detail : say("unreachable"));
    return false;
  }
}

function answer(form, answers, wait = 0) {
  const draft = draftOf(form);
  Object.assign(draft.answers, answers);
  draft.edits++;
  form.setAttribute("aria-busy", "true");
  clearTimeout(draft.timer);
  draft.timer = setTimeout(() => rebuild(form), wait);
}

function step(form, button) {
  const input = one("input", button.parentNode);
  input.stepUp(Number(button.dataset.step));
  answer(form, { [input.name]: input.value });
}

function confirmed(button) {
  const box = one("#confirm-dialog");
  one("p", box).textContent = button.dataset.asks;
  one(".primary", box).textContent = button.textContent;
  delete one(".primary", box).dataset.action;
  box.showModal();
  return new Promise((resolve) => {
    box.onclick = (event) => event.target.closest("button") && resolve(event.target.matches(".primary"));
    box.oncancel = () => resolve(false);
  });
}

async function submit(form, key) {
  const draft = draftOf(form);
  if (draft.edits !== draft.built && !(await rebuild(form))) return;
  const button = all("[data-sends]", form).find((each) => each.dataset.key === key);
  if (!button || button.disabled || (button.dataset.asks && !(await confirmed(button)))) return;
  const spent = keyOf(form);
  if (dialog.contains(form) && !("stays" in button.dataset)) dialog.close();
  if (!(await send(JSON.parse(button.dataset.sends)))) return;
  drafts.delete(spent);
  if (dialog.contains(form)) afterSending?.();
  if (form.isConnected && (dialog.open || !dialog.contains(form))) rebuild(form);
}

export async function openForm(name, answers = {}, sent = null) {
  const form = one("form[data-form]", dialog);
  [form.dataset.form, afterSending] = [name, sent];
  form.replaceChildren();
  Object.assign(draftOf(form).answers, answers);
  if (!(await rebuild(form)) || !form.firstChild) return;
  // Beside a form about a place the board stays alive, so that another place can be picked.
  const beside = Boolean(one("[data-spotlight]", form));
  if (dialog.open && dialog.matches(":modal") === beside) dialog.close();
  if (!dialog.open) dialog[beside ? "show" : "showModal"]();
  if (beside) Object.assign(dialog, { tabIndex: -1 }).focus();
  spotlight(dialog);
}

/** Whether a region holds a half-filled form that its new markup is still about. */
export function holds(region, markup) {
  const form = one(":scope > form[data-form]", region);
  return form && drafts.get(keyOf(form))?.edits && markup.includes(`data-about="${form.dataset.about}"`);
}

/** The position has changed, and with it what the answers would do. */
export function painted(frame) {
  if (!frame.fresh) return;
  for (const form of all("form[data-form]")) {
    if (dialog.contains(form) ? dialog.open : drafts.get(keyOf(form))?.edits) rebuild(form);
  }
}

export function startForms(sender, hasSettled) {
  send = sender;
  dialog.addEventListener("close", () => spotlight(dialog));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && !dialog.matches(":modal") && dialog.close());
  document.addEventListener("input", ({ target }) => {
    const form = target.closest("form[data-form]");
    if (!form || (target.type === "number" && !target.value)) return;
    const value = target.type === "checkbox" ? String(Number(target.checked)) : target.value;
    answer(form, { [target.name]: value }, ["text", "number"].includes(target.type) ? TYPING_MS : 0);
  });
  document.addEventListener("submit", (event) => event.target.dataset.form && event.preventDefault());
  document.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    const form = button?.closest("form[data-form]");
    if (button?.dataset.opens) openForm(button.dataset.opens, JSON.parse(button.dataset.answers ?? "{}"));
    else if (form && button.dataset.step) step(form, button);
    else if (form && button.dataset.answers) answer(form, JSON.parse(button.dataset.answers));
    else if (form && button.dataset.sends && event.detail < 2 && hasSettled()) submit(form, button.dataset.key);
  });
}
