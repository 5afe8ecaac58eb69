"""Regions, seas and factions under all the names that players give them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final, Literal

from rostra.engine.reading import nearest
from rostra.engine.tables import rows
from rostra.engine.text import Text, _, quoted
from rostra.forum.posts import prose
from rostra.forum.posts.dialect import Problem
from rostra.forum.posts.names import Gazetteer
from rostra.games.imperium.geography import Geography
from rostra.games.imperium.tables import FACTIONS, PACKAGE

Kind = Literal["region", "sea", "faction"]
_KINDS: Final[tuple[Kind, ...]] = ("region", "sea", "faction")


class Unclear(Exception):
    """Words that look like an order and give none. If not `sure`, they may be mere talk."""

    def __init__(self, problem: Problem, sure: bool = True, typed: str = "") -> None:
        self.problem, self.sure, self.typed = problem, sure, typed


def incomplete(reason: Text, candidates: Sequence[str] = ()) -> Unclear:
    return Unclear(Problem("incomplete", reason, candidates=tuple(candidates)))


class Places:
    def __init__(self, geography: Geography) -> None:
        self._names = {"region": geography.regions, "sea": geography.seas, "faction": (*FACTIONS,)}
        self._real = {kind: Gazetteer((n, n) for n in self._names[kind]) for kind in _KINDS}
        self._all = {kind: Gazetteer(self._all_names(kind)) for kind in _KINDS}

    def _all_names(self, kind: Kind) -> Iterator[tuple[str, str]]:
        known = self._names[kind]
        yield from ((name, name) for name in known)
        if kind == "region":
            yield from (
                (r["town"], r["name"]) for r in rows(PACKAGE, "regions") if r["name"] in known
            )
        elif kind == "faction":
            yield from ((facts.full_name, name) for name, facts in FACTIONS.items())
        else:
            # The second word is enough, where it is not shared.
            yield from ((name.partition(" ")[2], name) for name in known if " " in name)
        for row in rows(PACKAGE, "other_names"):
            for meant in row["means"].split(";") if row["kind"] == kind else ():
                if meant in known:
                    yield row["name"], meant
                    if kind == "sea":
                        yield from ((f"{row['name']} {word}", meant) for word in ("Sea", "Ocean"))

    def has(self, kind: Kind, typed: str) -> bool:
        return bool(self._all[kind].named(typed.removeprefix("the ")))

    def is_mentioned_in(self, text: str) -> bool:
        return self._all["region"].is_mentioned_in(text) or self._all["sea"].is_mentioned_in(text)

    def find(self, kind: Kind, typed: str) -> str:
        """Raises `Unclear`. A real name is never corrected, even one of another kind."""
        typed = typed.removeprefix("the ")
        if not typed or prose.DIRECTION.fullmatch(typed):
            raise Unclear(prose.vague(), sure=bool(typed) and typed not in ("it", "that", "home"))
        found = self._real[kind].named(typed) or self._all[kind].named(typed)
        if not found:
            self._refuse_other_kinds(kind, typed)
            found = self._real[kind].one_edit_from(typed) or self._all[kind].one_edit_from(typed)
        if not found:
            several = [self._all[kind].named(part) for part in re.split(" or | and |/", typed)]
            found = tuple(name for names in several for name in names) if all(several) else ()
        if len(found) > 1:
            raise Unclear(prose.ambiguous(typed, found))
        if not found and self._all[kind].is_mentioned_in(typed):
            said = typed.split()
            leads = any(self.has(kind, " ".join(said[:count])) for count in (1, 2))
            raise Unclear(prose.not_understood(), sure=leads)
        if not found:
            name = quoted(typed)
            reason = {
                "region": _("There is no region %(name)s.", name=name),
                "sea": _("There is no sea %(name)s.", name=name),
                "faction": _("There is no faction %(name)s.", name=name),
            }[kind]
            problem = Problem("unknown", reason, "I3.4")
            raise Unclear(problem, False, f"{kind} {typed}")
        return found[0]

    def nearest(self, typed: str) -> tuple[str, ...]:
        """For the `typed` of an `Unclear`. It is dear, so only for those that are shown."""
        kind, _space, name = typed.partition(" ")
        return nearest(name, self._names[kind]) if name else ()

    def _refuse_other_kinds(self, kind: Kind, typed: str) -> None:
        for other in _KINDS:
            if other != kind and (found := self._all[other].named(typed)):
                reason = {
                    "region": _("%(name)s is a region, which does not fit here.", name=found[0]),
                    "sea": _("%(name)s is a sea, which does not fit here.", name=found[0]),
                    "faction": _("%(name)s is a faction. Ask for the place.", name=found[0]),
                }[other]
                raise Unclear(Problem("unknown", reason, "I3.4"))


@lru_cache(maxsize=16)
def places_of(geography: Geography) -> Places:
    return Places(geography)
