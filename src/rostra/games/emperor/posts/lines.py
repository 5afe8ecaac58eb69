"""The lines of one post: strict, shorthand or talk."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Final

from msgspec import structs

from rostra.engine.reading import LONGEST_LINE, BadLine
from rostra.engine.text import _
from rostra.forum.posts import prose
from rostra.forum.posts.dialect import League, Meaning, Order, Pass, Problem
from rostra.forum.posts.names import fold, words
from rostra.forum.posts.post import Line
from rostra.games.emperor import actions
from rostra.games.emperor.language import Ask, Command, Preview, Seating, parse, spelled
from rostra.games.emperor.language import typed_orders as strict_orders
from rostra.games.emperor.posts import phrases
from rostra.games.emperor.posts.phrases import Phrase, Unclear
from rostra.games.emperor.state import Position

HEADING: Final = re.compile(
    r"(?:#{1,6} (?=\D))|(?:(?:my|today's) )?(?:orders?|moves?|day \d{1,2})(?: ?: ?| - |$)", re.I
)
_TAKES_BACK: Final = re.compile(
    r"(?:actually,? )?(?:(?:scratch|cancel|forget|ignore) that|changed? (?:of plans?|my mind)"
    r"|(?:change|make) (?:that|it)(?: to)?|i meant?|correction)\b[ ,:-]*"
)
_ASIDE: Final = re.compile(r",(?! (?:or|else|otherwise)\b) | - | but ")
_BARE: Final = re.compile(r"#? ?\d")


def strict(position: Position, line: str) -> list[Command] | None:
    """Whether it is a claim or an invasion is left to the referee (E14.2)."""
    try:
        return [parse(position, "", typed) for _number, typed in strict_orders(line)] or None
    except BadLine:
        return None


class PostReader:
    def __init__(
        self, position: Position, lines: Sequence[Line], may_suggest: Callable[[], bool]
    ) -> None:
        self._position, self._may_suggest = position, may_suggest
        self._is_short = len(lines) == 1
        self._has_ordered = self._in_edit = self._fallback = self._instead = self._joined = False
        armies = {
            phrase.army
            for text in {line.text[:LONGEST_LINE] for line in lines}
            for sentence in prose.sentences(text)
            if (phrase := phrases.phrase_of(fold(sentence.text))).army and not phrase.words
        }
        self._army = armies.pop() if len(armies) == 1 else None

    def read(self, line: Line) -> list[Meaning]:
        text, terse = line.text, line.terse
        if prose.OUT_OF_CHARACTER.match(text):
            return ["talk"]
        while heading := HEADING.match(text):
            text, terse = text[heading.end() :], terse or heading[0][0] != "#"
            if len(text) > LONGEST_LINE:
                break
        if not text:
            return ["heading"]
        found: list[Meaning] = []
        for count, part in enumerate(prose.EDIT_MARK.split(text)):
            if count:
                self._in_edit, self._fallback = True, self._has_ordered
            if commands := strict(self._position, prose.unlisted(part)):
                found += (meaning for each in commands for meaning in self._commanded(each))
            else:
                found += self._sentences(part, terse)
        is_talk = not terse or self._in_edit or prose.sounds_like_talk(fold(text))
        return found or ["talk" if is_talk or self._army else prose.not_understood()]

    def _commanded(self, command: Command) -> Iterator[Meaning]:
        quick = self._position.is_quick
        if isinstance(command, Ask | Preview):
            yield "talk"
        elif isinstance(command, Seating):
            self._joined = True
            late = Problem("refused", _("Nobody joins a quick round once it has begun."), "E12.1")
            yield late if quick else League(command.words)
        elif isinstance(command, actions.GiveEvent | actions.Cheat):
            yield Problem("no-seat", _("Only the host can do this."), "E14.1")
        elif isinstance(command, actions.Pass) and quick:
            yield Pass()
        elif quick:
            yield Order(spelled(command), instead=self._instead or self._fallback)
        else:
            choices = [(it,) for it in command] if isinstance(command, tuple) else [command]
            for place, choice in enumerate(choices):
                otherwise, is_first = self._fallback or place > 0, place == 0
                edit = self._in_edit and is_first
                yield Order(spelled(choice), False, self._instead, otherwise, edit)
        if isinstance(command, tuple):
            self._has_ordered, self._fallback, self._instead = True, False, False

    def _sentences(self, text: str, terse: bool) -> list[Meaning]:
        found: list[Meaning] = []
        sentences = list(prose.sentences(re.sub('["“”]', "", text)))
        proper = {fold(word) for word in re.findall(r"(?<= )[^\Wa-z\d]\w+", text)}
        for sentence in sentences:
            folded = fold(sentence.text)
            if prose.OUT_OF_CHARACTER.match(folded):
                break
            if len(folded) > LONGEST_LINE:
                continue
            head, _comma, rest = folded.replace(" and ", ", ", 1).partition(", ")
            for request, after in ((folded, ""), (head, rest)):
                if asked := phrases.league_request(request):
                    found += self._commanded(Seating(asked.verb))
                    folded = after
                    break
            if "?" in sentence.end or not folded or prose.OTHER_TIME.search(folded):
                continue
            if prose.JEST.search(folded):
                continue
            if taken := _TAKES_BACK.match(folded):
                self._instead, folded = True, folded[taken.end() :]
            alone = terse or (self._is_short and len(sentences) == 1)
            found += self._sentence(folded, terse, alone, proper)
        return found

    def _sentence(self, folded: str, terse: bool, alone: bool, proper: set[str]) -> list[Meaning]:
        if phrases.is_pass(folded):
            return list(self._commanded(actions.Pass()))
        folded = phrases.with_plain_fallback(folded)
        if folded.startswith((" or ", "or ", "otherwise ", "else ")) and self._has_ordered:
            folded, self._fallback, alone = folded.strip().partition(" ")[2], True, True
        if condition := re.search(r"\b(?:if|unless|in case|provided|maybe|might)\b", folded):
            halves = (folded[: condition.start()], *_ASIDE.split(folded[condition.end() :]))
            orders = (self._wishes(half.strip(" ,("), False, alone, set()) for half in halves)
            return [prose.conditional()] if any(orders) else []
        instead = "instead" in words(folded)
        alone = alone or instead or self._instead or self._in_edit or self._joined
        found = self._wishes(folded, terse, alone, proper)
        if not any(isinstance(each, tuple) for each in found):
            found = self._among_asides(folded, alone) or found
        self._instead = self._instead or (instead and bool(found))
        if re.search(r"\b(?:also|too|as well)\b", folded):
            self._fallback = False
        return [
            meaning
            for each in found
            for meaning in ([each] if isinstance(each, Problem) else self._commanded(each))
        ]

    def _among_asides(self, folded: str, alone: bool) -> list[Command | Problem]:
        """`Good morning, I'll take 18, thanks all`: the rest must say nothing about the map."""
        parts = _ASIDE.split(folded)
        found = [self._wishes(part, False, alone and self._in_edit, set()) for part in parts]
        rest = " ".join(part for part, said in zip(parts, found, strict=True) if not said)
        if len(parts) < 2 or re.search(r"\d|\b(?:says?|said|when|once|not)\b|n't", rest):
            return []
        return [each for said in found for each in said]

    def _wishes(
        self, folded: str, terse: bool, alone: bool, proper: set[str]
    ) -> list[Command | Problem]:
        phrase = phrases.phrase_of(folded)
        is_bare = phrase.kind is None
        if (is_bare and not alone) or (phrase.army and not phrase.words):
            return []
        if is_bare and (self._joined or self._army):
            phrase = Phrase(phrase.words, "home", None)
        try:
            found = list(phrases.wishes(self._position, phrase, self._army))
        except Unclear as unclear:
            named = not proper.isdisjoint(words(phrase.words)[:1])
            bidden = (
                folded.startswith(("claim", "attack", "invade", "home")) and folded.count(" ") < 4
            )
            if is_bare and unclear.problem.cause != "incomplete":
                return []
            if unclear.sure or named or bidden or (terse and not prose.sounds_like_talk(folded)):
                return [self._with_nearest(unclear)]
            return []
        if is_bare and not (_BARE.match(phrase.words) or terse or folded != phrase.words):
            order = spelled(found[0])
            reason = _("A name alone is no order. Ask if it means: %(order)s", order=order)
            return [Problem("unconfirmed", reason, candidates=(order,))]
        return [*found]

    def _with_nearest(self, unclear: Unclear) -> Problem:
        """Suggestions run out, since a paste with so many unknown names is not one of orders."""
        if unclear.bad is None or not self._may_suggest():
            return unclear.problem
        return structs.replace(unclear.problem, candidates=unclear.bad.suggestions())
