"""What must hold between any two turns, and what a reader may not know."""

from collections import Counter
from random import Random

from rostra.engine.reading import Reading
from rostra.games.imperium.choices import improvise
from rostra.games.imperium.economy import points_needed
from rostra.games.imperium.elections import MOST_OFFICES, electable
from rostra.games.imperium.language import parsed, read
from rostra.games.imperium.pieces import find_agent, find_piece
from rostra.games.imperium.popularity import LEAST_POPULAR, MOST_POPULAR
from rostra.games.imperium.realms import (
    STRANGERS,
    is_living,
    living_playable,
    region_counts,
    republic_stands,
)
from rostra.games.imperium.state import Position, State
from rostra.games.imperium.tables import (
    FACTIONS,
    FULL_STRENGTH,
    HOUSES,
    MOST_ARMIES,
    MOST_FLEETS,
    OFFICES,
)
from rostra.games.imperium.treasury import moves_per_domain
from rostra.games.imperium.withdrawal import trespassers


def check(state: State) -> None:
    position = state.position
    _check_realms(position)
    _check_pieces(position)
    _check_marks(position)
    _check_relations(position)
    _check_romans(position)
    _check_orders(state)


def scramble(state: State, reader: str | None, rng: Random) -> None:
    """I1.8: sealed lists are secret, and so is what was refused (I3.4)."""

    def invent(seat: str) -> Reading:
        lines = [*map(str, improvise(state.position, seat, rng)), f"sail F1 to {rng.randrange(9)}"]
        return read(state.position, seat, "\n".join(rng.sample(lines, rng.randint(0, len(lines)))))

    state.book.scramble(reader, invent)


def _check_realms(position: Position) -> None:
    """I2.3, I9.9, I9.11, I10.3"""
    regions, counts = position.regions, region_counts(position)
    assert regions.keys() == set(position.geography.regions), "the regions are not the map's"
    assert counts.keys() <= position.factions.keys() <= FACTIONS.keys(), "a faction is unknown"
    for name, faction in position.factions.items():
        assert faction.eliminated == (name not in counts), f"{name} must live by its regions"
        assert faction.treasury % 100 == 0, f"{name} has an odd sum"
        assert not faction.capital or regions[faction.capital].owner == name, f"{name}'s capital"
        if faction.eliminated:
            remains = faction.marks or faction.relations or faction.shaken or faction.failed_orders
            assert not remains, f"something of {name} outlives it"
    for name, region in regions.items():
        if project := region.project:
            assert region.owner and project.type != region.development, f"the project in {name}"
            assert 0 <= project.points < points_needed(region), f"the points in {name}"


def _check_pieces(position: Position) -> None:
    """I2.7, I2.8, I7.2, I8.5"""
    factions, regions = position.factions, position.regions
    forces = position.armies + position.fleets
    names = {(force.faction, force.id) for force in forces}
    assert len(names) == len(forces), "two pieces share a number"
    for force in forces:
        owner = factions[force.faction]
        unused = owner.next_fleet if force.is_fleet else owner.next_army
        assert not owner.eliminated and force.number < unused, f"{force} cannot exist"
        assert 1 <= force.strength <= FULL_STRENGTH, f"{force} has an impossible strength"
    aboard = [(army.faction, army.at) for army in position.armies if army.at not in regions]
    fleets = {(fleet.faction, fleet.id) for fleet in position.fleets}
    assert fleets.issuperset(aboard), "an army is aboard nothing"
    assert len(set(aboard)) == len(aboard), "a fleet carries two armies"
    assert not trespassers(position), "an army is in a region that is not friendly"
    garrisons = Counter([army.at for army in position.armies if army.at in regions])
    assert max(garrisons.values(), default=0) <= MOST_ARMIES, "a region holds too many armies"
    squadrons = Counter([(fleet.faction, fleet.at) for fleet in position.fleets])
    assert max(squadrons.values(), default=0) <= MOST_FLEETS, "a sea holds too many fleets"
    assert {sea for _owner, sea in squadrons} <= set(position.geography.seas), "a fleet is ashore"
    agents = position.agents
    assert len({(a.faction, a.type) for a in agents}) == len(agents), "two agents share a type"
    for agent in agents:
        assert agent.at in regions and not factions[agent.faction].eliminated, f"{agent} is lost"


def _check_marks(position: Position) -> None:
    """I5.4: no mark outlives what it names."""
    for name, faction in position.factions.items():
        for subject, value in faction.marks.items():
            assert value in (-1, 1), f"{name} has a mark of {value}"
            named: object
            match subject.split(" ", 2):
                case ["recruit" | "incite", *_rest]:
                    named = True
                case ["kill", other, "leader"]:
                    named = is_living(position, other)
                case ["kill", other, agent]:
                    named = find_agent(position, other, agent)
                case _:
                    named = find_piece(position, name, subject)
            assert named, f"{name}'s mark {subject} names nothing"


def _check_relations(position: Position) -> None:
    """I6.1, I11.4"""
    factions, turn = position.factions, position.turn
    for name, faction in factions.items():
        for other, between in faction.relations.items():
            assert factions[other].relations.get(name) == between, f"{name} and {other} disagree"
            if name < other:
                truce, gift = between.ceasefire_until, between.gift_until
                assert between != STRANGERS, "an empty relation is kept"
                assert (truce is not None) == (between.stance == "ceasefire"), "an endless truce"
                assert (truce or turn) >= turn <= (gift or turn), "a treaty outlives its term"
                assert not between.trade or between.stance in ("neutral", "alliance"), "war trade"
    for offer in position.offers:
        assert is_living(position, offer.maker) and is_living(position, offer.to), f"{offer}"


def _check_romans(position: Position) -> None:
    """I12.1, I12.5, I12.11, I12.13"""
    loyal = electable(position) if republic_stands(position) else []
    assert position.offices.keys() == OFFICES.keys(), "the offices are wrong"
    for holder, held in Counter(filter(None, position.offices.values())).items():
        assert holder in loyal and held <= MOST_OFFICES, f"{holder} cannot hold its offices"
    for name, faction in position.factions.items():
        assert (faction.house is not None) == (name in HOUSES), f"whether {name} is a house"
        if house := faction.house:
            for popularity in (house.patricians, house.plebeians):
                assert LEAST_POPULAR <= popularity <= MOST_POPULAR, f"{name}'s popularity"
            assert name in loyal or not house.assignment, f"{name} cannot have an assignment"


def _check_orders(state: State) -> None:
    """I3.2, I9.11"""
    position, book = state.position, state.book
    playing = {seat for seat, desk in book.desks.items() if desk.playing}
    assert playing == set(living_playable(position)), "the seats in play are not the living"
    book.check()
    for seat in playing:
        if lines := book.orders_of(seat):
            domains = [o.domain for o in parsed(position, lines) if o.domain != "declaration"]
            most = max(map(domains.count, domains), default=0)
            assert most <= moves_per_domain(position, seat), f"{seat} has too many moves"
