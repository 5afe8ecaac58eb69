"""C9.7, C9.8: firing, and taking the hits."""

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offer, Offers
from rostra.engine.referee import Referee
from rostra.engine.text import _
from rostra.games.caesar.actions import AssignHits, Hit
from rostra.games.caesar.forces import after_a_loss, lose_step
from rostra.games.caesar.initiative import current_battle, engaged
from rostra.games.caesar.state import OwnDecision, Shot, State, then
from rostra.games.caesar.tables import BLOCKS, LEADERS, OPPONENT, Side


def fire(state: State, side: Side, block: str, referee: Referee) -> None:
    battle, firepower = current_battle(state), BLOCKS[block].firepower
    dice = tuple([referee.roll() for _die in range(state.strength[block])])
    hits = sum([die <= firepower for die in dice])
    battle.acted.append(block)
    battle.shots.append(Shot(block, dice))
    referee.record(
        "fired", "C9.7", side=side, place=battle.place, block=block, firepower=firepower, hits=hits
    )
    if hits:
        state.agenda.append(TakingHits(OPPONENT[side], hits))


def strongest(state: State, side: Side) -> list[str]:
    """C9.8: the blocks that the next hit may fall on."""
    blocks = engaged(state, side)
    most = max((state.strength[block] for block in blocks), default=0)
    return [block for block in blocks if state.strength[block] == most]


def hit_order_offer(state: State, side: Side) -> Offer:
    return Offer(AssignHits, {"automatic": not state.camps[side].automatic_hits})


def set_hit_order(state: State, side: Side, order: AssignHits, referee: Referee) -> None:
    state.camps[side].automatic_hits = order.automatic
    referee.record("hit-order", "C15.4", audience=(side,), side=side, automatic=order.automatic)


def hit_order_stands() -> Refusal:
    return Refusal(_("That is your standing order already."), "C15.4")


class TakingHits(OwnDecision, tag="taking-hits"):
    verbs = (Hit, AssignHits)
    wanted = _("choose which block takes a hit")
    rule = "C9.8"

    hits: int

    def proceed(self, state: State, referee: Referee) -> bool:
        targets = strongest(state, self.side) if self.hits else []
        if not targets:
            if self.hits:
                referee.record("hits-lost", "C9.8", side=self.side, hits=self.hits)
            then(state)
        elif len(targets) == 1 or state.camps[self.side].automatic_hits:
            self._take(state, spare_leaders(targets), len(targets), referee)
        else:
            return False
        return True

    def offers(self, state: State, side: Side) -> Offers:
        return [Offer(Hit, {"block": OneOf(strongest(state, side))}), hit_order_offer(state, side)]

    def explain(self, state: State, side: Side, action: Action) -> Refusal:
        if isinstance(action, AssignHits):
            return hit_order_stands()
        return Refusal(_("A hit falls on one of your strongest engaged blocks."), "C9.8")

    def apply(self, state: State, side: Side, action: Action, referee: Referee) -> None:
        if isinstance(action, AssignHits):
            set_hit_order(state, side, action, referee)
        else:
            assert isinstance(action, Hit)
            self._take(state, action.block, len(strongest(state, side)), referee)

    def _take(self, state: State, block: str, tied: int, referee: Referee) -> None:
        place = current_battle(state).place
        self.hits -= 1
        referee.record(
            "hit",
            "C9.8",
            side=self.side,
            place=place,
            block=block,
            before=state.strength[block],
            after=after_a_loss(state, block),
            tied=tied,
        )
        lose_step(state, self.side, place, block, referee)

    def default(self, state: State, side: Side) -> Action:
        return Hit(spare_leaders(strongest(state, side)))


def spare_leaders(targets: list[str]) -> str:
    """C15.1: the first that is not a leader, else the first."""
    return min(targets, key=lambda block: (block in LEADERS, block))
