from pathlib import Path

import pytest

from tests.cli.conftest import actions


@pytest.fixture
def senate(rostra):
    rostra("new republic r.json --seats 3 --bot anchor=scripted --bot eagle=scripted --seed 2")
    return Path("r.json")


def test_answering_1_to_everything_plays_whole_turns(rostra, senate):
    run = rostra("play r.json", typed=["1"] * 40)

    assert (run.status, run.err) == (0, "")
    assert "Turn 2" in run.out and "For, with" in run.out and "A knight 50%" in run.out
    verbs = {action["verb"] for action in actions(senate, "laurel")}
    assert {"name-leader", "attract-knight", "vote"} <= verbs


def test_a_form_that_opens_on_request_can_be_filled(rostra, senate):
    more, agreements, talents, offer = "5", "6", "13", "1"
    run = rostra("play r.json", typed=[more, agreements, talents, "7", offer])

    (offered,) = actions(senate, "laurel")
    assert offered["terms"][1]["talents"] == 7, run.out
