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


def untipped(page):
    """The pieces, cards and bare numbers that are showing and have no tooltip."""
    return page.evaluate(_UNTIPPED)


def _serious(page, **options):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.axe_script)
    return page.evaluate(
        """async (options) => (await axe.run(options)).violations.flatMap(({ id, nodes }) => nodes
            .filter(({ impact }) => ["serious", "critical"].includes(impact))
            .map((node) => `${id}: ${node.html.slice(0, 120)} ${node.any[0]?.message ?? ""}`))""",
        {"resultTypes": ["violations"], **options},
    )


def violations(page):
    """What axe finds serious or critical in the light theme, and in the contrast of the dark."""
    found = _serious(page)
    page.emulate_media(color_scheme="dark")
    found += [f"dark {each}" for each in _serious(page, runOnly=["color-contrast"])]
    page.emulate_media(color_scheme="light")
    return found
