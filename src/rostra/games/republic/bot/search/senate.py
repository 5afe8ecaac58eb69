"""Measures, appointments, ballots and daggers to try. A playout runs to the close of the Senate."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Final

from msgspec import structs

from rostra.bots.lookahead import Choice
from rostra.engine.actions import Action
from rostra.games.republic import board, counsel, flow
from rostra.games.republic.actions import Assassinate, ChooseSenator, Pass, Side, Veto, Vote
from rostra.games.republic.bot import intrigue, voting
from rostra.games.republic.bot.chair import as_action
from rostra.games.republic.bot.mind import Mind
from rostra.games.republic.bot.opinions import VITAL, Opinions
from rostra.games.republic.bot.search.outlook import years_left
from rostra.games.republic.bot.search.trials import Trials, mind_in, tries
from rostra.games.republic.bot.tally import likely_end, majority
from rostra.games.republic.counsel import forces, home, offices, standing
from rostra.games.republic.proposals import (
    ConsulForLife,
    Deploy,
    GrantConcession,
    Nominate,
    NominateConsuls,
    Parts,
    Prosecute,
    named,
)
from rostra.games.republic.state import State

_MEASURES: Final = 4
_CONTESTED: Final = NominateConsuls | Nominate | Prosecute | GrantConcession
"""The measures on which factions' interests differ most."""
_MOST_BOUGHT: Final = 15


def _carry_it(state: State, seat: str, rng: Random) -> Action | None:
    """Buy the votes that its own measure lacks."""
    asked, senate = flow.question(state), state.rome.senate
    measure = senate.floor if senate and asked and asked.kind == "vote" else None
    if not measure or measure.by != seat or not isinstance(measure.parts[0], _CONTESTED):
        return None
    mind = mind_in(state, seat, rng)
    lacking = 1 - likely_end(Opinions(state.rome, seat), measure)
    ballot = Vote("for", buy=voting.spread(mind, lacking))
    return ballot if 0 < lacking <= _means(mind) and mind.may(ballot) else None


def _means(mind: Mind) -> int:
    return min(_MOST_BOUGHT, sum(senator.talents for senator in mind.here))


def _within_reach(mind: Mind, measures: list[Parts]) -> Iterator[Choice]:
    opinions, means = Opinions(mind.rome, mind.faction), _means(mind)
    passing = (parts for parts in measures if majority(opinions, parts) + means > 0)
    legal = filter(mind.may, map(as_action, passing))
    return (Choice(action, _carry_it) for action in islice(legal, _MEASURES))


@tries("consuls")
def nominate_consuls(mind: Mind, usual: Action) -> Trials:
    """Two of its own, or one of its own with the man of each rival that harms it least."""
    rome, merits = mind.rome, offices.Merits(mind.rome)
    ranked = merits.ranked(offices.consular(rome), mind.seat, 9)
    ours = [senator.id for senator in ranked if senator.faction == mind.seat]
    partners = {s.faction: s.id for s in reversed(ranked) if s.faction != mind.seat}
    seconds = [*ours[1:2], *(name for name in board.ids(ranked) if name in partners.values())]
    pairs = [(first, second) for first in ours[:2] for second in seconds if first != second]
    yield from _within_reach(mind, [(NominateConsuls(*pair),) for pair in pairs])


@tries("censor", "dictator", "prosecute", "governors", "pontifex")
def put_another(mind: Mind, usual: Action) -> Trials:
    advisers = counsel.for_view(mind.view)
    yield from _within_reach(mind, advisers.measures(2 * _MEASURES) if advisers else [])
    yield Pass()


@tries("business")
def do_business(mind: Mind, usual: Action) -> Trials:
    """A crown that counsel thinks out of reach, the concessions for itself, or other commands."""
    rome, first = mind.rome, getattr(usual, "parts", (usual,))[0]
    greatest = max(mind.here, key=lambda senator: senator.influence)
    if greatest in standing.pretenders(rome) and isinstance(first, ConsulForLife | Deploy | Pass):
        yield ConsulForLife(greatest.id)
    if isinstance(first, GrantConcession):
        holder = max(mind.here, key=lambda senator: senator.loyalty).id
        best = sorted(rome.concessions, key=home.concession_worth, reverse=True)
        grants = tuple(GrantConcession(name, holder) for name in best)
        yield from _within_reach(mind, [grants, grants[:1]])
    elif isinstance(first, Deploy):
        yield from map(as_action, forces.military(rome)[1])


@tries("rome_consul")
def choose_consulship(mind: Mind, usual: Action) -> Trials:
    if any(map(mind.owns, mind.question.choices)):
        yield from map(ChooseSenator, mind.question.choices)


@tries("appoint_dictator", "master_of_horse")
def appoint(mind: Mind, usual: Action) -> Trials:
    """Its own two best, whoever the other consul has named, Rome's best general, or nobody."""
    rome, merits = mind.rome, offices.Merits(mind.rome)
    ranked = merits.ranked(offices.unencumbered(rome), mind.seat, 7)
    put = [name for name in board.sitting(rome).named.values() if name]
    ours = [senator.id for senator in ranked if senator.faction == mind.seat]
    ablest = board.ids(sorted(ranked, key=lambda senator: -senator.military))
    yield from map(ChooseSenator, (*ours[:2], *put[:1], *ablest[: len(merits.wars) > 1]))
    yield Pass()


@tries("vote")
def turn_the_vote(mind: Mind, usual: Action) -> Trials:
    """Only a ballot that could change the result is tried."""
    measure = board.sitting(mind.rome).floor
    if not (measure and isinstance(usual, Vote) and isinstance(measure.parts[0], _CONTESTED)):
        return
    end = likely_end(Opinions(mind.rome, measure.by), measure)
    passing, votes = end > 0, board.votes(mind.rome, mind.faction)
    side: Side = "against" if passing else "for"
    lacking = (end if passing else 1 - end) - 2 * votes * (usual.side != side)
    ours = any(map(mind.owns, named(measure.parts))) and not isinstance(measure.parts[0], Prosecute)
    if passing and (ours or measure.by == mind.seat) and not usual.buy:
        return
    if usual.buy or usual.veto:
        yield Vote(usual.side)
    elif lacking <= _means(mind):
        yield Vote(side, buy=voting.spread(mind, lacking))
    elif passing:
        vetoes = map(Veto, voting.tribunes(mind, VITAL))
        for veto in islice(filter(mind.may, vetoes), 1):
            yield Vote("against", veto=veto, veto_when="if_alive")


@tries("vote", "last_call")
def draw_dagger(mind: Mind, usual: Action) -> Trials:
    """At the Senate's last business, against the leading faction, with a card or a lost game."""
    rome, measure = mind.rome, board.sitting(mind.rome).floor
    if measure and not isinstance(measure.parts[0], Deploy):
        return
    leads, cards = standing.leads(rome), mind.spare_cards().count("assassin")
    desperate = years_left(rome) < 2 and leads[mind.seat] < -10
    ahead = max(leads, key=leads.__getitem__)
    target = max(board.present(rome, ahead), key=lambda s: s.influence, default=None)
    assassin = intrigue.expendable(mind)
    if not (target and assassin and target.influence >= 15 and (cards or desperate)):
        return
    attempt = Assassinate(assassin.id, target.id, cards)
    yield structs.replace(usual, assassinate=attempt) if isinstance(usual, Vote) else attempt
