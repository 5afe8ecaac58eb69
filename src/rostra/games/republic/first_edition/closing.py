"""R12.22, R12.25, R12.26: what the first edition does as the Senate closes."""

from rostra.games.republic import board
from rostra.games.republic.actions import MakePriest
from rostra.games.republic.advanced import pontifex
from rostra.games.republic.forum.phase import ravage_tax_farmers
from rostra.games.republic.play import Play


def wind_up(play: Play) -> None:
    if not play.rome.settings.first_edition:
        return
    _ordain(play)
    for senator in play.rome.senators.values():
        if senator.returned or senator.place == "rome":  # R12.25
            senator.corrupt = False
    ravage_tax_farmers(play)  # R12.22


def _ordain(play: Play) -> None:
    """R12.26"""
    rome, chief = play.rome, board.holder(play.rome, pontifex.OFFICE)
    if not chief or not chief.faction or "priest" in board.sitting(rome).used:
        return
    if laymen := [s for s in board.present(rome) if not s.priest and s is not chief]:
        humblest = min(laymen, key=lambda s: (s.faction != chief.faction, s.influence))
        pontifex.make_priest(play, chief.faction, MakePriest(humblest.id))
