"""How a vote is likely to go."""

from rostra.games.republic import board
from rostra.games.republic.bot.opinions import Opinions
from rostra.games.republic.proposals import Parts, Prosecute
from rostra.games.republic.remote.performance import open_clauses
from rostra.games.republic.session import Measure
from rostra.games.republic.terms import Pledge


def _unbought(opinions: Opinions, parts: Parts, factions: list[str]) -> int:
    """The ayes less the noes of these factions. A proposer stands by his measure."""
    return sum(
        board.votes(opinions.rome, faction) * (1 if favours(opinions, faction, parts) else -1)
        for faction in factions
    )


def favours(opinions: Opinions, faction: str, parts: Parts) -> bool:
    for _agreement, clause in open_clauses(opinions.rome):
        term = clause.term
        if isinstance(term, Pledge) and (term.by, term.pattern.exactly) == (faction, parts):
            return term.side == "for"
    return faction == opinions.proposer or opinions.of(faction, parts) > 0


def majority(opinions: Opinions, parts: Parts) -> int:
    """For a measure not yet put. It passes above 0."""
    votes, first = _unbought(opinions, parts, board.playing(opinions.rome)), parts[0]
    if isinstance(first, Prosecute):
        accused = opinions.man(first.accused)
        purses = sum(s.talents for s in board.present(opinions.rome, accused.faction))
        return (
            votes
            - accused.influence
            - min(purses, round(-opinions.of(accused.faction or "", parts)))
        )
    return votes


def likely_end(opinions: Opinions, measure: Measure) -> int:
    """For the measure on the floor."""
    uncalled = [faction for faction in measure.order if faction not in measure.called]
    return measure.ayes - measure.noes + _unbought(opinions, measure.parts, uncalled)
