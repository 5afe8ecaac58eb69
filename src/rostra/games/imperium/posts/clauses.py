"""Takes a clause of shorthand or role-play apart: who acts, the verb, and what follows it."""

import re
from typing import Final

from msgspec import Struct

_VERBS: Final = {
    "march": "march advance",
    "move": "move send dispatch relocate travel",
    "invade": "invade attack conquer capture seize besiege assault take annex",
    "land": "land disembark",
    "board": "board embark load",
    "sail": "sail",
    "intercept": "intercept",
    "recruit": "recruit raise train hire levy build muster",
    "develop": "develop improve upgrade",
    "fortify": "fortify",
    "incite": "incite",
    "assassinate": "assassinate kill murder",
    "offer": "offer propose",
    "trade": "trade",
    "ally": "ally",
    "gift": "gift give",
    "accept": "accept",
    "declare": "declare",
    "break": "break cancel",
    "appoint": "appoint",
    "expand": "expand",
}


def _forms(word: str) -> set[str]:
    third = f"{word[:-1]}ies" if word[-1] == "y" else f"{word}es" if word[-1] == "h" else f"{word}s"
    return {word, third, f"{word.removesuffix('e')}ing"}


VERB_OF: Final = {
    form: verb for verb, words in _VERBS.items() for word in words.split() for form in _forms(word)
}
UNIT_OF: Final = {
    **dict.fromkeys(("army", "legion", "legions", "troops", "soldiers", "forces"), "army"),
    **dict.fromkeys(("fleet", "navy", "ships"), "fleet"),
    **dict.fromkeys(("diplomat", "dip", "diplo", "envoy", "ambassador"), "diplomat"),
    **{name: name for name in ("spy", "assassin", "insurgent", "capital")},
}
_OPENERS: Final = re.compile(
    r"(?:(?:and|then|now|so|also|first|next|finally|please|pls|ok|okay|actually|instead|just|oh"
    r"|this turn|this year|today|let us|let's|lets|we|i|we'll|i'll|we're|i'm|am|are|will|shall"
    r"|hereby|going to|want to|would like to|i'd like to|wish to|try to|attempt to|continue to"
    r"|keep|continue|proudly|gladly|therefore)(?:,? |$))*+"
)
_PERSON: Final = re.compile(r"\b(?:we|i|us|our|my|let's|lets)\b")
_UNIT: Final = re.compile(
    rf"(?:(?:our|my)(?: [a-z]+)?? |(?:the|an?|another|one)(?: new)? |new )?"
    rf"(?:(?P<word>{'|'.join(UNIT_OF)})(?: [af]?(?P<number>\d{{1,4}}))?"
    r"|(?P<letter>[af])(?P<digits>\d{1,4}))(?: |$)"
)
_CLOSERS: Final = re.compile(
    r"(?:,? (?:instead of .{1,40}|\(not .{1,40}\)|tonight|once more|once again|quickly"
    r"|now|instead|then|again|too|also|as well|please|pls|plz|thanks|immediately|at once"
    r"|today|this turn|this year|forthwith|twice|x2|2x)){1,4}$"
)
_ARROW: Final = re.compile(r" ?(?:-{1,3}>|={1,2}>|→|⇒|➡|>) ?")
_ROLE_OF: Final = {
    **dict.fromkeys(("to", "into", "onto", "toward", "towards", "upon", "against", "on"), "to"),
    **dict.fromkeys(("in", "at"), "in"),
    **dict.fromkeys(("with", "using"), "with"),
    **{word: word for word in ("from", "as", "for")},
}
_AUXILIARIES: Final = ("will", "shall", "is", "are", "now")


class Unit(Struct, frozen=True):
    kind: str
    id: str | None = None


class Clause(Struct):
    verb: str | None
    unit: Unit | None
    parts: dict[str, str]
    """By preposition. The words straight after the verb are under "", and repeats under "more"."""
    personal: bool
    """It has a subject of its own, such as `we`."""
    times: int = 1
    arrow: bool = False

    def take(self, *roles: str) -> str:
        return next((self.parts.pop(role) for role in roles if role in self.parts), "")


def unit_in(words: str) -> tuple[Unit | None, str]:
    """The piece with which the words start, and the rest of them."""
    if not (found := _UNIT.match(words)):
        return None, words
    kind = (
        UNIT_OF[found["word"]] if found["word"] else "army" if found["letter"] == "a" else "fleet"
    )
    number = found["number"] or found["digits"]
    named = f"{kind[0].upper()}{int(number)}" if number and kind in ("army", "fleet") else None
    return Unit(kind, named), words[found.end() :]


def starts_order(folded: str) -> bool:
    rest = without_openers(folded[:80])
    return rest.partition(" ")[0] in VERB_OF or unit_in(rest)[0] is not None


def without_openers(folded: str) -> str:
    found = _OPENERS.match(folded)
    return folded[found.end() :] if found else folded


def clause_of(folded: str) -> Clause | None:
    """None unless it starts with a verb of the game, or with one of the speaker's pieces."""
    words, arrows = _ARROW.subn(" to ", folded)
    closers = _CLOSERS.search(words)
    times = 2 if closers and re.search("twice|x2|2x", closers[0]) else 1
    words = words[: closers.start()] if closers else words
    rest = without_openers(words)
    personal = bool(_PERSON.search(words[: len(words) - len(rest) + 4]))
    unit, rest = unit_in(rest)
    said = rest.replace(",", " , ").replace(":", " : ").split()
    place = next((n for n, word in enumerate(said[: 5 if unit else 1]) if word in VERB_OF), None)
    if place is None:
        return (
            Clause(None, unit, _parts(said), personal, times, bool(arrows))
            if unit or arrows
            else None
        )
    verb, before = VERB_OF[said[place]], [it for it in said[:place] if it not in _AUXILIARIES]
    if before and _ROLE_OF.get(before[0]) not in ("in", "from"):
        return None
    rest = " ".join(said[place + 1 :])
    if unit is None and verb not in ("invade", "gift", "assassinate", "intercept"):
        unit, rest = unit_in(rest)
    else:
        personal = personal or unit is not None
    parts = _parts(rest.split()) | ({"from": " ".join(before[1:])} if before else {})
    return Clause(verb, unit, parts, personal, times, bool(arrows))


def _parts(said: list[str]) -> dict[str, str]:
    found: dict[str, list[str]] = {"": []}
    role = ""
    for word in said:
        if word in _ROLE_OF:
            role = "more" if found.get(_ROLE_OF[word]) else _ROLE_OF[word]
            found.setdefault(role, [])
        else:
            found[role].append(word)
    return {role: " ".join(words).strip(" ,") for role, words in found.items() if words}
