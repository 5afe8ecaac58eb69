"""The questions that the parts of a measure share. Lists come from the offers."""

from collections.abc import Sequence
from typing import Any

from rostra.engine.text import _
from rostra.games.republic.board import (
    force_of,
    ids,
    present,
    regulars,
    veterans,
)
from rostra.games.republic.page.forms.clerk import Clerk, Note, Offered, profile
from rostra.games.republic.proposals import (
    Deploy,
    Garrison,
    GrantConcession,
    NominateGovernor,
    Part,
    Parts,
    Recall,
    RecallGarrison,
    Reinforce,
    Withdraw,
)
from rostra.games.republic.state import Units
from rostra.games.republic.tables import MOST_UNITS
from rostra.render.forms import Label


class NothingToName(Exception):
    """A part needs a senator, a war or a province, and there is none."""


class Drafter:
    """One part. `ahead` is for an agenda, which may name what does not exist yet."""

    def __init__(self, clerk: Clerk, key: str, earlier: Parts, *, ahead: bool) -> None:
        self.clerk, self.form, self.rome = clerk, clerk.form, clerk.rome
        self.key, self.earlier, self.ahead = key, earlier, ahead
        # Where units are named, what is legal alone says little about what is legal in a group.
        grouped = earlier and not isinstance(earlier[0], NominateGovernor | GrantConcession)
        self.offered = Offered(()) if grouped or ahead else clerk.offered

    def among(
        self, verb: type[Part], field: str, otherwise: Sequence[Any], **fixed: Any
    ) -> list[Any]:
        """What an earlier part has named comes last."""
        named = {getattr(part, field, None) for part in self.earlier}
        if not (values := self.offered.values(verb, field, **fixed) or otherwise):
            raise NothingToName
        return sorted(values, key=lambda value: value in named)

    def senator(self, field: str, label: Label, among: Sequence[str], note: Note = profile) -> str:
        if not among:
            raise NothingToName
        return self.clerk.senator(f"{self.key}-{field}", label, among, note).id

    def present(self, verb: type[Part], field: str, label: Label, but: str = "") -> str:
        among = self.among(verb, field, ids(present(self.rome)))
        return self.senator(field, label, [each for each in among if each != but])

    def thing(self, field: str, label: Label, among: Sequence[str]) -> str:
        return self.clerk.one_of(f"{self.key}-{field}", label, among)

    def proconsul(self, verb: type[Part]) -> str:
        afield = [force.commander for force in self.rome.forces if force.commander]
        return self.senator("proconsul", _("Proconsul"), self.among(verb, "commander", afield))

    def units(
        self,
        source: Units,
        about: str,
        legions: int = 0,
        fleets: int = 0,
        *,
        afloat: bool = True,
        all_veterans: bool = False,
    ) -> dict[str, Any]:
        form, key = self.form, f"{self.key}-{about}"
        most = [len(regulars(self.rome, source)), source.fleets]
        old = veterans(self.rome, source)
        if source is self.rome.reserve:
            for part in self.earlier:  # Units that come home may leave again in the same vote.
                if isinstance(part, Withdraw | RecallGarrison):
                    most = [most[0] + part.legions, most[1] + part.fleets]
                    old = [*old, *part.veterans]
                elif isinstance(part, Recall) and (home := force_of(self.rome, part.commander)):
                    most = [most[0] + len(regulars(self.rome, home)), most[1] + home.fleets]
                    old = [*old, *veterans(self.rome, home)]
                elif isinstance(part, Deploy | Reinforce | Garrison):
                    most = [most[0] - part.legions, most[1] - part.fleets]
                    old = [legion for legion in old if legion not in part.veterans]
            most = [MOST_UNITS] * 2 if self.ahead else most
        units: dict[str, Any] = {
            "legions": form.number(f"{key}-legions", _("Legions"), 0, most[0], legions),
            "veterans": self.clerk.legions(f"{key}-veteran", old, old if all_veterans else ()),
        }
        if afloat and most[1]:
            units["fleets"] = form.number(f"{key}-fleets", _("Fleets"), 0, most[1], fleets)
        return units
