"""Who is in and who is out: each condition of a senator against each thing that names one."""

import pytest

from rostra.games.republic import board
from rostra.games.republic.actions import (
    Assassinate,
    Vote,
)
from rostra.games.republic.proposals import (
    ConsulForLife,
    GrantConcession,
    LandBill,
    Nominate,
    NominateConsuls,
    NominateGovernor,
    Prosecute,
    RaiseForces,
    Repeal,
)
from rostra.games.republic.state import Revolt
from tests.republic.senate.sitting import (
    chair,
    count,
    put,
)
from tests.republic.table import Table

CONDITIONS = {
    "present": lambda table: table,
    "governor": lambda table: table.province("asia", "junius"),
    "proconsul": lambda table: table.force("gallic_1", "junius", 4),
    "captive": lambda table: table.set("junius", place="captive", captor="gallic_1"),
    "rebel": lambda table: rebel(table),
    "unaligned": lambda table: table.set("junius", faction=None),
    "dead": lambda table: table.rome.curia.append(table.rome.senators.pop("junius").id),
}
ACTIONS = {
    "consul": ("consuls", "laurel", NominateConsuls("junius", "furius")),
    "dictator": ("censor", "laurel", Nominate("dictator", "junius")),
    "censor": ("censor", "laurel", Nominate("censor", "junius")),
    "accused": ("prosecutions", "laurel", Prosecute("junius", "major", ("furius",))),
    "prosecutor": ("prosecutions", "laurel", Prosecute("furius", "major", ("junius",))),
    "governor": ("business", "laurel", NominateGovernor("sicilia", "junius")),
    "concession": ("business", "laurel", GrantConcession("mining", "junius")),
    "sponsor": ("business", "laurel", LandBill(1, "junius", "fabius")),
    "repealer": ("business", "laurel", Repeal(2, "junius")),
    "for life": ("business", "laurel", ConsulForLife("junius")),
    "assassin": ("business", "anchor", Assassinate("junius", "furius")),
    "target": ("business", "eagle", Assassinate("furius", "junius")),
}


def rebel(table):
    table.set("junius", rebel=True, place="war").war("civil_war")
    table.rome.revolt = Revolt(rebel="junius")


def with_junius(condition):
    table = Table().war("gallic_1").war("punic_1").province("sicilia", "aurelius")
    table.add("junius", "anchor", influence=21, popularity=3, major=True, knights=1, talents=5)
    table.set("furius", major=True).set("fabius", office="censor")
    table.rome.concessions, table.rome.land_bills = ["mining"], [2]
    CONDITIONS[condition](table)
    return table


@pytest.mark.rule("R6.1", "R0.7", "R6.76", "R6.110")
@pytest.mark.parametrize("condition", CONDITIONS)
def test_who_can_be_named(condition):
    allowed = {
        what
        for what, (step, seat, action) in ACTIONS.items()
        if not with_junius(condition).senate(step).refusal(seat, action)
    }
    assert allowed == {"present": set(ACTIONS), "unaligned": {"governor"}}.get(condition, set())


@pytest.mark.rule("R6.1", "R0.11", "R0.8")
@pytest.mark.parametrize("condition", CONDITIONS)
def test_who_votes_and_ranks(condition):
    table = with_junius(condition).set("fabius", office=None).senate("business", None, None)
    here = condition == "present"
    assert chair(table) == ("junius" if here else "cornelius")
    assert board.votes(table.match.view(None).rome, "anchor") == 8 + 3 * here
    put(table, RaiseForces(1))
    assert (table.refusal("anchor", Vote("for", buy={"junius": 1})) is None) == here
    assert count(table.vote("for")) == (20 + 3 * here, 0)


@pytest.mark.rule("R6.117")
@pytest.mark.parametrize("condition", CONDITIONS)
def test_whom_a_punishment_can_reach(condition):
    table = with_junius(condition).set("furius", popularity=1).roll("assassination", 1)
    table.add("papirius", "eagle").add("acilius", "eagle").chits("junius").senate()
    table.act("anchor", Assassinate("julius", "furius"))
    assert table.dead == ["julius"] + ["junius"] * (condition == "present")
