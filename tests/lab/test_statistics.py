"""Expected values are from printed tables or worked by hand."""

from collections import Counter
from random import Random

import pytest
from pytest import approx

from rostra.bots.simulation import Plan, Played
from rostra.engine.game import Outcome
from rostra.lab.comparison import Comparison
from rostra.lab.estimates import mean, median, paired_shares, student
from rostra.lab.tally import UNWON, Tally

SEATS = tuple("abcdefghijklmnopqr")
PLAN = Plan("toy", {}, SEATS, ("x", "y"), "seed")
BOTS = {seat: "xy"[index % 2] for index, seat in enumerate(SEATS)}


def won_by(*seats, length=5):
    return Played(0, BOTS, 0, outcome=Outcome(seats, "goal"), length=length)


def clear_differences(pairs):
    first, second, comparison = Tally(PLAN), Tally(PLAN), Comparison()
    for one, other in pairs:
        first.add(one)
        second.add(other)
        comparison.add(one, other)
    return {each.name: each.value for each in comparison.differences(first, second) if each.clear}


@pytest.mark.parametrize(
    ("freedom", "risk", "t"),
    [(1, 0.05, 12.706), (2, 0.05, 4.303), (9, 0.05, 2.262), (30, 0.01, 2.750), (1000, 0.05, 1.962)],
)
def test_students_t_agrees_with_the_tables(freedom, risk, t):
    assert student(freedom, risk) == approx(t, abs=0.001)


def test_a_mean_has_students_interval_and_needs_two_values():
    found = mean(Counter([2, 4, 4, 6]))  # 4 ± 3.182 × 1.633 ÷ 2
    assert (found.value, found.low, found.high) == approx((4, 1.402, 6.598), abs=0.001)
    assert mean(Counter([2])) is None


def test_the_median_is_the_middle_value_or_between_the_middle_two():
    assert median(Counter([9, 1, 1, 4, 4])) == 4
    assert median(Counter([9, 1, 1, 4])) == 2.5


def test_a_difference_of_shares_covers_the_truth_95_times_in_100():
    rng, covered = Random(1), 0
    for _series in range(1000):
        pairs = Counter(rng.choices(("gained", "lost", "same"), (0.25, 0.1, 0.65), k=60))
        found = paired_shares(pairs["gained"], pairs["lost"], 60)
        covered += found.low <= 0.15 <= found.high
    assert 930 <= covered <= 980


def test_a_shared_win_counts_for_each_seat_and_once_for_their_bot():
    tally = Tally(PLAN)
    for played in (won_by("a", "c"), won_by("b"), won_by(), Played(3, BOTS, 0)):
        tally.add(played)
    assert [tally.share_of("seat", seat).value for seat in "abcd"] == [0.25, 0.25, 0.25, 0]
    assert (tally.share_of("bot", "x").count, tally.summary.wins_by_bot["x"]) == (1, 2)
    assert (tally.share_of(*UNWON).count, tally.lengths().counts) == (1, {5: 3})


def test_eighteen_seats_that_differ_only_by_luck_are_seldom_called_changed():
    rng = Random(2)

    def series():
        return [(won_by(rng.choice(SEATS)), won_by(rng.choice(SEATS))) for _ in range(100)]

    assert sum(bool(clear_differences(series())) for _ in range(40)) <= 2


def test_a_real_change_is_called_clear_with_its_sign():
    pairs = [(won_by("a"), won_by("c", length=7 + n % 2)) for n in range(20)]
    pairs += [(won_by("b"), won_by("b"))] * 20
    assert clear_differences(pairs) == {"a": -0.5, "c": 0.5, "mean": 1.25}


def test_a_change_in_how_often_all_lose_is_called_clear():
    pairs = [(won_by(seat), won_by()) for seat in SEATS * 2]
    assert clear_differences(pairs) == {"nobody": 1, "x": -0.5, "y": -0.5}
