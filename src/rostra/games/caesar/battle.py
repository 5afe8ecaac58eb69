"""C9: picking battles and fighting their rounds."""

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf, SomeOf
from rostra.engine.offers import Offer, Offers, has_choice
from rostra.engine.referee import Referee
from rostra.engine.text import _
from rostra.games.caesar.actions import AssignHits, Fight, Fire, Pass, Perish, Retreat, SeaRetreat
from rostra.games.caesar.contests import NamingContest
from rostra.games.caesar.forces import after_a_loss, blocks_in, eliminate, lose_step
from rostra.games.caesar.hits import fire, hit_order_offer, hit_order_stands, set_hit_order
from rostra.games.caesar.initiative import current_battle, engaged, must_retreat, next_slot
from rostra.games.caesar.names import bad_group, block_name, not_there
from rostra.games.caesar.regroup import Regrouping
from rostra.games.caesar.retreats import retreat, retreat_offers, why_not_retreat
from rostra.games.caesar.state import Battle, OwnDecision, State, then
from rostra.games.caesar.tables import OPPONENT, SIDES, Side


class PickingBattle(NamingContest, tag="picking-battle"):
    """C9.1."""

    verbs = (Fight,)
    wanted = _("choose the next battle")
    rule = "C9.1"

    def explain(self, state: State, side: Side, action: Action) -> Refusal:
        return Refusal(_("A battle is fought only in a contested place."), "C9.1")

    def apply(self, state: State, side: Side, action: Action, referee: Referee) -> None:
        assert isinstance(action, Fight)
        contest = state.contests[action.place]
        state.battle = Battle(action.place)
        referee.reveal()
        referee.record(
            "battle",
            "C9.1",
            place=action.place,
            attacker=contest.attacker,
            surprise=contest.surprise,
            shown={each: _shown(state, engaged(state, each)) for each in SIDES},
        )
        state.agenda.append(Fighting(side))


def _shown(state: State, blocks: list[str]) -> dict[str, int]:
    return {block: state.strength[block] for block in blocks}


class Fighting(OwnDecision, tag="fighting"):
    """C9.2 to C9.12: `side` owns the slot that acts now, and `slot` holds its blocks."""

    verbs = (Fire, Pass, Retreat, SeaRetreat, Perish, AssignHits)
    wanted = _("act in the battle")
    rule = "C9.6"

    slot: list[str] = []

    def proceed(self, state: State, referee: Referee) -> bool:
        battle = current_battle(state)
        for side in SIDES:
            if not blocks_in(state, side, battle.place):
                _end_battle(state, OPPONENT[side], referee)
                return True
        for side in SIDES if battle.round == 1 else ():
            if not engaged(state, side):
                _disrupt(state, side, referee)
                return True
        slot = next_slot(state)
        if slot is None:
            _next_round(state, referee)
            return True
        self.side, self.slot = slot
        if battle.volley and battle.volley[0] in self.slot:
            fire(state, self.side, battle.volley.pop(0), referee)
            return True
        battle.volley = []
        # C15.2: engaged blocks are public, so a lone way out betrays nothing.
        if must_retreat(state, self.side) and not has_choice(self.offers(state, self.side)):
            self.force(state, referee)
            return True
        return False

    def offers(self, state: State, side: Side) -> Offers:
        offers: Offers = []
        if not must_retreat(state, side):
            blocks = {"blocks": SomeOf(self.slot, len(self.slot))}
            offers += [Offer(Fire, blocks), Offer(Pass, blocks)]
        if current_battle(state).round > 1:
            retreats, trapped = retreat_offers(state, side, self.slot)
            offers += retreats
            if trapped and must_retreat(state, side):
                offers.append(Offer(Perish, {"block": OneOf(trapped)}))
        offers.append(hit_order_offer(state, side))
        return offers

    def explain(self, state: State, side: Side, action: Action) -> Refusal:
        if isinstance(action, AssignHits):
            return hit_order_stands()
        assert isinstance(action, Fire | Pass | Retreat | SeaRetreat | Perish)
        battle = current_battle(state)
        blocks = (action.block,) if isinstance(action, SeaRetreat | Perish) else action.blocks
        if refusal := bad_group(blocks, "C9.6"):
            return refusal
        for block in blocks:
            name = block_name(block)
            if block not in blocks_in(state, side, battle.place):
                return not_there(block, battle.place, "C9.1")
            if block not in engaged(state, side):
                return Refusal(_("%(block)s is in reserve until round 2.", block=name), "C9.2")
            if block in battle.acted:
                return Refusal(_("%(block)s has acted in this round.", block=name), "C9.2")
            if block not in self.slot:
                return Refusal(_("%(block)s acts later in the round.", block=name), "C9.3")
        if isinstance(action, Retreat | SeaRetreat):
            return why_not_retreat(state, side, action)
        if isinstance(action, Perish):
            return Refusal(_("Only an attacker with no retreat in round 4 perishes."), "C9.9")
        return Refusal(_("In round 4 an attacker must retreat."), "C9.9")

    def apply(self, state: State, side: Side, action: Action, referee: Referee) -> None:
        battle = current_battle(state)
        match action:
            case Fire(blocks):
                battle.volley = list(blocks)
            case Pass(blocks):
                battle.acted += blocks
                referee.record("passed", "C9.6", side=side, place=battle.place, blocks=blocks)
            case Retreat() | SeaRetreat():
                retreat(state, side, action, referee)
            case Perish(block):
                referee.record("perished", "C9.9", side=side, place=battle.place, block=block)
                eliminate(state, side, battle.place, block, referee)
            case AssignHits():
                set_hit_order(state, side, action, referee)

    def default(self, state: State, side: Side) -> Action:
        block = self.slot[0]
        if not must_retreat(state, side):
            return Fire((block,))
        retreats, _trapped = retreat_offers(state, side, [block])
        return retreats[0].example() if retreats else Perish(block)


def _next_round(state: State, referee: Referee) -> None:
    battle = current_battle(state)
    contest = state.contests[battle.place]
    arrivals = {
        side: _shown(
            state, [b for b in blocks_in(state, side, battle.place) if b in contest.reserves]
        )
        for side in SIDES
    }
    if contest.reserves:  # C14.3
        referee.reveal()
        contest.reserves = []
    state.battle = Battle(battle.place, battle.round + 1)
    referee.record("round", "C9.2", place=battle.place, round=battle.round + 1, shown=arrivals)


def _disrupt(state: State, side: Side, referee: Referee) -> None:
    """C9.10, C9.11: the side has only reserves left in round 1."""
    place = current_battle(state).place
    contest = state.contests[place]
    reserves = list(blocks_in(state, side, place))
    _next_round(state, referee)
    losses = [(block, state.strength[block], after_a_loss(state, block)) for block in reserves]
    referee.record("disrupted", "C9.10", side=side, place=place, losses=losses)
    for block in reserves:
        lose_step(state, side, place, block, referee)
    if side != contest.attacker and blocks_in(state, side, place):
        contest.attacker = side
        referee.record("roles-exchanged", "C9.11", side=side, place=place)


def _end_battle(state: State, victor: Side, referee: Referee) -> None:
    """C9.12."""
    battle = current_battle(state)
    referee.record("battle-won", "C9.12", side=victor, place=battle.place, round=battle.round)
    del state.contests[battle.place]
    state.battle = None
    then(state, Regrouping(victor, battle.place))
