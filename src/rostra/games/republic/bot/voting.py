"""Ballots and consents: the side, bought votes, the veto and the appeal."""

from typing import Final

from msgspec import structs

from rostra.games.republic import board, odds
from rostra.games.republic.actions import Appeal, ChooseSenators, Side, Veto, Vote
from rostra.games.republic.advanced import pontifex
from rostra.games.republic.bot.intrigue import assassination
from rostra.games.republic.bot.mind import Mind, Wishes, answers
from rostra.games.republic.bot.opinions import VITAL, Opinions
from rostra.games.republic.bot.tally import likely_end
from rostra.games.republic.counsel import standing
from rostra.games.republic.proposals import Prosecute
from rostra.games.republic.session import Measure

_WORTH_BUYING: Final = 5
_WORTH_A_TRIBUNE: Final = 6
_WORTH_A_FREE_VETO: Final = 4


def _floor(mind: Mind) -> Measure:
    measure = board.sitting(mind.rome).floor
    assert measure
    return measure


@answers("vote")
def vote(mind: Mind) -> Wishes:
    measure = _floor(mind)
    opinions = Opinions(mind.rome, measure.by)
    stake = opinions.of(mind.seat, measure.parts)
    stake = max(stake, 1) if measure.by == mind.seat else stake
    side: Side = "for" if stake > 0 else "against"
    if mind.faction != mind.seat:
        yield Vote(side)
        return
    end = likely_end(opinions, measure)
    behind = 1 - end if stake > 0 else end
    if abs(stake) >= VITAL:
        behind += _purses_against(opinions, measure, stake)
    ballot = Vote(side, buy=_bought(mind, abs(stake), behind))
    losing = behind > sum(ballot.buy.values())
    if losing and stake < 0:
        for using in tribunes(mind, -stake):
            if mind.may(Veto(using)):
                yield Vote(side, veto=Veto(using), veto_when="if_alive")
        ballot = structs.replace(ballot, appeal=_appeal(mind, measure))
    if attempt := assassination(mind, measure, losing=losing):
        yield structs.replace(ballot, assassinate=attempt)
    yield ballot
    yield Vote(side)


def _purses_against(opinions: Opinions, measure: Measure, stake: float) -> int:
    """What the other side can still spend."""
    uncalled = [faction for faction in measure.order if faction not in measure.called]
    opposed = [f for f in uncalled if opinions.of(f, measure.parts) * stake < 0]
    return sum(s.talents for faction in opposed for s in board.present(opinions.rome, faction))


def _bought(mind: Mind, stake: float, behind: int) -> dict[str, int]:
    """Enough to turn the vote, if that is worth it. With the game at stake, all it can."""
    means = sum(senator.talents for senator in mind.here)
    if stake >= VITAL:
        return spread(mind, behind)
    worthwhile = stake >= _WORTH_BUYING and 0 < behind <= min(means, stake)
    worthwhile = worthwhile and behind < standing.free_to_spend(mind.rome, mind.seat)
    return spread(mind, behind + 1) if worthwhile else {}


def spread(mind: Mind, votes: int) -> dict[str, int]:
    """Who pays for so many votes, as far as the purses go."""
    bought = {}
    for senator in mind.here:
        if votes > 0 and senator.talents:
            bought[senator.id] = min(senator.talents, votes)
            votes -= senator.talents
    return bought


def tribunes(mind: Mind, harm: float) -> list[str]:
    """A statesman's veto costs nothing, so it comes before a card."""
    free = [pontifex.VETO, *board.ids(board.members(mind.rome, mind.faction))]
    free = free if harm >= _WORTH_A_FREE_VETO else []
    return free + ["tribune"] * (harm >= _WORTH_A_TRIBUNE and "tribune" in mind.spare_cards())


def _appeal(mind: Mind, measure: Measure) -> Appeal | None:
    """A man who faces death has nothing to lose. One who faces less must not risk the mob."""
    charge = measure.parts[0]
    if not isinstance(charge, Prosecute) or not mind.owns(charge.accused) or measure.appealed:
        return None
    chances = odds.appeal_odds(mind.rome, mind.rome.senators[charge.accused].popularity)
    lynched = sum(chance for row, chance in chances.items() if row.appeal_result == "killed")
    helped = sum(chance * row.appeal_votes for row, chance in chances.items()) > 0
    return Appeal() if charge.major or (helped and not lynched) else None


@answers("consent")
def consent(mind: Mind) -> Wishes:
    """A senator lends his name to what his faction has little against."""
    measure = _floor(mind)
    willing = Opinions(mind.rome, measure.by).of(mind.seat, measure.parts) > -1
    ours = [
        name for name in mind.question.choices if mind.rome.senators[name].faction == mind.faction
    ]
    yield ChooseSenators(tuple(ours) if willing else ())
