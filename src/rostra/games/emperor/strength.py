"""E5: the parties to a dispute, their strengths term by term, and who wins."""

from collections.abc import Sequence

from msgspec import Struct

from rostra.games.emperor.conditions import ATTACKERS, DEFENDERS, conditions
from rostra.games.emperor.judging import origins
from rostra.games.emperor.state import Accepted, Position
from rostra.games.emperor.tables import BEATS, FAVOURED, TERMS


class Party(Struct, frozen=True):
    seat: str
    army: str
    origin: int | None
    """None for the defender."""
    terms: dict[str, int]
    total: int


class Dispute(Struct, frozen=True):
    territory: int
    parties: list[Party]
    """The defender, if there is one, and then the attackers in order of priority."""

    @property
    def winner(self) -> Party:
        """E5.13: the first of the strongest."""
        return max(self.parties, key=lambda party: party.total)

    @property
    def is_battle(self) -> bool:
        """E5.2"""
        return len(self.parties) > 1

    def party(self, seat: str) -> Party:
        return next(party for party in self.parties if party.seat == seat)


def dispute(position: Position, territory: int, claims: Sequence[Accepted]) -> Dispute:
    """As it would be settled on the map as it stands."""
    owner = position.owners.get(territory)
    seats = [claim.seat for claim in claims] + ([owner] if owner else [])
    armies = {position.players[seat].army or "" for seat in seats}
    parties = [_party(position, owner, territory, None, armies)] if owner else []
    for claim in claims:
        named = [claim.origin] if claim.origin else []
        bases = named or origins(position, claim.seat, territory, by_sea=False)
        tries = (_party(position, claim.seat, territory, base, armies) for base in bases)
        parties.append(max(tries, key=lambda party: party.total))  # E4.3
    return Dispute(territory, parties)


def claims_on(position: Position, territory: int) -> list[Accepted]:
    return [c for c in position.accepted if c.territory == territory and c.kind != "home"]


def _party(
    position: Position, seat: str, territory: int, origin: int | None, armies: set[str]
) -> Party:
    board, player, now = position.board, position.players[seat], conditions(position)
    army, defends, own = player.army or "", origin is None, board[origin or territory]
    if "reversed_cycle" in now.effects:
        has_prey = any(BEATS[other] == army for other in armies)
    else:
        has_prey = BEATS[army] in armies
    groups = (army, own.terrain, DEFENDERS if defends else ATTACKERS)
    values = (
        5,
        len(origins(position, seat, territory, by_sea=False)),
        int(defends),
        int(own.terrain == ("mountains" if defends else "plains")),
        int(board[territory].terrain == FAVOURED[army]),
        3 * (own.number == player.home),
        int(_is_surrounded(position, seat, own.number)),
        2 * has_prey,
        sum(bonus.amount for bonus in now.bonuses if bonus.to in groups),
    )
    terms = dict(zip(TERMS, values, strict=True)) | dict.fromkeys(now.terms_off, 0)
    return Party(seat, army, origin, terms, sum(terms.values()))


def _is_surrounded(position: Position, seat: str, territory: int) -> bool:
    """E5.10: wholly by the seat's own land, or wholly by other players'."""
    near = position.board[territory].touches
    ring = {position.owners.get(n) for n in near if not position.is_frozen(n)}
    return bool(ring) and None not in ring and (ring == {seat} or seat not in ring)
