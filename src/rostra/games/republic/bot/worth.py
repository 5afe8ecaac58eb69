"""What senators and cards are worth to a faction, in talents."""

from typing import Final

from rostra.games.republic.counsel.home import concession_worth
from rostra.games.republic.state import Senator
from rostra.games.republic.tables import CONCESSIONS, LAWS, STATESMEN

_INTRIGUE: Final = {
    "tribune": 7,
    "seduction": 8,
    "blackmail": 8,
    "influence_peddling": 6,
    "assassin": 4,
    "secret_bodyguard": 4,
    "cleopatra": 10,
}
_ANY_CARD: Final = 3


def senator_worth(senator: Senator) -> int:
    income = senator.knights + sum(map(concession_worth, senator.concessions))
    gifts = senator.military + senator.oratory
    return 5 + 2 * senator.influence + gifts + 3 * income + senator.talents


def card_worth(card: str) -> int:
    if card in STATESMEN:
        man = STATESMEN[card]
        return 5 + 2 * man.influence + man.military + man.oratory
    if card in CONCESSIONS:
        return 4 * concession_worth(card)
    return 2 if card in LAWS else _INTRIGUE.get(card, _ANY_CARD)
