// The desk's corrections. The form only writes lines; the server previews them and applies them.

const TYPING_MS = 400;
const one = (selector) => document.querySelector(selector);

function element(tag, className, ...content) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...content);
  return made;
}

function offerRollback(send, complain) {
  const button = one("#roll-back");
  button?.addEventListener("click", () => {
    if (!confirm(button.dataset.question)) return;
    send("desk/rollback", { at: one("#corrections").dataset.at }).then(
      (done) => location.assign(`?first=${done.report}`),
      (error) => complain(error.message, one("#not-rolled-back")),
    );
  });
}

/** The fields suggest the names that fit the chosen kind of edit, and show its example. */
function fit({ word, subject, value }) {
  const kind = word.selectedOptions[0].dataset;
  const examples = kind.example.slice(word.value.length).split("=");
  for (const [n, field] of [subject, value].entries()) {
    Object.assign(field, { value: "", placeholder: examples[n].trim() });
    field.setAttribute("list", `names-${kind[field.name]}`);
  }
  subject.disabled = subject.parentElement.hidden = !kind.subject;
}

function offerEdits(send, complain) {
  const [form, lines, shown, apply, fault] = ["#one-edit", "#edit-lines", "#edit-preview", "#apply-edits", "#not-edited"].map(one);
  let [asked, at, typing] = [0, null, null];

  function outdate() {
    clearTimeout(typing);
    apply.disabled = true;
    return ++asked;
  }

  async function preview() {
    const mine = outdate();
    complain(null, fault);
    if (!lines.value.trim()) return shown.replaceChildren();
    try {
      const answer = await send("desk/edits/preview", { text: lines.value });
      if (mine !== asked) return;
      const faults = answer.faults.map((it) => element("li", "problem", it.text && element("code", "", it.text), it.cause));
      shown.replaceChildren(...faults, ...answer.changes.map((change) => element("li", "", change)));
      [at, apply.disabled] = [answer.at, faults.length > 0];
    } catch (error) {
      if (mine === asked) complain(error.message, fault);
    }
  }

  form.elements.word.addEventListener("change", () => fit(form.elements));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { word, subject, value } = form.elements;
    const line = [word.value, subject.value, "=", value.value].filter(Boolean).join(" ");
    lines.value = `${lines.value.trim()}\n${line}`.trim();
    fit(form.elements);
    preview();
  });
  lines.addEventListener("input", () => {
    outdate();
    typing = setTimeout(preview, TYPING_MS);
  });
  apply.addEventListener("click", async () => {
    outdate();
    try {
      await send("desk/edits", { text: lines.value, at });
      lines.value = "";
      location.assign("?edited");
    } catch (error) {
      await preview();
      complain(error.message, fault);
    }
  });
  fit(form.elements);
  preview();
}

export function offerCorrections(send, complain) {
  offerRollback(send, complain);
  offerEdits(send, complain);
}
