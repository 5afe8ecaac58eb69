"""R12.15, R12.16: gifts that depend on others' gifts, and the price of grain."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Final

from rostra.engine.errors import Refusal
from rostra.engine.fields import Number
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import board
from rostra.games.republic.first_edition.moves import PledgeGift
from rostra.games.republic.offering import Shares, offer
from rostra.games.republic.play import Play
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Rome, Senator

MOST_NEEDED: Final = 999


def pledge_offers(rome: Rome, faction: str, donors: Sequence[Senator]) -> Offers:
    others = [other for other in board.playing(rome) if other != faction]
    if not rome.settings.first_edition or not others:
        return []
    needs = Shares(dict.fromkeys(others, Number(1, MOST_NEEDED)), {others[0]: 1})
    offers: Offers = [
        offer(PledgeGift, _no_condition, senator=s.id, talents=Number(1, s.talents), needs=needs)
        for s in donors
    ]
    pledged = [senator for senator in board.members(rome, faction) if senator.id in rome.pledges]
    return offers + [offer(PledgeGift, senator=senator.id, talents=0) for senator in pledged]


def _no_condition(pledge: PledgeGift) -> Refusal | None:
    return None if pledge.needs else Refusal(_("Name a faction that must give too."), "R12.15")


def pledge(play: Play, question: Question, action: PledgeGift) -> None:
    """The factions that it names are asked again, if they were done."""
    if not action.talents:
        del play.rome.pledges[action.senator]
        play.log("pledge-withdrawn", "R12.15", senator=action.senator)
        return
    play.rome.pledges[action.senator] = action
    play.log(
        "gift-pledged",
        "R12.15",
        senator=action.senator,
        talents=action.talents,
        needs=dict(action.needs),
    )
    question.done = [faction for faction in question.done if faction not in action.needs]


def count_gift(rome: Rome, senator: Senator, talents: int) -> None:
    """A senator gives once a turn, so his gift replaces his pledge."""
    if rome.settings.first_edition and senator.faction:
        rome.gifts[senator.faction] = rome.gifts.get(senator.faction, 0) + talents
        rome.pledges.pop(senator.id, None)


def settle_pledges(play: Play) -> list[tuple[Senator, int]]:
    """The step has ended. Returns who is to pay, and how much."""
    rome = play.rome
    made, rome.pledges = [(rome.senators[name], p) for name, p in rome.pledges.items()], {}
    left = [(senator, p) for senator, p in made if senator.faction and senator.talents >= p.talents]
    while True:
        given = Counter(rome.gifts)
        for senator, promise in left:
            given[senator.faction or ""] += promise.talents
        met = [(senator, promise) for senator, promise in left if Counter(promise.needs) <= given]
        if len(met) == len(left):
            break
        left = met
    for senator, promise in made:
        if (senator, promise) not in left:
            play.log("pledge-dropped", "R12.15", senator=senator.id)
    return [(senator, promise.talents) for senator, promise in left]


def grain_prices(rome: Rome, grain: Sequence[str]) -> dict[str, Any]:
    """R12.16: what the offer of `TakeSpoils` gains."""
    if not rome.settings.first_edition or not grain:
        return {}
    return {"multiples": Shares(dict.fromkeys(grain, Number(1, board.droughts(rome) + 1)))}
