"""A made-up language of dots, in which any word that is still readable was not translated."""

import re
from functools import cache
from gettext import NullTranslations
from html import unescape

from rostra.engine.catalogue import games
from rostra.engine.names import names_of
from rostra.render.catalogues import marked
from rostra.render.presenter import presenter_of


class Blotted(NullTranslations):
    """Turns each letter of a message into a dot, and remembers each message that had one."""

    def __init__(self):
        super().__init__()
        self.asked = set()

    def info(self):
        return {"language": "pt_BR"}  # for the names that tables hold

    def gettext(self, message):
        kept = r"(%\(\w+\)[sd]|<[^>]+>|\{\w+\})|[A-Za-z]"
        blotted = re.sub(kept, lambda found: found[1] or "·", message)
        if blotted != message:
            self.asked.add(message)
        return blotted

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


def readable(html):
    html = re.sub(r"<(script|code)\b.*?</\1>", "", html, flags=re.DOTALL)
    told = re.findall(r'\b(?:aria-label|title|data-tip|data-detail|placeholder)="([^"]*)"', html)
    text = unescape(" ".join([re.sub(r"<[^>]*>", " ", html), *told]))
    return set(re.findall(r"[^\W\d_]{3,}", text))


def portuguese_names(game):
    rows = names_of(presenter_of(game).package).values()
    return readable(" ".join(row["pt_BR"] for row in rows))


@cache
def extractable():
    packages = ["rostra", *(presenter_of(game).package for game in games().values())]
    messages = [each.id for package in packages for each in marked(package)]
    return {form for each in messages for form in ((each,) if isinstance(each, str) else each)}
