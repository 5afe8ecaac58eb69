"""The dice, checked against docs/dice.md."""

import hashlib
import hmac
import re
from collections import Counter
from pathlib import Path

from rostra.engine.actions import Resign
from rostra.engine.dice import KeyedDice, die, root_secret
from rostra.engine.referee import DiceCount, Referee
from tests.engine.toy import Sitting, Stop, Throw, Walk

DOC = (Path(__file__).parents[2] / "docs" / "dice.md").read_text(encoding="utf-8")


def documented():
    """The functions that the page prints, which import nothing of Rostra's."""
    (code,) = re.findall(r"```python\n(.*?)```", DOC, re.DOTALL)
    assert "rostra" not in code
    names = {}
    exec(code, names)
    return names


def events(sitting, kind):
    return [event for entry in sitting.log for event in entry.events if event.kind == kind]


def finished():
    sitting = Sitting(seed="alea", goal=1000).play("red", *[Throw()] * 20, Stop())
    return sitting.play("blue", *[Throw()] * 20, Resign())


def test_every_roll_can_be_recomputed_from_the_revealed_secrets_as_documented():
    page, sitting = documented(), finished()
    sealed = [event.values["commitment"] for event in events(sitting, "dice-sealed")]
    secrets = [event.values["secret"] for event in events(sitting, "dice-revealed")]
    assert [page["commitment"](secret) for secret in secrets] == sealed
    expected = [page["die"](secret, str(n), 6) for secret in secrets for n in range(1, 21)]
    assert [event.rolls[0].value for event in events(sitting, "advanced")] == expected


def test_the_deal_can_be_recomputed_from_the_secret_revealed_at_the_end():
    page, sitting = documented(), finished()
    secret = events(sitting, "shuffles-revealed")[0].values["secret"]
    assert page["commitment"](secret) == events(sitting, "shuffles-sealed")[0].values["commitment"]
    deck = list(range(1, 10))
    dealt = [deck.pop(page["die"](secret, label, len(deck)) - 1) for label in ("1", "2")]
    assert dealt == list(sitting.match.state.secrets.values())


def test_the_secrets_follow_from_the_seed_as_documented():
    root = hashlib.sha256(b"seed|alea").hexdigest().encode()
    sitting = finished()
    revealed = events(sitting, "dice-revealed") + events(sitting, "shuffles-revealed")
    assert [event.values["secret"] for event in revealed] == [
        hmac.new(root, label, "sha256").hexdigest()
        for label in (b"period|1", b"period|2", b"hidden")
    ]


def test_the_worked_example_is_true():
    sitting = finished()
    assert events(sitting, "dice-revealed")[0].values["secret"] in DOC
    assert events(sitting, "dice-sealed")[0].values["commitment"] in DOC
    assert ", ".join(str(event.values["steps"]) for event in events(sitting, "advanced")[:5]) in DOC


def test_no_secret_is_published_before_its_time():
    sitting = Sitting(seed="alea").play("red", Throw(), Stop()).play("blue", Throw())
    log = repr([entry.events for entry in sitting.log])
    later = finished()
    past, present = (event.values["secret"] for event in events(later, "dice-revealed"))
    hidden = events(later, "shuffles-revealed")[0].values["secret"]
    assert past in log
    assert not any(secret in log for secret in (present, hidden, sitting.match.terms.secret))


def test_there_is_no_modulo_bias_even_where_it_would_be_gross():
    # With three quarters of 2**64 sides, a plain remainder puts half the rolls in the first third.
    sides = 3 * 2**62
    rolls = [die("secret", str(label), sides) for label in range(3000)]
    assert 900 < sum(roll <= sides // 3 for roll in rolls) < 1100
    assert rolls[:50] == [documented()["die"]("secret", str(label), sides) for label in range(50)]


def test_the_six_faces_come_up_equally_often():
    faces = Counter(die("secret", str(label), 6) for label in range(12_000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 2000) ** 2 / 2000 for count in faces.values()) < 20.5  # p = 0.001


def test_a_keyed_roll_does_not_depend_on_what_else_was_rolled():
    one, other = (Referee("root", KeyedDice("root"), DiceCount(), 0) for _ in range(2))
    first = other.roll(10**9)
    assert one.roll(10**9, key="1") == other.roll(10**9, key="1") != first
    assert one.roll(10**9) == first


def test_other_actions_do_not_change_the_next_die():
    one, other = Sitting().play("red", Throw()), Sitting().play("red", Walk(1), Throw())
    assert one.log[-1].events[0].rolls == other.log[-1].events[0].rolls


def test_unseeded_matches_have_different_secrets():
    assert root_secret(None) != root_secret(None)
