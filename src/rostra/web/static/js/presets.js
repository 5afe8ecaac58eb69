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

// Only the seats that the match will have are asked about.
const seatCount = document.querySelector("#seat_count");
function showSeats() {
  for (const seat of document.querySelectorAll("[data-seat-number]")) {
    seat.hidden = Number(seat.dataset.seatNumber) > Number(seatCount.value);
    if (seat.hidden && seat.selected) seat.parentNode.selectedIndex = 0;
  }
}
if (seatCount) (showSeats(), seatCount.addEventListener("change", showSeats));

const length = document.querySelector("#length");
async function showLength() {
  const form = length.closest("form");
  const query = () => new URLSearchParams([...new FormData(form)].filter(([name]) => /^(option\.|pace$|seat_count$)/.test(name))).toString();
  const asked = query();
  const answer = await fetch(`${form.action}/length?${asked}`, { headers: { accept: "application/json" } }).then((response) => response.json());
  if (asked === query()) length.textContent = answer.length ?? answer.detail;
}
if (length) (showLength(), length.closest("form").addEventListener("change", showLength));
