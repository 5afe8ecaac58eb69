"""Chapter 1: scenarios, decks and the first decisions."""

from collections.abc import Sequence
from typing import Final, TypeVar

from msgspec import Struct

from rostra.engine.fields import Number, OneOf
from rostra.engine.offers import Offers
from rostra.games.republic import armies, board, cards, senators
from rostra.games.republic.actions import Answer, Govern, NameLeader
from rostra.games.republic.first_edition.deck import lowest_senator
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import offer
from rostra.games.republic.options import Settings
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.rows import Era
from rostra.games.republic.seating import seat_factions
from rostra.games.republic.solitaire.setup import first_consul, name_neutrals
from rostra.games.republic.state import Faction, Private, Province, Rome, Senator, State, War
from rostra.games.republic.tables import (
    CONCESSIONS,
    ERAS,
    FACTION_CARDS,
    FAMILIES,
    INTRIGUE,
    SETS,
    TERM,
)

T = TypeVar("T")

_WEST: Final = (
    "sicilia",
    "illyricum",
    "sardinia_corsica",
    "hispania_citerior",
    "hispania_ulterior",
    "gallia_cisalpina",
)
_EAST: Final = ("gallia_narbonensis", "cilicia_cyprus", "macedonia", "africa", "asia")
_HAND: Final = 3
_PICKED: Final = 6


class Start(Struct, frozen=True):
    """R1.1, R1.4, R1.9"""

    families: int
    legions: int
    added: tuple[str, ...] = ()
    laws: tuple[str, ...] = ()
    provinces: tuple[tuple[tuple[str, ...], bool], ...] = ()
    """Groups to deal, each with whether it is developed."""


STARTS: Final[dict[Era, Start]] = {
    "early": Start(3, 4),
    "middle": Start(4, 6, tuple(CONCESSIONS), provinces=((_WEST, False),)),
    "late": Start(
        5,
        8,
        (*CONCESSIONS, "gaius_marius", "sulla"),
        ("calpurnian", "tradition_erodes", "military_reforms"),
        ((_WEST, True), (_EAST, False)),
    ),
}


def eras(settings: Settings) -> tuple[Era, ...]:
    """The eras whose sets make up the deck, one under the other."""
    named = [index for index, era in enumerate(ERAS) if era in settings.scenario]
    return ERAS[named[0] : named[-1] + 1] if named else ERAS[:1]


def empty_table(settings: Settings, seats: Sequence[str]) -> State:
    """R1.2"""
    rome = Rome(settings, {seat: Faction() for seat in seats}, era=eras(settings)[0])
    start = STARTS[rome.era]
    armies.move(rome.pool, rome.reserve, rome.pool.legions[: start.legions])
    rome.laws = list(start.laws)
    if rome.era == "early":
        rome.wars["punic_1"] = War("punic_1", "inactive")
    unused = [card for era in ERAS for card in SETS[era] if card not in (*rome.laws, *rome.wars)]
    return State(rome, {seat: Private(seat) for seat in seats}, unused=[*unused, "era_ends"])


@step
def deal(play: Play) -> None:
    rome = play.rome
    merged = rome.settings.scenario == "alternative"  # R1.15
    rome.sets = list(ERAS if merged else ERAS[: ERAS.index(rome.era) + 1])
    families = _shuffled(play, [card.id for card in FAMILIES.values() if card.deck in rome.sets])
    for faction in rome.factions:
        dealt = [families.pop() for _ in range(STARTS[rome.era].families)]
        for family in dealt:
            senators.enter(rome, family, faction)
        play.log("families-dealt", "R1.3", faction=faction, senators=dealt)
    if rome.solitaire:
        name_neutrals(play, families)
    own = [card for era in (ERAS if merged else [rome.era]) for card in SETS[era]]
    stock = [card for card in own if card not in FAMILIES and card not in rome.wars] + families
    if rome.era != "early":  # R1.4
        older = [card for era in rome.sets[:-1] for card in SETS[era] if card in INTRIGUE]
        stock += [*STARTS[rome.era].added, *play.referee.deal(older, _PICKED)]
    _build_deck(play, _deal_hands(play, stock))
    hands = [card for private in play.state.private.values() for card in private.hand]
    for card in (*rome.senators, *hands, *(card for card, _era in play.state.deck)):
        play.state.unused.remove(card)
    seat_factions(play)
    consul = first_consul(play) or lowest_senator(rome)
    consul = consul or play.pick("consul", list(rome.senators.values()))
    consul.prior_consul = True
    senators.take_office(play, consul, "rome_consul", "R1.7")
    order = board.table_order(rome)
    play.then(*(Question("leader", [faction]) for faction in order), deal_provinces())
    play.then(*(Question("play_cards", [faction]) for faction in order))


def _shuffled(play: Play, things: Sequence[T]) -> list[T]:
    return play.referee.deal(things, len(things))


def _deal_hands(play: Play, stock: list[str]) -> list[str]:
    """R1.5: returns what is left of the stock, shuffled."""
    stock, aside = _shuffled(play, stock), []
    while short := [name for name, faction in play.rome.factions.items() if faction.cards < _HAND]:
        for faction in short:
            card = stock.pop()
            if card in FACTION_CARDS:
                cards.give(play, faction, card)
            else:
                aside.append(card)
    hands = {seat: {"cards": list(private.hand)} for seat, private in play.state.private.items()}
    play.log("hands-dealt", "R1.5", private=hands, aside=aside)
    return _shuffled(play, stock + aside)


def _build_deck(play: Play, stock: list[str]) -> None:
    """R1.6, R1.13, R1.15"""
    rome = play.rome
    first, *later = eras(rome.settings)
    parts = {first: stock} | {era: _shuffled(play, SETS[era]) for era in later}
    if not rome.settings.first_edition:  # R12.11
        _add_end_packet(play, parts)
    play.state.deck = [(card, era) for era, part in parts.items() for card in part]
    rome.deck = len(play.state.deck)


def _add_end_packet(play: Play, parts: dict[Era, list[str]]) -> None:
    rome, last = play.rome, list(parts)[-1]
    foreign: list[str]
    if rome.settings.scenario == "alternative":
        size, foreign = 12, []
    elif last == "late":
        size, foreign = 10, []
    else:
        size, foreign = _PICKED, play.referee.deal(SETS[ERAS[ERAS.index(last) + 1]], _PICKED)
    packet = _shuffled(play, [*parts[last][-size:], *foreign, "era_ends"])
    parts[last][-size:] = packet
    rome.packet = len(packet)


@step
def deal_provinces(play: Play) -> None:
    """R1.9"""
    rome = play.rome
    order = board.table_order(rome)
    dealt: dict[str, list[str]] = {faction: [] for faction in order}
    for group, developed in STARTS[rome.era].provinces:
        rome.provinces |= {name: Province(id=name, developed=developed) for name in group}
        takers = play.dice_off(order)[:-1] if len(group) < len(order) else order
        for faction, province in zip(takers, _shuffled(play, group), strict=False):
            dealt[faction].append(province)
    for faction, names in dealt.items():
        play.then(*(Question("first_governor", [faction], province=name) for name in sorted(names)))


class FirstLeader(Decision[NameLeader], kind="leader", rule="R1.8"):
    def offers(self) -> Offers:
        return [offer(NameLeader, senator=OneOf(board.ids(board.members(self.rome, self.faction))))]

    def default(self) -> Answer:
        return NameLeader(max(board.members(self.rome, self.faction), key=lambda s: s.influence).id)

    def apply(self, play: Play, action: NameLeader) -> None:
        senators.name_leader(play, self.faction, action.senator, self.rule)


class FirstGovernor(Decision[Govern], kind="first_governor", rule="R1.10"):
    def _eligible(self) -> list[Senator]:
        return [senator for senator in board.present(self.rome, self.faction) if not senator.office]

    def offers(self) -> Offers:
        return [offer(Govern, senator=OneOf(board.ids(self._eligible())), term=Number(1, TERM))]

    def default(self) -> Answer:
        return Govern(min(reversed(self._eligible()), key=lambda senator: senator.influence).id)

    def apply(self, play: Play, action: Govern) -> None:
        province = self.rome.provinces[self.question.province]
        province.governor, province.term = action.senator, action.term
        self.rome.senators[action.senator].place = "province"
        play.log(
            "governor", self.rule, senator=action.senator, province=province.id, term=action.term
        )
