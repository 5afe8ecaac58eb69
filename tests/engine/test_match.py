"""A match: seats, refusals, undo, and the counters `seq` and `at`."""

import pytest

from rostra.bots.checks import reloaded
from rostra.engine.actions import Resign, Undo
from rostra.engine.errors import BadInput, Refusal
from rostra.engine.events import visible
from rostra.engine.game import OPEN, PERSON
from rostra.engine.text import _
from tests.engine.toy import Hide, Sitting, Stop, Throw, Toy, Walk

READERS = ("red", "blue", None)


def seen(sitting, reader):
    return [event for entry in sitting.log for event in visible(entry.events, reader)]


def test_a_match_begins_when_its_last_seat_is_filled():
    match = Sitting(holders={"red": PERSON, "blue": OPEN}).match
    assert (match.waiting_on(), match.offers("red")) == ((), [])
    with pytest.raises(Refusal, match="not begun"):
        match.act("red", Throw())
    with pytest.raises(Refusal, match="not running"):
        match.deadline(["red"])
    match.change_seat("blue", "bot:random")
    assert match.waiting_on() == ("red",)


def test_a_change_of_seat_that_is_refused_changes_nothing():
    class Closed(Toy):
        def seat_changed(self, state, seat, holder, referee):
            raise Refusal(_("No."))

    match = Sitting(Closed()).match
    before = match.snapshot()
    for seat in ("blue", "green"):
        with pytest.raises(BadInput):
            match.change_seat(seat, OPEN)
    assert match.snapshot() == before


@pytest.mark.parametrize(("seat", "action"), [("red", Walk(3)), ("blue", Throw())])
def test_a_refused_action_cites_its_rule_and_changes_nothing(seat, action):
    match = Sitting().play("red", Walk(1)).match
    before = match.snapshot()
    with pytest.raises(Refusal, match=r"Not allowed. \(T1.1\)"):
        match.act(seat, action)
    assert match.snapshot() == before


def test_nothing_more_happens_once_a_match_is_over():
    match = Sitting().play("red", Walk(1), Resign()).match
    for attempt in (
        lambda: match.act("red", Undo()),
        lambda: match.deadline(["red"]),
        lambda: match.change_seat("red", OPEN),
    ):
        with pytest.raises(Refusal):
            attempt()


def test_undo_takes_back_one_action_at_a_time_and_survives_storage():
    match = reloaded(Sitting().play("red", Walk(1), Walk(2)).match)
    for score in (1, 0):
        match.act("red", Undo())
        assert match.view(None)["scores"]["red"] == score
    assert "nothing to undo" in str(match.refusal("red", Undo()))


@pytest.mark.parametrize(
    "then",
    [
        lambda match: match.act("red", Throw()),
        lambda match: match.act("red", Stop()),
        lambda match: match.act("blue", Hide(3)),
        lambda match: match.deadline([]),
        lambda match: match.change_seat("red", "bot:random"),
    ],
)
def test_undo_reaches_past_no_roll_hand_over_or_act_of_another(then):
    match = Sitting().play("red", Walk(1)).match
    assert match.refusal("blue", Undo())
    then(match)
    assert match.refusal("red", Undo()) and match.refusal("blue", Undo())


def test_an_undo_tells_each_reader_how_many_of_their_lines_it_cancels():
    sitting = Sitting().play("red", Walk(1), Hide(3), Undo(), Undo())
    undone = {
        reader: [event.values["lines"] for event in seen(sitting, reader) if event.kind == "undone"]
        for reader in READERS
    }
    assert undone == {"red": [1, 3], "blue": [1], None: [1]}


def test_seq_counts_exactly_the_events_that_each_reader_sees():
    sitting = Sitting()
    for seat, action in [("red", Hide(1)), ("red", Undo()), ("blue", Hide(2)), ("red", Stop())]:
        sitting.play(seat, action)
        for reader in READERS:
            assert sitting.match.seq(reader) == sitting.log[-1].tally.seq(reader)
            assert sitting.match.seq(reader) == len(seen(sitting, reader))


def test_private_values_reach_only_their_seat():
    sitting = Sitting()
    for reader in READERS:
        dealt = [event for event in seen(sitting, reader) if event.kind == "dealt"]
        assert ["number" in event.values for event in dealt] == [reader == "red", reader == "blue"]
        assert all(event.private is None for event in dealt)


def test_at_goes_stale_by_a_seats_own_action_or_a_new_wait_and_by_nothing_else():
    sitting = Sitting()
    reds, blue = [sitting.match.at("red")], sitting.match.at("blue")
    for action in (Walk(1), Undo(), Hide(2), Throw()):
        reds.append(sitting.play("red", action).match.at("red"))
    assert len(set(reds)) == len(reds)
    assert sitting.match.at("blue") == blue
    assert sitting.play("red", Stop()).match.at("blue") != blue


def test_a_keyframe_is_kept_at_the_start_and_whenever_a_period_ends():
    log = Sitting().play("red", Throw(), Stop()).play("blue", Walk(1), Resign()).log
    assert [bool(entry.keyframe) for entry in log] == [True, False, True, False, True]
