"""What every page is held to: axe's rules, and a tooltip on each piece, card and number."""

from axe_playwright_python.sync_playwright import Axe

_AXE = Axe()
_UNTIPPED = """() => {
  const shown = (each) => each.checkVisibility({ visibilityProperty: true });
  const tipped = (each) => each.closest("[data-tip]:not([data-tip=''])");
  const ownText = (each) => [...each.childNodes].map((node) => node.data ?? "").join("");
  const worded = (each) => /\\p{L}{3}/u.test(ownText(each));
  const standsAlone = (each) =>
    /\\d/.test(ownText(each)) && !worded(each) && !worded(each.parentElement);
  // These say what their numbers are, or take them from a place that has a tooltip.
  const explained = (each) =>
    each.closest(".why, .log, .plot, .legend, .unread, table:has(th)")
    || each.closest("dl, label, button, time, code, kbd, a")
    || each.closest("[data-within]:not(.stack)");
  const everything = [...document.querySelectorAll("#match *")].filter(shown);
  const lacking = everything.filter((each) => !tipped(each) && (
    each.matches(".piece, .card, [data-thing]") || (standsAlone(each) && !explained(each))
  ));
  const name = (each) => [each.localName, ...each.classList].join(".");
  const told = (each) => each.dataset.thing ?? each.textContent.trim().slice(0, 20);
  return lacking.map((each) => `${name(each.parentElement)} > ${name(each)}: ${told(each)}`);
}"""

# A rule has one impact, so the lesser ones need not be run.
_SERIOUS = """async (only) => {
  const grave = ({ impact, enabled, tags }) => ["serious", "critical"].includes(impact)
    && enabled && !tags.some((tag) => ["experimental", "deprecated"].includes(tag));
  const runOnly = only ?? axe._audit.rules.filter(grave).map(({ id }) => id);
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], selectors: false });
  return violations.flatMap(({ id, nodes }) => nodes
    .map((node) => `${id}: ${node.html.slice(0, 120)} ${node.any[0]?.message ?? ""}`));
}"""

_DROP_REPEATS = """() => {
  const kind = (each) => `${each.localName} ${each.classList} ${each.dataset.seat ?? ""}`;
  const seen = new Set();
  for (const part of document.querySelectorAll("main :is(p, li, tbody > tr)")) {
    const kinds = [part.parentElement, part, ...part.querySelectorAll("*")].map(kind);
    const markup = String([...new Set(kinds)]);
    if (seen.has(markup)) part.remove();
    seen.add(markup);
  }
}"""


def drop_repeats(page):
    """Keeps one paragraph, item or row of each markup, since axe is slow on a long page."""
    page.evaluate(_DROP_REPEATS)


def untipped(page):
    """The pieces, cards and bare numbers that are showing and have no tooltip."""
    return page.evaluate(_UNTIPPED)


def _serious(page, only=None):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.axe_script)
    return page.evaluate(_SERIOUS, only)


def violations(page):
    """What axe finds serious or critical in the light theme, and in the contrast of the dark."""
    found = _serious(page)
    page.emulate_media(color_scheme="dark")
    found += [f"dark {each}" for each in _serious(page, ["color-contrast"])]
    page.emulate_media(color_scheme="light")
    return found
