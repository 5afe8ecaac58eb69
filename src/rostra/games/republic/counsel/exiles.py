"""R12.6: whom to recall from exile."""

from rostra.games.republic import board
from rostra.games.republic.first_edition.recall import chance_to_win, home_of
from rostra.games.republic.proposals import Parts, RecallExile
from rostra.games.republic.state import Rome
from rostra.games.republic.tables import STATESMEN


def prospects(rome: Rome, exile: str) -> dict[str | None, float]:
    """Each faction's chance to have him afterwards, if all vote for his recall."""
    home = home_of(rome, exile)
    votes = {faction: board.votes(rome, faction) for faction in board.playing(rome)}
    backers = [faction for faction in votes if votes[faction] == max(votes.values())]
    leads = home and rome.factions[home].leader == STATESMEN[exile].family
    if leads or backers[1:] or backers == [home]:
        return {home: 1}
    chance = chance_to_win(rome, exile)
    return {home: 1 - chance, backers[0]: chance}


def recalls(rome: Rome, faction: str) -> list[Parts]:
    """Those whom no rival is likelier to gain."""

    def suits(exile: str) -> bool:
        chances = {f: chance for f, chance in prospects(rome, exile).items() if f}
        return chances.get(faction, 0) >= max(chances.values(), default=0)

    return [(RecallExile(exile),) for exile in rome.exiles if suits(exile)]
