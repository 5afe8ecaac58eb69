"""Whole matches of random orders: the report leaves nothing out, and the record verifies."""

import msgspec
import pytest

from rostra.bots.bot import awaited_bot, bot_move
from rostra.engine.dice import KeyedDice
from rostra.engine.record import Record, read_record
from rostra.engine.verify import verify
from rostra.games.imperium import GAME
from tests.imperium.table import Table


class WatchedDice(KeyedDice):
    def __init__(self, secret):
        super().__init__(secret)
        self.rolled = []

    def roll(self, period, label, sides):
        self.rolled.append(super().roll(period, label, sides))
        return self.rolled[-1]


@pytest.fixture(scope="module")
def played():
    """A table, and for each turn the lists, the entry that resolved it and the position after."""
    table = Table.new(
        others="bot:random", preset="short", starting_treasury=20_000, orders="sealed"
    )
    match, turns = table.match, []
    match.dice = WatchedDice(match.terms.secret)
    while not match.outcome():
        while seat := awaited_bot(match):
            table.play(seat, bot_move(match, seat))
        lists = {seat: match.state.book.orders_of(seat) for seat in match.terms.seats}
        turns.append((lists, table.resolve(), table.view().position))
        GAME.check(match.state)
    return table, turns


class Ledger:
    """What a reader of the log alone knows."""

    def __init__(self, position):
        self.owners, self.developments, self.capitals, self.money, self.favour, self.pieces = facts(
            position
        )

    def facts(self):
        return self.owners, self.developments, self.capitals, self.money, self.favour, self.pieces

    def read(self, event):
        told, pieces = event.values, self.pieces
        faction = told.get("faction")
        piece = (faction, told.get("piece"))
        match event.kind:
            case "conquered":
                self.owners[told["region"]] = faction
            case "rebellion":
                self.owners[told["region"]] = None
            case "region-given":
                self.owners[told["region"]] = told["other"]
            case "developed":
                self.developments[told["region"]] = told["development"]
            case "capital":
                self.capitals[faction] = told["region"]
            case "capital-lost":
                self.capitals[faction] = None
            case "treasury":
                assert told["cause"]
                self.money[faction] += told["change"]
            case "popularity":
                assert told["cause"]
                self.favour[faction] = (told["patricians"], told["plebeians"])
            case "recruited":
                pieces[piece] = [told["at"], told.get("strength")]
            case "moved" | "withdrew":
                pieces[piece][0] = told["aboard"] or told["end"]
            case "mishap":
                pieces[piece][1] = told["after"]
            case "replenished":
                pieces[piece][1] += 1
            case "battle-round":
                pieces[piece][1] = told["after"][0]
                if told["defender"]:
                    pieces[told["other"], told["defender"]][1] = told["after"][1]
            case "piece-given":
                pieces[told["other"], told["becomes"]] = pieces.pop(piece)
            case "destroyed":
                del pieces[piece]


def facts(position):
    factions = position.factions.items()
    pieces = {(f.faction, f.id): [f.at, f.strength] for f in position.armies + position.fleets}
    return (
        {name: region.owner for name, region in position.regions.items()},
        {name: region.development for name, region in position.regions.items()},
        {name: faction.capital for name, faction in factions},
        {name: faction.treasury for name, faction in factions},
        {name: (f.house.patricians, f.house.plebeians) for name, f in factions if f.house},
        pieces | {(agent.faction, agent.type): [agent.at, None] for agent in position.agents},
    )


@pytest.mark.rule("I1.9")
def test_the_public_events_of_each_turn_add_up_to_the_new_position(played):
    table, turns = played
    ledger = Ledger(Table.new(starting_treasury=20_000).view().position)
    for _lists, entry, position in turns:
        for event in entry.events:
            assert (event.audience, event.private) == (None, None)
            ledger.read(event)
        assert ledger.facts() == facts(position)
    rare = {"conquered", "capital-lost", "piece-given", "region-given", "withdrew", "popularity"}
    assert rare <= {event.kind for event in table.events()}


@pytest.mark.rule("I1.9")
def test_every_order_is_reported_with_its_outcome_and_if_void_its_reason(played):
    for lists, entry, _position in played[1]:
        orders = [event.values for event in entry.events if event.kind == "order"]
        assert sorted((o["faction"], o["index"], o["text"]) for o in orders) == sorted(
            (seat, index, line) for seat in lists for index, line in enumerate(lists[seat])
        )
        assert all((o["outcome"] == "void") == bool(o["reason"]) for o in orders)


@pytest.mark.rule("I1.9")
def test_every_die_is_reported_in_order_with_its_modifiers_and_its_total(played):
    table, turns = played
    events = [event for _lists, entry, _position in turns for event in entry.events]
    assert [roll.value for event in events for roll in event.rolls] == table.match.dice.rolled
    for event in events:
        if event.rolls and event.kind != "initiative":
            (roll,) = event.rolls
            total = event.values.get("total", event.values.get("number"))
            assert roll.value + sum(modifier.value for modifier in event.modifiers) == total


def record_of(table):
    return Record(terms=table.match.terms, snapshot=table.match.snapshot(), log=table.log).encode()


def test_the_record_of_a_whole_match_verifies(played):
    table, turns = played
    verdict = verify(GAME, read_record(record_of(table)))
    assert (verdict.mismatches, verdict.replayed, verdict.skipped) == ([], len(turns), 0)


def test_a_record_with_a_changed_order_does_not_verify():
    table = Table.new()
    table.lodge("Gaul", "develop Aeduia as economic")
    table.resolve()
    record = msgspec.json.decode(record_of(table))
    record["log"][1]["action"]["text"] = "develop Aeduia as military"
    assert verify(GAME, read_record(msgspec.json.encode(record))).mismatches
