"""G17.1: one typed order, read into data. `language.py` reads whole texts with it."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from typing import Any, Final

from msgspec import structs

from rostra.engine.reading import BadLine
from rostra.engine.text import Text, _, quoted
from rostra.games.roma import names
from rostra.games.roma.forms import (
    MOTION_FORMS,
    STANCE_WORDS,
    Form,
    Tongue,
)
from rostra.games.roma.names import Register, folded
from rostra.games.roma.orders import ACTIONS, MOST_FALLBACKS, Motion, Order
from rostra.games.roma.patterns import fit, motion_patterns, shape, verbs, word_pattern
from rostra.games.roma.spelling import spelled
from rostra.games.roma.tables import CELLS, CHARACTERS

RULE: Final = "G17.1"
MOST_SUGGESTED: Final = 6
MOST_STOPS: Final = 5
MOST_MEN: Final = 9_999_999
_OR: Final = re.compile(r"(?: and)? (?:or|ou) ")
_AND: Final = re.compile(r" (?:and|e|via|por) ")
_ALSO: Final = re.compile(r" (?:and|e) (?:then |depois )?")
_OPENING: Final = re.compile(r"^(?:(?:i|eu) )?(?:(?:me|se) )?")


class _Unnamed(Exception):
    """Words that name nothing, or several things."""

    def __init__(
        self, reason: Text, words: str, register: Register, among: Collection[str]
    ) -> None:
        self.reason, self.words = reason, words
        self._register, self._among = register, among

    def candidates(self) -> list[str]:
        register, among = self._register, self._among
        return register.fitting(self.words, among) or register.like(self.words, among)


class Parser:
    def __init__(self, actor: str, cast: Collection[str]) -> None:
        self.tongue: Tongue = "en"
        """That of the order last read."""
        self._actor = actor
        self._cast = cast
        self._guesses: dict[str, str] = {}

    def parse(self, typed: str) -> list[Order]:
        """One order, or a move and its stance. Raises `BadLine`."""
        words = _OPENING.sub("", folded(typed))
        if not words:
            raise BadLine(_("%(typed)s is not an order.", typed=quoted(typed)), RULE)
        parts = _OR.split(words)
        try:
            return self._with_fallbacks(parts)
        except (_Unnamed, BadLine) as fault:
            if several := self._as_several(words):
                raise BadLine(_("Put a semicolon between orders."), RULE, names=[several]) from None
            if isinstance(fault, BadLine):
                raise
            raise BadLine(fault.reason, RULE, names=self._readings(parts, fault)) from None

    def _as_several(self, words: str) -> str | None:
        """The orders of a line that joins them with "and" or a comma."""
        pieces = _ALSO.split(words)
        try:
            orders = [order for piece in pieces if len(pieces) > 1 for order in self._order(piece)]
        except (_Unnamed, BadLine):
            return None
        return self._spelled(orders)

    def _readings(self, parts: list[str], unnamed: _Unnamed) -> Iterator[str]:
        """The whole order, with each name that may have been meant."""
        for candidate in unnamed.candidates()[:MOST_SUGGESTED]:
            guesser = Parser(self._actor, self._cast)
            guesser._guesses = self._guesses | {unnamed.words: candidate}
            try:
                yield guesser._spelled(guesser._with_fallbacks(parts))
            except _Unnamed as another:
                if len(guesser._guesses) < 2:
                    yield from list(guesser._readings(parts, another))[:1]
            except BadLine:
                continue

    def _with_fallbacks(self, parts: list[str]) -> list[Order]:
        if len(parts) > 1 + MOST_FALLBACKS:
            raise BadLine(_("An action has at most two fallbacks."), "G3.3")
        orders = self._order(parts[0])
        if len(parts) == 1:
            return orders
        fallbacks = [self._order(part)[0] for part in parts[1:] if orders[0].kind in ACTIONS]
        if not fallbacks or any(order.kind not in ACTIONS for order in fallbacks):
            raise BadLine(_("Only actions can be joined as fallbacks."), "G3.3")
        return [structs.replace(orders[0], fallbacks=tuple(fallbacks))]

    def _order(self, words: str) -> list[Order]:
        if fitted := fit(words):
            form, self.tongue, slots = fitted
            order = Order(form.kind, **self._fields(slots, form))
            if not form.stance:
                return [order]
            move = structs.replace(order, kind="follow" if order.target else "march")
            return [move, Order("stance", stance=form.stance)]
        verb = words.partition(" ")[0]
        if verb in verbs() and any("{motion}" in t for t in verbs()[verb]) and words != verb:
            shapes = [
                shape(both[verb not in ("propose", "lobby")]) for both in MOTION_FORMS.values()
            ]
            raise BadLine(_("%(typed)s names no motion.", typed=quoted(words)), RULE, names=shapes)
        if verb in verbs():
            reason = _("%(typed)s is incomplete, or has a word too many.", typed=quoted(words))
        else:
            reason = _("%(typed)s is not an order.", typed=quoted(words))
        raise BadLine(reason, RULE, names=self._forms_like(words))

    def _forms_like(self, words: str) -> Iterator[str]:
        """The line with its verb corrected if that makes an order, or else the verb's forms."""
        head, _space, rest = words.partition(" ")
        whole, shapes = list[str](), list[str]()
        for verb in [head] if head in verbs() else get_close_matches(head[:30], verbs()):
            try:
                whole.append(self._spelled(self._order(f"{verb} {rest}".strip())))
            except (BadLine, _Unnamed):
                shapes += map(shape, verbs()[verb])
        yield from list(dict.fromkeys(whole or shapes))[:MOST_SUGGESTED]

    def _spelled(self, orders: list[Order]) -> str:
        return "; ".join(spelled(order, self.tongue) for order in orders)

    def _fields(self, slots: dict[str, str], form: Form) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for slot, words in slots.items():
            match slot:
                case "cell":
                    fields[slot] = self._cell(words)
                case "via":
                    fields[slot] = self._stops(words)
                case "target" | "mover":
                    fields[slot] = self._character(words)
                case "quarry":
                    quarry = self._quarry(words)
                    fields["cell" if quarry in CELLS else "target"] = quarry
                case "faction":
                    unknown = _("No faction is called %(typed)s.", typed=quoted(words))
                    fields[slot] = self._one(words, names.FACTION_NAMES, names.PARTIES, unknown)
                case "amount":
                    fields[slot] = _amount(words, 100 if form.kind == "gift" else MOST_MEN)
                case "stance":
                    fields[slot] = next(
                        stance
                        for stance, both in STANCE_WORDS.items()
                        if any(re.fullmatch(word_pattern(word), words) for word in both)
                    )
                case "motion":
                    fields[slot] = self._motion(words)
        return fields

    def _motion(self, words: str) -> Motion:
        for pattern, kind in motion_patterns():
            if found := pattern.fullmatch(f"{words} "):
                slots = found.groupdict()
                cell = self._cell(slots["cell"]) if "cell" in slots else None
                return Motion(kind, self._character(slots["subject"]) if slots else None, cell)
        shapes = [shape(both[self.tongue == "pt"]) for both in MOTION_FORMS.values()]
        reason = _("%(typed)s is incomplete, or has a word too many.", typed=quoted(words))
        raise BadLine(reason, RULE, words, shapes)

    def _stops(self, words: str) -> tuple[str, ...]:
        stops = _AND.split(words)
        if len(stops) > MOST_STOPS:
            reason = _("A march names at most %(most)d cells on its way.", most=MOST_STOPS)
            raise BadLine(reason, "G6.2")
        return tuple(map(self._cell, stops))

    def _cell(self, words: str) -> str:
        unknown = _("No cell is called %(typed)s.", typed=quoted(words))
        return self._one(words, names.CELL_NAMES, CELLS, unknown)

    def _character(self, words: str) -> str:
        if names.means_oneself(words):
            return self._actor
        unknown = _("Nobody in play is called %(typed)s.", typed=quoted(words))
        return self._one(words, names.CHARACTER_NAMES, self._cast, unknown)

    def _quarry(self, words: str) -> str:
        unknown = _("No cell, and nobody in play, is called %(typed)s.", typed=quoted(words))
        return self._one(words, names.QUARRY_NAMES, {*CELLS, *self._cast}, unknown)

    def _one(self, words: str, register: Register, among: Collection[str], unknown: Text) -> str:
        if self._guesses.get(words) in among:
            return self._guesses[words]
        found = register.fitting(words, among)
        if len(found) == 1:
            return found[0]
        if found:
            unknown = _("%(typed)s fits more than one name.", typed=quoted(words))
        elif gone := CHARACTERS.get(register.exactly(words) or ""):
            raise BadLine(_("%(name)s is not in play.", name=gone.name), RULE)
        raise _Unnamed(unknown, words, register, among)


def _amount(words: str, most: int) -> int:
    if not (re.fullmatch("[0-9]{1,9}", words) and 1 <= int(words) <= most):
        reason = _(
            "The amount is a whole number from 1 to %(most)d, not %(typed)s.",
            most=most,
            typed=quoted(words),
        )
        raise BadLine(reason, RULE)
    return int(words)
