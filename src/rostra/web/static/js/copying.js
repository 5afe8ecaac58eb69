// The Copy button beside a link or a text. Any page may load it.

async function copy(button) {
  const field = button.parentNode.querySelector("input, textarea");
  field.select();
  // The clipboard's own interface is missing on plain HTTP, as in a home network.
  await (navigator.clipboard?.writeText(field.value) ?? Promise.reject()).catch(() => document.execCommand("copy"));
  button.textContent = button.dataset.copy;
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-copy]");
  if (button) copy(button);
});
