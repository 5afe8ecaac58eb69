"""What must hold in every position, and what each reader must be unable to tell apart."""

from collections import Counter
from random import Random
from typing import Final

from rostra.games.republic import board
from rostra.games.republic.actions import Answer, Vote
from rostra.games.republic.advanced import invariants
from rostra.games.republic.first_edition.invariants import check as check_first_edition
from rostra.games.republic.flow import DECISIONS, runner
from rostra.games.republic.orders import Entry, Orders
from rostra.games.republic.proposals import ProposeLaw
from rostra.games.republic.questions import Question, Step, Task
from rostra.games.republic.solitaire import invariants as solitaire
from rostra.games.republic.solitaire.seats import is_neutral
from rostra.games.republic.state import Private, Rome, State, Trade
from rostra.games.republic.tables import (
    CIVIL_WAR,
    FACTION_CARDS,
    MOST_POPULARITY,
    MOST_UNITS,
    RAIDERS,
    SENATORS,
    SETS,
    TERM,
    WARS,
)

ALL_CARDS: Final = sorted(["era_ends", *(card for each in SETS.values() for card in each)])


def check(state: State) -> None:
    rome = state.rome
    _check_money(state)
    _check_units(rome)
    if rome.outcome:  # The game may have ended in the middle of a step.
        return
    _check_cards(state)
    _check_senators(rome)
    _check_commands(rome)
    check_first_edition(state)
    solitaire.check(state)
    invariants.check(rome)
    assert (rome.senate is not None) == (rome.phase == "senate"), "the Senate outlived its phase"
    assert (CIVIL_WAR in rome.wars) == bool(rome.revolt and not rome.revolt.won), (
        "a stray civil war"
    )
    assert rome.unrest >= 0, "negative unrest"


def _check_money(state: State) -> None:
    rome, attempt = state.rome, state.rome.persuasion
    purses = [s.talents for s in rome.senators.values()] + [
        p.talents for p in state.private.values()
    ]
    purses += [exile.talents for exile in rome.exiles.values()]
    assert min([rome.treasury, *purses]) >= 0, "a negative treasury"
    assert state.bank + rome.treasury + sum(purses) == 0, "money is not conserved"
    assert not attempt or rome.phase == "forum", "a persuasion outlived its phase"


def _check_units(rome: Rome) -> None:
    places = [rome.pool, rome.settled, *board.raised(rome)]
    legions = sorted(legion for place in places for legion in place.legions)
    assert legions == [*range(1, MOST_UNITS + 1)], "legions are not conserved"
    assert sum(place.fleets for place in places) == MOST_UNITS, "fleets are not conserved"
    assert min(place.fleets for place in places) >= 0, "a negative number of fleets"
    assert rome.veterans.keys().isdisjoint(rome.pool.legions), "a veteran in the pool"


def all_cards(state: State) -> list[str]:
    """Every card, wherever it is."""
    rome, senate = state.rome, state.rome.senate
    cards = [card for card, _era in state.deck] + state.unused + rome.discards + rome.laws
    cards += [*rome.senators, *rome.leaders, *rome.bequests, *(w for w in rome.wars if w in WARS)]
    cards += rome.exiles
    cards += rome.curia + rome.concessions + rome.destroyed
    for senator in rome.senators.values():
        cards += senator.concessions + ["open_bodyguard"] * senator.bodyguard
        cards += [SENATORS[senator.id].family] * senator.on_family
    for private in state.private.values():
        cards += private.hand
    if senate:
        pending = [parts for _faction, parts in senate.laws]
        pending += [measure.parts for measure in (senate.floor, *senate.suspended) if measure]
        cards += [parts[0].card for parts in pending if isinstance(parts[0], ProposeLaw)]
    return cards


def _check_cards(state: State) -> None:
    rome, cards = state.rome, all_cards(state)
    for name, private in state.private.items():
        assert rome.factions[name].cards == len(private.hand), f"{name}'s hand is miscounted"
    assert rome.deck == len(state.deck), "the deck is miscounted"
    if sorted(cards) != ALL_CARDS:
        found, wanted = Counter(cards), Counter(ALL_CARDS)
        raise AssertionError(f"cards are not conserved: {found - wanted} for {wanted - found}")


def _check_senators(rome: Rome) -> None:
    offices = [s.office for s in rome.senators.values() if s.office not in (None, "proconsul")]
    assert len(set(offices)) == len(offices), "an office is held twice"
    governing = {p.governor for p in rome.provinces.values() if p.governor and not p.legate}
    for name, senator in rome.senators.items():
        assert name == senator.id and senator.influence >= 0 and senator.knights >= 0, name
        assert abs(senator.popularity) <= MOST_POPULARITY, f"{name}'s popularity"
        assert (senator.place == "province") == (name in governing), f"{name}'s province"
        assert (senator.place == "captive") == (senator.captor is not None), f"{name}'s captor"
        assert senator.captor in (None, RAIDERS, CIVIL_WAR, *rome.wars), f"{name}'s captor is gone"
        assert not senator.rebel or (rome.revolt and not senator.office), f"{name} is a stray rebel"
    for name, faction in rome.factions.items():
        assert not faction.leader or rome.senators[faction.leader].faction == name, (
            f"{name}'s leader"
        )
        assert not (faction.eliminated and board.members(rome, name)), (
            f"{name} is out, with senators"
        )
    for province in rome.provinces.values():
        assert province.governor in (None, *rome.senators), f"{province.id}'s governor is dead"
        assert bool(province.governor) == (0 < province.term <= TERM), f"{province.id}'s term"
    assert all(whose in (None, *rome.senators, *rome.exiles) for whose in rome.veterans.values()), (
        "an allegiance"
    )


def _check_commands(rome: Rome) -> None:
    leading = [name for force in rome.forces for name in (force.commander, force.master) if name]
    away = [s.id for s in rome.senators.values() if s.place == "war" and not s.rebel]
    assert sorted(n for n in leading if not rome.senators[n].rebel) == sorted(away), (
        "a stray commander"
    )
    for force in rome.forces:
        assert force.victorious or force.war in (*rome.wars, *rome.bequests), "a force with no war"
    for senator in rome.senators.values():
        assert senator.office != "proconsul" or senator.captor or senator.id in leading, (
            "a proconsul with no force"
        )


def scramble(state: State, seat: str | None, rng: Random) -> None:
    """R0.17"""
    if state.rome.outcome:  # R9.1
        return
    others = [private for name, private in state.private.items() if name != seat]
    others = [private for private in others if not is_neutral(state.rome, private.faction)]  # R11.1
    _shuffle_cards(state, [p for p in others if runner(state.rome, p.faction) != seat], rng)
    for private in others:
        talents = rng.randrange(40)
        state.bank += private.talents - talents
        private.talents = talents
        private.orders = Orders(usual=rng.random() < 0.5, call_order=(private.faction,))
        private.agenda, private.agenda_put = (Entry(),), {}
        private.ballots = dict.fromkeys(private.ballots, Vote("against"))
        private.interrupted = None
        private.verdicts, private.dismissing = dict.fromkeys(private.verdicts), []
        for to in private.trades.keys() - {seat}:
            private.trades[to] = Trade((), ("tribune",))
    state.stack = [step for step in state.stack if not _is_unplayed_reaction(step, seat)]
    for step in state.stack:
        if isinstance(step, Question):
            step.answers = {
                f: a if f == seat else _other(state, step, f) for f, a in step.answers.items()
            }


def _is_unplayed_reaction(step: Step, seat: str | None) -> bool:
    """R0.23: a rival's card that waits behind another reaction is still unseen in its hand."""
    return isinstance(step, Task) and step.name == "counter_tribune" and step.arguments[0] != seat


def _other(state: State, question: Question, faction: str) -> Answer:
    return DECISIONS[question.kind](state, question, faction).default()


def _shuffle_cards(state: State, holders: list[Private], rng: Random) -> None:
    hidden = [card for card, _era in state.deck] + state.unused
    hidden += [card for private in holders for card in private.hand]
    rng.shuffle(hidden)
    for private in holders:
        private.fresh = []
        private.hand = sorted(
            [card for card in hidden if card in FACTION_CARDS][: len(private.hand)]
        )
        for card in private.hand:
            hidden.remove(card)
    state.deck = [(hidden.pop(), era) for _card, era in state.deck]
    state.unused = hidden
