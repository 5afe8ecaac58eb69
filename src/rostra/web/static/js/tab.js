// The browser's tab shows when it is the reader's move.

const icon = document.querySelector('link[rel="icon"]');
const plain = { title: document.title, icon: icon.href };
const lit = new URL("../favicon-move.svg", import.meta.url).href;

/** With no words, the tab is plain again. */
export function markTab(words) {
  document.title = words ? `${words} · ${plain.title}` : plain.title;
  const wanted = words ? lit : plain.icon;
  if (icon.href !== wanted) icon.href = wanted;
}
