// The new-match form: shows what the chosen preset makes of the other options.
// Without this script those fields stay blank, and the server fills them in the same way.

const fieldsOf = (form, name) => [...form.elements].filter((field) => field.name === name);
const isTicked = (field) => field.type === "radio" || field.type === "checkbox";

function fill(group, onlyBlanks) {
  const values = JSON.parse(group.dataset.presets)[group.querySelector(":checked").value];
  for (const [name, value] of Object.entries(values)) {
    const fields = fieldsOf(group.form, `option.${name}`);
    if (onlyBlanks && fields.some((field) => field.value && (field.checked || !isTicked(field)))) continue;
    for (const field of fields) {
      if (isTicked(field)) field.checked = field.value === value;
      else field.value = Number.isNaN(Number(value)) ? "" : value;
      field.removeAttribute("placeholder");
    }
  }
}

for (const group of document.querySelectorAll("[data-presets]")) {
  fill(group, true);
  group.addEventListener("change", () => fill(group, false));
}
for (const choice of document.querySelectorAll("[data-as-preset]")) choice.hidden = true;

// A number and its "no limit" box exclude each other.
for (const option of document.querySelectorAll(".number-option")) {
  option.addEventListener("input", ({ target }) => {
    for (const other of option.querySelectorAll("input")) {
      if (other === target) continue;
      if (isTicked(other)) other.checked = false;
      else if (target.checked) other.value = "";
    }
  });
}
