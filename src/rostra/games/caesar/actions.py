"""The decisions of C15.1. Places, blocks and cards go by their ids in `data/`."""

from rostra.engine.actions import Action, Resign


class Swap(Action, frozen=True, tag="swap"):
    things = {"block": "block", "other": "block"}
    block: str
    other: str


class Deploy(Action, frozen=True, tag="deploy"):
    pass


class Discard(Action, frozen=True, tag="discard"):
    things = {"card": "card"}
    card: str


class Play(Action, frozen=True, tag="play"):
    things = {"card": "card"}
    card: str


class Move(Action, frozen=True, tag="move"):
    """A group move. `path` lists the places entered, the destination last."""

    things = {"start": "place", "path": "place", "blocks": "block"}
    start: str
    path: tuple[str, ...]
    blocks: tuple[str, ...]


class Sail(Action, frozen=True, tag="sail"):
    """Amphibious moves. `path` lists the seas crossed, then the port."""

    things = {"start": "place", "path": "place", "blocks": "block"}
    start: str
    path: tuple[str, ...]
    blocks: tuple[str, ...]


class EndMoves(Action, frozen=True, tag="end-moves"):
    pass


class Levy(Action, frozen=True, tag="levy"):
    things = {"block": "block", "city": "place"}
    block: str
    city: str


class AddStep(Action, frozen=True, tag="step"):
    things = {"block": "block"}
    block: str


class EndLevies(Action, frozen=True, tag="end-levies"):
    pass


class Jupiter(Action, frozen=True, tag="jupiter"):
    things = {"place": "place"}
    place: str
    colour: str


class Defect(Action, frozen=True, tag="defect"):
    things = {"city": "place"}
    city: str


class Vulcan(Action, frozen=True, tag="vulcan"):
    things = {"city": "place"}
    city: str


class Decline(Action, frozen=True, tag="decline"):
    pass


class Surprise(Action, frozen=True, tag="surprise"):
    things = {"place": "place"}
    place: str


class Fight(Action, frozen=True, tag="battle"):
    things = {"place": "place"}
    place: str


class Fire(Action, frozen=True, tag="fire"):
    """The blocks fire in this order, for as long as the slot is theirs."""

    things = {"blocks": "block"}
    blocks: tuple[str, ...]


class Pass(Action, frozen=True, tag="pass"):
    things = {"blocks": "block"}
    blocks: tuple[str, ...]


class Retreat(Action, frozen=True, tag="retreat"):
    things = {"blocks": "block", "to": "place"}
    to: str
    blocks: tuple[str, ...]


class SeaRetreat(Action, frozen=True, tag="sea-retreat"):
    things = {"block": "block", "to": "place"}
    to: str
    block: str


class Perish(Action, frozen=True, tag="perish"):
    things = {"block": "block"}
    block: str


class Hit(Action, frozen=True, tag="hit"):
    things = {"block": "block"}
    block: str


class AssignHits(Action, frozen=True, tag="assign-hits"):
    """A standing order: let the referee choose among equally strong blocks, or stop."""

    aside = True
    automatic: bool


class Regroup(Action, frozen=True, tag="regroup"):
    things = {"blocks": "block", "to": "place"}
    to: str
    blocks: tuple[str, ...]


class EndRegroup(Action, frozen=True, tag="end-regroup"):
    pass


class Dock(Action, frozen=True, tag="port"):
    things = {"block": "block", "port": "place"}
    block: str
    port: str


class Disband(Action, frozen=True, tag="disband"):
    things = {"block": "block"}
    block: str


class EndDisband(Action, frozen=True, tag="end-disband"):
    pass


ACTIONS: tuple[type[Action], ...] = (
    *(Swap, Deploy, Discard, Play),
    *(Move, Sail, EndMoves, Levy, AddStep, EndLevies),
    *(Jupiter, Defect, Vulcan, Decline, Surprise),
    *(Fight, Fire, Pass, Retreat, SeaRetreat, Perish, Hit, AssignHits, Regroup, EndRegroup),
    *(Dock, Disband, EndDisband, Resign),
)
