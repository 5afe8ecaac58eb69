"""A game's rules as HTML, in which each rule id is an anchor and each mention a link."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markupsafe import Markup
from msgspec import Struct

from rostra.render.languages import DEFAULT, locale_name
from rostra.render.presenter import AnyPresenter

_ID = r"[A-Z]\d+(?:\.\d+)+[a-z]?"
_RULE = re.compile(rf"<p><strong>({_ID})</strong>|\b({_ID})\b")
_CHAPTER = re.compile(r"<h2>(.*?)</h2>")
_FIRST_CHAPTER = re.compile(r"(.*?)<h2 .*?</h2>(.*?)(<h2 .*)?", re.DOTALL)


class Manual(Struct, frozen=True):
    opening: Markup
    """The title, and what stands before the first chapter."""
    primer: Markup
    """The first chapter, without its heading: how to play, on one screen."""
    rest: Markup
    chapters: list[Markup]
    """The chapter at index `i` has the anchor `chapter-i`."""
    language: str


@cache
def manual(presenter: AnyPresenter, language: str = DEFAULT) -> Manual:
    """From `rules.pt_BR.md` or its like if the game has one, else from `rules.md`."""
    file = presenter.files / f"rules.{locale_name(language)}.md"
    if not file.is_file():
        file, language = presenter.files / "rules.md", DEFAULT
    source = file.read_text("utf-8") if file.is_file() else f"{presenter.pitch}"
    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(source)
    chapters: list[Markup] = []

    def anchor(found: re.Match[str]) -> str:
        if defined := found[1]:
            return f'<p id="{defined}"><a class="rule-id" href="#{defined}">{defined}</a>'
        return f'<a class="rule" href="#{found[2]}">{found[2]}</a>'

    def chapter(found: re.Match[str]) -> str:
        chapters.append(Markup(found[1]))
        return f'<h2 id="chapter-{len(chapters) - 1}">{found[1]}</h2>'

    html = _CHAPTER.sub(chapter, _RULE.sub(anchor, html))
    html = html.replace("<table>", '<div class="scrolls" tabindex="0"><table>')
    html = html.replace("</table>", "</table></div>")
    if not (parts := _FIRST_CHAPTER.fullmatch(html)):
        return Manual(Markup(), Markup(html), Markup(), chapters, language)
    opening, primer, rest = map(Markup, parts.groups(""))
    return Manual(opening, primer, rest, chapters, language)
