// The review on the desk: putting it on the page, and reading corrections off its controls.

const all = (root, selector) => [...root.querySelectorAll(selector)];
const without = (entries = {}, key) => Object.fromEntries(Object.entries(entries).filter(([each]) => each !== key));

/** Replaces the review, keeping what was unfolded, and the focus on the line that had it. */
export function dress(shown, html) {
  const open = new Set(all(shown, "details[open]").map((each) => each.dataset.key));
  const line = document.activeElement.closest("[data-line]")?.dataset.line;
  const post = document.activeElement.closest("[data-post]")?.dataset.post;
  shown.innerHTML = html;
  for (const details of all(shown, "details")) details.open = open.has(details.dataset.key);
  for (const select of all(shown, "select")) {
    select.append(shown.querySelector("#seat-options").content.cloneNode(true));
    select.value = select.dataset.chosen;
  }
  const focus = line ? `[data-line="${line}"] button` : `[data-post="${post}"] select`;
  shown.querySelector(focus)?.focus({ preventScroll: true });
}

function fixed(corrections, kind, id) {
  const others = (ids = []) => ids.filter((each) => each !== id);
  const clean = { ...corrections, drop: others(corrections.drop), include: others(corrections.include) };
  if (kind === "undo") return { ...clean, rewrite: without(corrections.rewrite, id), times: without(corrections.times, id) };
  return { ...clean, [kind]: [...clean[kind], id] };
}

function openEditor(button, zone, apply) {
  const place = button.closest("li, .question") ?? button.closest("header");
  const editor = document.querySelector("#editor").content.firstElementChild.cloneNode(true);
  const field = editor.querySelector("input");
  const isTime = button.dataset.edit === "times";
  if (isTime) field.type = "datetime-local";
  const known = button.dataset.time && new Date(button.dataset.time * 1000).toLocaleString("sv", { timeZone: zone }).slice(0, 16).replace(" ", "T");
  field.value = isTime ? (known ?? "") : button.value;
  const close = () => (editor.remove(), button.focus());
  editor.addEventListener("submit", (event) => (event.preventDefault(), apply(isTime ? `${field.value.slice(0, 16)}:00` : field.value)));
  editor.addEventListener("keydown", (event) => event.key === "Escape" && close());
  editor.querySelector("[data-cancel]").addEventListener("click", close);
  place.querySelector(".editor")?.remove();
  place.append(editor);
  field.focus();
}

function nextProblem(shown) {
  const problems = all(shown, shown.querySelector(".question") ? ".question" : ".problem");
  const next = problems[(problems.findIndex((each) => each.classList.contains("found")) + 1) % problems.length];
  for (const each of problems) each.classList.toggle("found", each === next);
  next.scrollIntoView({ block: "center" });
}

/** Calls `amend` with the new corrections, whenever the game master makes one. */
export function correct(shown, current, amend, zone) {
  const put = (kind, key, value) => amend({ ...current(), [kind]: { ...current()[kind], [key]: value } });
  shown.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    const { fix, edit, id } = button?.dataset ?? {};
    if (fix) amend(fixed(current(), fix, id));
    else if (edit) openEditor(button, zone(), (value) => put(edit, id, value));
    else if (button?.matches("[data-next-problem]")) nextProblem(shown);
  });
  shown.addEventListener("change", ({ target }) => {
    if (!target.matches("select")) return;
    const { author, id } = target.dataset;
    if (author) put("authors", author, target.value);
    else if (target.value) put("seats", id, target.value);
    else amend({ ...current(), seats: without(current().seats, id) });
  });
}
