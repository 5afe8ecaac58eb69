"""Records: reading them, migrating them and verifying them."""

import json
from random import Random

import msgspec
import pytest

from rostra.engine.actions import Resign, Undo
from rostra.engine.errors import Unreadable
from rostra.engine.record import read_record
from rostra.engine.verify import verify
from tests.engine.damage import damaged
from tests.engine.toy import TOY, Stop, Throw, Toy, three_periods

SAVED = three_periods().record().encode()


def edited(path, value, saved=SAVED):
    """The record with the value at a dotted path replaced, or passed through a function."""
    plain = holder = json.loads(saved)
    *steps, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for step in steps:
        holder = holder[step]
    holder[last] = value(holder[last]) if callable(value) else value
    return json.dumps(plain).encode()


def test_a_record_reads_back_as_it_was_written_and_plays_on_alike():
    sitting, record = three_periods(), read_record(SAVED)
    assert record.encode() == SAVED
    match = record.resume(TOY)
    for action in (Undo(), Throw(), Resign()):
        assert match.act("red", action) == sitting.match.act("red", action)


@pytest.mark.parametrize(
    "data",
    [
        SAVED.decode().encode("utf-8-sig"),
        SAVED.decode().encode("utf-16"),
        ("\ufeff" + SAVED.decode()).encode("utf-16-be"),
        json.dumps(json.loads(SAVED), indent=2, sort_keys=True).replace("\n", "\r\n").encode(),
    ],
    ids=["bom", "utf-16", "utf-16-be", "reformatted"],
)
def test_a_record_survives_editors_and_shells(data):
    record = read_record(data)
    assert record.resume(TOY).state == three_periods().match.state
    assert not verify(TOY, record).mismatches


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" \n", "empty"),
        (b"{}", "not a Rostra record"),
        (b"[1]", "damaged"),
        (b"\x89PNG\r\n", "damaged"),
        (b'{"log":' + b"[" * 100_000, "damaged"),
        (edited("version", 2), "newer version.*format is 2"),
        (edited("version", "1"), "no valid format version"),
        (edited("snapshot.state_version", 2), "newer version"),
        (edited("snapshot.state_version", 0), "no state version 0"),
        (edited("snapshot.state.scores.red", -1), "a score is negative"),
        (edited("snapshot.undo.0.state.scores.red", -1), "a score is negative"),
        (edited("snapshot.state.turn", "one"), "position is damaged"),
        (edited("log", lambda log: log[:-1]), "log is incomplete"),
        (edited("terms.seats", ["red", "green"]), "seats are wrong"),
        (edited("terms.options", {}), "options are wrong"),
        (edited("terms.options.goal", 7), "goal cannot be"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_record_says_why(data, message):
    with pytest.raises(Unreadable, match=message):
        read_record(data).resume(TOY)


def test_a_record_of_a_game_that_is_not_installed_is_unreadable():
    with pytest.raises(Unreadable, match="no game 'toy'"):
        read_record(SAVED).resume()


def test_a_truncated_record_is_unreadable_wherever_it_is_cut():
    for length in range(0, len(SAVED) - 1, 7):
        with pytest.raises(Unreadable):
            read_record(SAVED[:length])


def test_damage_is_only_ever_unreadable_and_verify_reports_it_without_crashing():
    rng, plain, unreadable, reported = Random(0), json.loads(SAVED), 0, 0
    for attempt in range(2000):
        if attempt % 4:
            data = json.dumps(damaged(plain, rng)).encode()
        else:
            at = rng.randrange(len(SAVED))
            data = SAVED[:at] + rng.randbytes(1) + SAVED[at + 1 :]
        try:
            record = read_record(data)
            reported += any(map(str, verify(TOY, record).mismatches))
            record.resume(TOY)
        except Unreadable as error:
            assert "\n" not in str(error)
            unreadable += 1
    assert unreadable > 300 and reported > 300


def test_verify_counts_the_dice_and_the_periods_of_an_honest_record():
    verdict = verify(TOY, read_record(SAVED))
    assert (verdict.dice, verdict.replayed, verdict.skipped, verdict.mismatches) == (3, 3, 0, [])


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("log.1.events.0.rolls.0.value", lambda die: die % 6 + 1, "Entry 2: a die"),
        ("log.1.events.0.rolls.0.sides", 0, "Entry 2: a die"),
        ("log.2.action.steps", 2, "Entry 3: the replay gives another result"),
        ("log.2.action.steps", 5, "Entry 3: Not allowed"),
        ("log.2.actor", "blue", "Entry 3: Not allowed"),
        ("log.2.events.0.values.steps", 2, "Entry 3: the replay"),
        ("log.3.events.0.values.secret", "0" * 64, "Entry 4: a secret and its commitment"),
        ("log.0.events.0.values.commitment", "0" * 64, "Entry 1: a secret and its commitment"),
        ("terms.secret", "0" * 64, "a secret and its commitment"),
        ("terms.options.goal", 5, "Entry 1: the replay"),
        ("log.3.keyframe.state.scores.blue", 9, "Entry 4: the replay"),
        ("snapshot.state.secrets.blue", 5, "position is not the one"),
        ("snapshot.progress.dice.rolled", 0, "position is not the one"),
        ("log", lambda log: log[:-1], "not as long"),
        ("log", lambda log: log[1:], "does not start with the set-up"),
    ],
)
def test_verify_finds_a_forgery(path, value, message):
    mismatches = verify(TOY, read_record(edited(path, value))).mismatches
    assert any(message in str(mismatch) for mismatch in mismatches)


class Revised(Toy):
    """Rules under which the old walks would be refused."""

    rules_revision = 2

    def offers(self, state, actor):
        return [offer for offer in super().offers(state, actor) if "steps" not in offer.arguments]


def played_on(game):
    """The saved match, carried on under `game` to the end of its period and through two more."""
    record = read_record(SAVED)
    match = record.resume(game)
    for seat in ("red", "blue"):
        record.log += [match.act(seat, Throw()), match.act(seat, Stop())]
    record.log.append(match.act("red", Throw()))
    record.snapshot = match.snapshot()
    return record.encode()


def test_a_match_outlives_a_rules_fix_and_verify_skips_and_counts_the_older_periods():
    game = Revised()
    verdict = verify(game, read_record(played_on(game)))
    assert (verdict.dice, verdict.replayed, verdict.skipped, verdict.mismatches) == (6, 2, 3, [])


def test_the_dice_of_a_skipped_period_are_still_checked():
    forged = edited("log.1.events.0.rolls.0.value", lambda die: die % 6 + 1)
    assert verify(Revised(), read_record(forged)).mismatches


class Version3(Toy):
    """Stores "turn" and "goal", which version 1 called "round" and version 2 "target"."""

    state_version = 3

    def migrate(self, stored, version):
        old, new = {1: ("round", "turn"), 2: ("target", "goal")}[version]
        stored[new] = stored.pop(old)
        return stored


def as_version_1():
    plain = json.loads(SAVED)
    frames = [plain["snapshot"], *plain["snapshot"]["undo"]]
    for frame in frames + [entry["keyframe"] for entry in plain["log"] if "keyframe" in entry]:
        state = frame["state"]
        state["round"], state["target"] = state.pop("turn"), state.pop("goal")
    return msgspec.json.encode(plain)


def test_migrations_apply_in_turn_to_the_position_its_undo_points_and_keyframes():
    game, record = Version3(), read_record(as_version_1())
    match, expected = record.resume(game), three_periods().match
    assert match.state == expected.state
    assert match.snapshot().state_version == 3
    for each in (match, expected):
        each.act("red", Undo())
    assert match.state == expected.state
    verdict = verify(game, record)
    assert (verdict.replayed, verdict.mismatches) == (3, [])


def test_a_state_that_a_migration_cannot_read_is_unreadable():
    with pytest.raises(Unreadable, match="damaged"):
        read_record(SAVED).resume(Version3())
