"""Checked runs from late positions, which play from the start seldom lives to see."""

from random import Random

import pytest

from rostra.bots.bot import find_bot
from rostra.bots.checks import check_deeply, check_position
from rostra.engine.dice import KeyedDice
from rostra.engine.match import Match, new_terms
from rostra.engine.offers import listed
from rostra.engine.options import resolve
from rostra.games.republic import GAME, board, flow
from rostra.games.republic.events import KINDS
from rostra.games.republic.page.lines import TELLERS
from rostra.games.republic.tables import (
    CIVIL_WAR,
    CONCESSIONS,
    ERAS,
    EVENTS,
    FAMILIES,
    INTRIGUE,
    LAWS,
    PROVINCES,
    SEATS,
    SETS,
    STATESMEN,
)
from rostra.games.republic.turn import PHASES, new_turn, open_phase
from tests.republic.stage import Stage, show_decision, show_events

DEEP_CHECK_EVERY = 60


def crowded(rng):
    """A rich Late Republic with all thirty families, full hands and most of its laws."""
    seats, families = SEATS[: rng.randint(3, 6)], rng.sample(list(FAMILIES), len(FAMILIES))
    stage = Stage({s: families[n : 24 : len(seats)] for n, s in enumerate(seats)}, scenario="late")
    cards = [card for era in ERAS for card in SETS[era] if card not in families[:24]]
    rng.shuffle(cards)
    laws = rng.sample(list(LAWS), 6)
    stage.with_(era="late", sets=list(ERAS), treasury=400, laws=laws, land_bills=[2])
    held = [card for card in cards if card in STATESMEN or card in INTRIGUE or card == "cleopatra"]
    for seat in seats:
        stage.deal(seat, *(held.pop() for _ in range(6)), talents=rng.randrange(60))
    for senator in stage.rome.senators.values():
        stage.set(senator.id, talents=rng.randrange(30), knights=rng.randrange(3))
    for concession in CONCESSIONS:
        rng.choice(board.present(stage.rome)).concessions.append(concession)
    stage.war("alexandrine").war("gallic_2", "inactive").reserve(6, 14, veterans=2)
    dealt = [*laws, *CONCESSIONS, *stage.rome.wars]
    for card in (*dealt, *(card for seat in seats for card in stage.hand(seat))):
        cards.remove(card)
    return stage.deck(*cards[:14], "era_ends")


def someone(stage, rng):
    return rng.choice([s.id for s in board.present(stage.rome) if not s.office])


def many_provinces(rng):
    stage = crowded(rng)
    for name in rng.sample(list(PROVINCES), 13):
        governor = someone(stage, rng) if rng.random() < 0.8 else None
        garrison, developed = rng.randrange(2), rng.random() < 0.4
        stage.province(name, governor, rng.randint(1, 3), garrison, developed=developed)
    lasting = sorted(set(EVENTS) - {"rhodian_alliance"})
    return stage.with_(events={event: rng.randint(1, 2) for event in rng.sample(lasting, 7)})


def captives(rng):
    stage = crowded(rng).force("alexandrine", None, 2, 3)
    for captor in ("alexandrine", "alexandrine", "raiders"):
        stage.captive(someone(stage, rng), captor, influence=rng.randrange(30))
    return stage.force("alexandrine", someone(stage, rng), 3, 6)


def victors(rng):
    stage = crowded(rng)
    dictator = someone(stage, rng)
    stage.set(dictator, office="dictator").victor(dictator, 4, 2, 2, master=someone(stage, rng))
    return stage.victor(someone(stage, rng), 5, veterans=1).province(
        "asia", someone(stage, rng), 2, 2
    )


def revolt(rng):
    stage = crowded(rng)
    rebel, second, *_ = board.ids(board.members(stage.rome, rng.choice(list(stage.rome.factions))))
    stage.province("asia", second, garrison=1).revolt(rebel, second, legions=5, veterans=2)
    stage.set(rebel, concessions=[], knights=0).set(second, concessions=[], knights=0)
    stage.rome.veterans[stage.rome.revolt.legions[-1]] = someone(stage, rng)
    for name in ("sicilia", "illyricum", "gallia_narbonensis")[: rng.choice((0, 3))]:
        stage.province(name).war(name, revolt=True)
    return stage.force(CIVIL_WAR, someone(stage, rng), 6)


POSITIONS = {
    crowded: "mortality",
    many_provinces: "revenue",
    captives: "revenue",
    victors: "revolution",
    revolt: "revenue",
}


def begin(position, seed):
    """With true dice, from the position's phase on."""
    stage, phases = position(Random(seed)), list(PHASES)
    stage.match.dice = stage.dice = KeyedDice(new_terms(GAME, {}, SEATS, seed).secret)
    steps = map(open_phase, phases[phases.index(POSITIONS[position]) :])
    return stage.start("mortality", *steps, new_turn()).match


def out_of_turn(match, rng):
    """Now and then, anything that any seat is offered: a trade, a ransom, a standing order."""
    seat = rng.choice(match.terms.seats)
    offers = list(listed(match.offers(seat))) if rng.random() < 0.15 else []
    return (seat, rng.choice(offers).sample(rng)) if offers else None


def play(match, player, seed, turns):
    """The audit, which conserves money, units and cards, runs after every action."""
    rng, shown, last = Random(seed), set(), match.state.rome.turn + turns
    bot = None if player == "deadline" else find_bot(GAME, player)
    while not match.outcome() and match.state.rome.turn < last:
        seat, kind = match.waiting_on()[0], flow.question(match.state).kind
        if kind not in shown:
            shown.add(kind)
            show_decision(match, seat)
        if player == "random" and (meddling := out_of_turn(match, rng)):
            entry = match.act(*meddling)
        elif bot:
            view = match.view(seat) if bot.looks else None
            entry = match.act(seat, bot.choose(view, match.offers(seat), rng))
        else:
            entry = match.deadline(match.waiting_on())
        show_events(entry.events, match.terms.seats)
        check_position(match)
        if not rng.randrange(DEEP_CHECK_EVERY):
            check_deeply(match, rng)


def test_every_kind_of_event_has_its_line_in_the_log():
    assert set(TELLERS) == set(KINDS)


@pytest.mark.parametrize("player", ["random", "scripted", "deadline"])
@pytest.mark.parametrize("position", POSITIONS, ids=lambda position: position.__name__)
def test_play_goes_on_from_a_late_position(position, player):
    match = begin(position, player)
    play(match, player, player, turns=2)
    assert match.outcome() or match.state.rome.turn == 4


@pytest.mark.parametrize("scenario", [choice.value for choice in GAME.options[0].choices])
def test_a_match_played_on_deadlines_alone_ends(scenario):
    seats = list(SEATS[: 3 + len(scenario) % 4])
    terms = new_terms(GAME, resolve(GAME.options, {"scenario": scenario}), seats, scenario)
    match, _entry = Match.set_up(GAME, terms, dict.fromkeys(seats, "person"))
    while not match.outcome():
        match.deadline(match.waiting_on())
        GAME.check(match.state)
    assert match.state.rome.turn < 40
