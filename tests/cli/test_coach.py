"""`suggest`, in each of the three manners of `rostra play`."""

from pathlib import Path

import pytest

from rostra.bots.coach import advise
from rostra.cli import coaching
from tests.cli.conftest import actions

NEW = {
    "caesar": ("caesar --bot pompey=random", "discard"),
    "Gaul": ("imperium --option preset=short --person Gaul --others random", "orders"),
    "1": ("emperor --seats 2 --option pace=quick --bot 2=random", "home"),
}


@pytest.fixture(autouse=True)
def asked(monkeypatch):
    """What the coach was given and what it answered. It thinks less than usual."""
    found = []

    def briefly(turn, rng):
        found.append((turn, advise(turn, rng, 0.05)))
        return found[-1][1]

    monkeypatch.setattr(coaching, "advise", briefly)
    return found


@pytest.mark.parametrize("seat", NEW)
def test_a_suggestion_has_a_reason_and_is_played_only_when_accepted(rostra, asked, seat):
    rostra(f"new {NEW[seat][0]} --seed 1 match.json")
    path = Path("match.json")
    before = path.read_bytes()

    declined = rostra("play match.json", typed=["suggest", ""])
    tip = asked[0][1].tips[0]
    assert f"The coach suggests\n{tip.move}\n{tip.reason}\n" in declined.out
    assert path.read_bytes() == before

    rostra("play match.json", typed=["s", "yes"])
    assert [action["verb"] for action in actions(path, seat)] == [NEW[seat][1]]
    assert asked[0][1] == asked[1][1]


def test_among_people_the_coach_is_off_until_it_is_switched_on(rostra, duel, asked):
    assert "Start with --coach" in rostra("play duel.json", typed=["s"]).out
    assert not asked
    assert "The coach suggests" in rostra("play duel.json --coach", typed=["s"]).out
    turn = asked[0][0]
    assert turn.seen
    assert not any(event.private for event in turn.seen)
