"""The forms of typed orders as patterns over folded words."""

import re
from functools import cache, lru_cache
from typing import Final

from rostra.games.roma.forms import (
    FORMS,
    MOTION_FORMS,
    STANCE_WORDS,
    SYNONYMS,
    TONGUES,
    Form,
    Tongue,
)
from rostra.games.roma.names import folded
from rostra.games.roma.orders import MotionKind
from rostra.games.roma.spelling import bare

_SLOT: Final = re.compile(r"\{\w+\}")


def word_pattern(word: str) -> str:
    return f"(?:{word}|{SYNONYMS[word]})" if word in SYNONYMS else word


def _pattern(template: str) -> str:
    """Every word is followed by a space, and may have an article before it."""
    parts = []
    for element in template.replace("-se", " [se]").split():
        slot = element.strip("{}")
        if slot != element:
            parts.append(f"(?:a )?(?P<{slot}>{_slot(slot)}) ")
        elif word := folded(element):
            parts.append(f"(?:(?:a )?{word_pattern(word)} ){'?' if element[0] == '[' else ''}")
    return "".join(parts)


def _slot(slot: str) -> str:
    if slot == "stance":
        return "|".join(word_pattern(word) for words in STANCE_WORDS.values() for word in words)
    if slot == "motion":
        heads = (word_pattern(folded(t.split()[0])) for both in MOTION_FORMS.values() for t in both)
        return f"(?:{'|'.join(heads)})(?: .+)?"
    return r"\S+" if slot == "amount" else ".+?"


@cache
def _forms() -> list[tuple[re.Pattern[str], Form, Tongue]]:
    return [(re.compile(_pattern(f.template(t))), f, t) for f in FORMS for t in TONGUES]


@lru_cache(maxsize=4096)
def fit(words: str) -> tuple[Form, Tongue, dict[str, str]] | None:
    """The first form that the words fit, and those in each of its slots."""
    for pattern, form, tongue in _forms():
        if found := pattern.fullmatch(f"{words} "):
            return form, tongue, found.groupdict()
    return None


@cache
def motion_patterns() -> list[tuple[re.Pattern[str], MotionKind]]:
    return [(re.compile(_pattern(t)), kind) for kind, both in MOTION_FORMS.items() for t in both]


def shape(template: str) -> str:
    return _SLOT.sub("…", bare(template))


@cache
def verbs() -> dict[str, list[str]]:
    """Each word that can begin an order, with the forms of the orders that it begins."""
    found: dict[str, list[str]] = {}
    for _regex, form, tongue in _forms():
        template = form.template(tongue)
        verb = folded(template).partition(" ")[0]
        for each in filter(None, (verb, *SYNONYMS.get(verb, "").split("|"))):
            found.setdefault(each, []).append(template)
    return found
