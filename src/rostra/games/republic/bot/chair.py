"""With the floor: nominations, charges and business. It puts what it expects to pass."""

from typing import Final

from rostra.games.republic import board, counsel
from rostra.games.republic.actions import ChooseSenator, Claim, Decide, Pass
from rostra.games.republic.bot.canvassing import canvass, on_offer
from rostra.games.republic.bot.mind import Mind, Wishes, answers
from rostra.games.republic.bot.opinions import Opinions, failures
from rostra.games.republic.bot.tally import majority
from rostra.games.republic.counsel import forces, home, offices, standing
from rostra.games.republic.proposals import ConsulForLife, Move, Parts, Prosecute, Together

_NOBODY: Final = ""
_WEIGHED: Final = 8
_PATIENCE: Final = 2
"""After this many failures it gives up what is optional."""


def as_action(parts: Parts) -> Move:
    return Together(parts) if parts[1:] else parts[0]


def _advice(mind: Mind) -> list[Parts]:
    advisers = counsel.for_view(mind.view)
    return advisers.measures(_WEIGHED) if advisers else []


@answers("consuls", "censor", "governors")
def nominate(mind: Mind) -> Wishes:
    """Its own favourites if they can win, and else men whom an outsider would pick."""
    opinions, advice = Opinions(mind.rome, mind.faction), _advice(mind)
    if mind.question.kind == "consuls":
        yield from map(as_action, on_offer(mind))
        sure = next((parts for parts in advice if majority(opinions, parts) > 0), None)
        yield from canvass(mind, opinions, advice[: advice.index(sure) if sure else None], sure)
    yield from (as_action(parts) for parts in advice if majority(opinions, parts) > 0)
    advice += counsel.Counsel(mind.rome, _NOBODY).measures(_WEIGHED)
    yield from map(as_action, sorted(advice, key=lambda parts: majority(opinions, parts) <= 0))


@answers("deciding_vote", "tribune")
def name_choice(mind: Mind) -> Wishes:
    yield from map(as_action, _advice(mind))


@answers("dictator", "prosecute")
def put_if_wanted(mind: Mind) -> Wishes:
    """A Censor who has failed once lets the matter drop."""
    opinions, senate = Opinions(mind.rome, mind.faction), board.sitting(mind.rome)
    wanted = 2.5 if senate.step == "prosecutions" else 0
    thwarted = senate.trials and not senate.results.get(max(senate.results, default=0))
    if failures(mind.rome) < _PATIENCE and not (thwarted or mind.rome.consul_for_life):
        for parts in _advice(mind):
            if opinions.of(mind.seat, parts) > wanted and majority(opinions, parts) > 0:
                yield as_action(parts)
    yield Pass()


@answers("business")
def do_business(mind: Mind) -> Wishes:
    """It insists only on what the wars need."""
    rome, opinions = mind.rome, Opinions(mind.rome, mind.faction)
    advisers = counsel.Counsel(rome, mind.seat)
    lost = sum(not isinstance(p[0], offices.Election | Prosecute) for p in advisers.senate.rejected)
    for choices in advisers.civil() if lost < _PATIENCE else ():
        yield from (as_action(parts) for parts in choices if _may_pass(opinions, parts))
    if not (rome.revolt and mind.owns(rome.revolt.rebel)):
        levies, sendings = forces.military(rome)
        yield from map(as_action, (*advisers.legal(levies)[: 1 + (lost < _PATIENCE)], *sendings))
    yield Pass()


def _may_pass(opinions: Opinions, parts: Parts) -> bool:
    """Counsel has already counted the votes and the purses for a Consul for Life."""
    return isinstance(parts[0], ConsulForLife) or majority(opinions, parts) > 0


@answers("last_call")
def use_tribune(mind: Mind) -> Wishes:
    """For the highest prize, or when the chair would adjourn and leave Rome in danger."""
    rome, senate = mind.rome, board.sitting(mind.rome)
    if senate.claims or senate.step not in ("business", "closing"):
        return
    tribunes = board.ids(board.members(rome, mind.faction))
    tribunes += ["tribune"] * ("tribune" in mind.spare_cards())
    using = next((name for name in tribunes if mind.may(Claim(name))), None)
    if not using:
        return
    wanted = home.consul_for_life(rome, mind.seat)
    if standing.peril(rome) >= 0.5 and not (rome.revolt and mind.owns(rome.revolt.rebel)):
        levies, sendings = forces.military(rome)
        wanted += sendings[:1] or levies[:1]
    yield from (Claim(using, parts) for parts in wanted)


@answers("rome_consul")
def choose_consulship(mind: Mind) -> Wishes:
    """The better general takes the field. Between equals, each wants the chair."""
    merits = offices.Merits(mind.rome)

    def fitness_for_rome(name: str) -> float:
        consul = mind.rome.senators[name]
        calming = consul.popularity * merits.unrest / 12
        return mind.owns(name) / 2 + calming - merits.generalship(consul) * bool(mind.rome.wars)

    yield ChooseSenator(max(mind.question.choices, key=fitness_for_rome))


@answers("appoint_dictator")
def appoint_dictator(mind: Mind) -> Wishes:
    """It seconds the other consul if it can bear his man, and else names one whom he can bear."""
    rome, opinions = mind.rome, Opinions(mind.rome, None)
    named = [name for f, name in board.sitting(rome).named.items() if name and f != mind.faction]
    liking = {
        s.id: [
            opinions.of(f, offices.dictatorship(s)) for f in (mind.seat, *mind.question.factions)
        ]
        for s in offices.unencumbered(rome)
    }
    fairest = sorted(liking, key=lambda name: -sum(liking[name][1:]))
    yield from (ChooseSenator(name) for name in (*named, *fairest) if liking.get(name, [0])[0] > 0)
    yield Pass()


@answers("master_of_horse")
def appoint_master(mind: Mind) -> Wishes:
    ranked = offices.Merits(mind.rome).ranked(offices.unencumbered(mind.rome), mind.seat, 3)
    yield from map(ChooseSenator, board.ids(ranked))


@answers("fine")
def fine(mind: Mind) -> Wishes:
    rivals = [s for s in board.present(mind.rome) if s.corrupt and not mind.owns(s.id)]
    yield from (ChooseSenator(s.id) for s in sorted(rivals, key=lambda s: -s.influence))


@answers("legate")
def stay_in_rome(mind: Mind) -> Wishes:
    yield Decide(True)


@answers("step_down", "quit")
def carry_on(mind: Mind) -> Wishes:
    yield Decide(False)
