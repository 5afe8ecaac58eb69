"""C2: the blocks' starting places, and rearranging them under free deployment."""

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Each, Offer, Offers
from rostra.engine.referee import Referee
from rostra.engine.text import _
from rostra.games.caesar.actions import Deploy, Swap
from rostra.games.caesar.forces import put
from rostra.games.caesar.names import not_yours
from rostra.games.caesar.state import Decision, State, then
from rostra.games.caesar.tables import BLOCKS, CAESAR, NAVIS, POMPEY, PORTS, SIDES, Side

Draft = dict[str, str]


def historical(side: Side) -> Draft:
    """C2.1: the city of each of the side's starting blocks."""
    return {
        block.id: block.start
        for block in BLOCKS.values()
        if block.start and (CAESAR if block.colour == "tan" else POMPEY) == side
    }


def deploy(state: State, side: Side, draft: Draft) -> None:
    state.camps[side].forces = {}
    for block, city in sorted(draft.items(), key=lambda item: item[1]):
        put(state, side, city, block)
        state.strength[block] = BLOCKS[block].max_strength


def may_swap(draft: Draft, block: str, other: str) -> bool:
    return (
        draft[block] != draft[other]
        and (block not in NAVIS or draft[other] in PORTS)
        and (other not in NAVIS or draft[block] in PORTS)
    )


class Deploying(Decision, tag="deploying"):
    """C2.2: each side swaps blocks in a secret draft. The map changes when both are done."""

    verbs = (Swap, Deploy)
    wanted = _("deploy")
    rule = "C2.2"

    drafts: dict[Side, Draft]
    done: list[Side] = []

    def awaited(self, state: State) -> tuple[Side, ...]:
        return tuple(side for side in SIDES if side not in self.done)

    def proceed(self, state: State, referee: Referee) -> bool:
        if self.awaited(state):
            return False
        for side in SIDES:
            deploy(state, side, self.drafts[side])
        referee.reveal()
        then(state)
        return True

    def offers(self, state: State, side: Side) -> Offers:
        draft = self.drafts[side]

        def swaps(block: str) -> list[Offer]:
            others = [other for other in draft if may_swap(draft, block, other)]
            return [Offer(Swap, {"block": block, "other": OneOf(others)})]

        return [Offer(Deploy), Each(Swap, "block", list(draft), swaps)]

    def explain(self, state: State, side: Side, action: Action) -> Refusal:
        assert isinstance(action, Swap)
        draft = self.drafts[side]
        for block in (action.block, action.other):
            if block not in draft:
                return not_yours(block, "C2.2")
        if draft[action.block] == draft[action.other]:
            return Refusal(_("Those two blocks stand in the same city."), "C2.2")
        return Refusal(_("A navis must start in a port."), "C2.2")

    def apply(self, state: State, side: Side, action: Action, referee: Referee) -> None:
        if isinstance(action, Swap):
            draft, block, other = self.drafts[side], action.block, action.other
            draft[block], draft[other] = draft[other], draft[block]
            referee.record("swapped", "C2.2", audience=(side,), side=side, blocks=[block, other])
        else:
            self.done.append(side)
            referee.record("deployed", "C2.2", side=side)

    def default(self, state: State, side: Side) -> Action:
        """A draft is no decision until it is confirmed, so the default drops it."""
        self.drafts[side] = historical(side)
        return Deploy()
