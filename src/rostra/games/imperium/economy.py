"""I10.1 to I10.3: developing regions."""

from collections.abc import Sequence
from typing import Final

from rostra.games.imperium import reasons
from rostra.games.imperium.assignments import DEVELOP_REGION, note_deed
from rostra.games.imperium.orders import Attempt, Course, Order
from rostra.games.imperium.realms import regions_of
from rostra.games.imperium.reasons import Reason
from rostra.games.imperium.state import Position, Project, Region
from rostra.games.imperium.tables import DEVELOPMENTS, Development
from rostra.games.imperium.turn import Turn

DEVELOPMENT_POINTS: Final = 12
REDEVELOPMENT_POINTS: Final = 6


def points_needed(region: Region) -> int:
    """I10.1, I10.2"""
    return REDEVELOPMENT_POINTS if region.development else DEVELOPMENT_POINTS


def points_towards(region: Region, development: Development) -> int:
    """I10.3: another type starts again from 0."""
    return region.project.points if region.project and region.project.type == development else 0


class Develop(Attempt, frozen=True):
    kind = "develop"
    domain = "economy"
    rule = "I10.1"
    region: str
    development: Development

    def __str__(self) -> str:
        return f"develop {self.region} as {self.development}"

    @classmethod
    def conceivable(cls, position: Position, faction: str) -> Sequence[Order]:
        return [cls(region, d) for region in regions_of(position, faction) for d in DEVELOPMENTS]

    def course(self, position: Position, faction: str) -> Course:
        return Course(end=self.region)

    def obstacle(self, turn: Turn, faction: str) -> Reason | None:
        region = turn.position.regions[self.region]
        if region.owner != faction:
            return reasons.NOT_OWN_REGION
        return reasons.ALREADY_DEVELOPED if region.development == self.development else None

    def succeeds_on(self, total: int) -> bool:
        """I3.5"""
        return True

    def succeed(self, turn: Turn, faction: str, total: int) -> None:
        region, development = turn.position.regions[self.region], self.development
        gain, needed = max(total, 0), points_needed(region)
        points = points_towards(region, development) + gain
        told = {"faction": faction, "region": self.region, "development": development}
        turn.record("project", "I10.3", gain=gain, points=points, needed=needed, **told)
        if points < needed:
            region.project = Project(development, points)
            return
        turn.record("developed", self.rule, replaces=region.development, **told)
        if region.development is None:
            note_deed(turn, faction, DEVELOP_REGION)
        region.development, region.project = development, None

    def assume(self, turn: Turn, faction: str) -> None:
        """No later order can count on its points."""
