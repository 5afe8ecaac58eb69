"""E5: the day's claims are settled together."""

import msgspec

from rostra.games.emperor.minutes import Minutes
from rostra.games.emperor.state import Position, Status
from rostra.games.emperor.strength import Dispute, claims_on, dispute


def settle(minutes: Minutes) -> None:
    position = minutes.position
    targets = sorted({each.territory for each in position.accepted if each.kind != "home"})
    disputes = [dispute(position, n, claims_on(position, n)) for n in targets]  # E5.1
    for each in disputes:
        _award(minutes, each)
    gains: dict[str, list[int]] = {seat: [] for seat in position.players}
    for player in position.players.values():
        player.last_gain = 0
    for priority, made in enumerate(position.accepted, 1):
        if position.owners.get(made.territory) == made.seat:
            gains[made.seat].append(made.territory)
            position.players[made.seat].last_gain = priority
    position.accepted = []
    for seat, player in position.players.items():
        if player.home and position.owners[player.home] != seat:
            _lose_home(minutes, seat, gains[seat])


def _award(minutes: Minutes, fought: Dispute) -> None:
    """E5.2, E5.14"""
    position, territory, winner = minutes.position, fought.territory, fought.winner.seat
    owner = position.owners.get(territory)
    position.transfer(territory, winner)
    if not fought.is_battle:
        minutes.record("annexed", "E5.2", befalls=(winner,), seat=winner, territory=territory)
        return
    if winner != owner and territory not in position.marks:
        position.marks.append(territory)
    minutes.record(
        "dispute",
        "E5.13",
        befalls=[party.seat for party in fought.parties],
        territory=territory,
        owner=owner,
        winner=winner,
        parties=msgspec.to_builtins(fought.parties),
    )


def _lose_home(minutes: Minutes, seat: str, gains: list[int]) -> None:
    """E5.15. Only with home protection lifted can other land remain without a gain."""
    if left := gains or minutes.position.territories_of(seat):
        home = minutes.position.players[seat].home = min(left)
        minutes.record("home-moved", "E5.15", befalls=(seat,), seat=seat, territory=home)
    else:
        remove(minutes.position, seat, "eliminated")
        minutes.record("eliminated", "E5.15", befalls=(seat,), seat=seat)


def remove(position: Position, seat: str, status: Status) -> None:
    """E1.8, E5.15, E9.3: the seat's land is free, and its orders and fleets are void."""
    player = position.players[seat]
    player.status, player.home = status, None
    for territory in player.territories:
        position.transfer(territory, None)
    position.marks = [number for number in position.marks if number in position.owners]
    position.accepted = [each for each in position.accepted if each.seat != seat]
    position.fleets = [fleet for fleet in position.fleets if fleet.seat != seat]
    if position.emperor == seat:
        position.emperor = position.crowned_for = None
