"""R12.10 to R12.12: the first consul, and a deck that is played to its last card."""

from collections.abc import Sequence

from rostra.games.republic import board, senators
from rostra.games.republic.play import Play, step
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.tables import ERAS, FAMILIES


def lowest_senator(rome: Rome) -> Senator | None:
    """R12.10: the temporary Rome Consul."""
    return min(rome.senators.values(), key=board.by_id) if rome.settings.first_edition else None


def _note_if_empty(play: Play) -> None:
    rome = play.rome
    if rome.settings.first_edition and not rome.deck and not rome.last_turn:
        rome.last_turn = True
        play.log("last-card", "R12.11")


@step
def watch_for_last_card(play: Play) -> None:
    """R12.11"""
    _note_if_empty(play)


def _shuffle(play: Play) -> None:
    """R12.12: each era's part by itself. An older era's cards count with the present one."""
    state, now = play.state, ERAS.index(play.rome.era)
    parts = [
        [entry for entry in state.deck if max(now, ERAS.index(entry[1])) == era]
        for era in range(now, len(ERAS))
    ]
    state.deck = [entry for part in parts for entry in play.referee.deal(part, len(part))]
    play.rome.deck = len(state.deck)


def take_family(play: Play) -> str | None:
    """R12.12: for a faction that has no senator, and finds none in the Curia."""
    rome, deck = play.rome, play.state.deck
    if not rome.settings.first_edition:
        return None
    play.referee.reveal()
    for place, (card, _era) in enumerate(deck):
        if card in FAMILIES and not senators.statesmen_of(rome, card):
            del deck[place]
            _shuffle(play)
            play.log("family-from-deck", "R12.12", card=card)
            _note_if_empty(play)
            return card
    return None


def shuffle_in(play: Play, faction: str, hand: Sequence[str]) -> None:
    """R12.12: an eliminated faction's cards."""
    if hand:
        play.state.deck += [(card, play.rome.era) for card in hand]
        _shuffle(play)
        play.log("hand-shuffled-in", "R12.12", faction=faction)
