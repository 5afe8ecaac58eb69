"""R0.9, R0.34: who sits where."""

from rostra.games.republic.play import Play


def seat_factions(play: Play) -> None:
    rome = play.rome
    if rome.settings.seating == "random" and not rome.solitaire:
        order = play.referee.deal(list(rome.factions), len(rome.factions))
        rome.factions = {faction: rome.factions[faction] for faction in order}
        play.log("seating-order", "R0.34", factions=order)
