"""What the tests of chapter 12 set up again and again."""

from rostra.games.republic.proposals import Prosecute
from tests.republic.senate.sitting import consent, put
from tests.republic.stage import Stage


def first(*factions, **options):
    return Stage(*factions, first_edition=True, **options)


def in_exile(stage, statesman, **facts):
    stage.add(statesman, None, **{"place": "exile", "popularity": 0, **facts})
    stage.rome.exiles[statesman] = stage.rome.senators.pop(statesman)
    return stage


def tried(stage, accused="flamininus", *, major=True):
    """Fabius is Censor, and Valerius prosecutes. The call is Anchor, Eagle, Laurel."""
    stage.set("fabius", office="censor").set(accused, major=True).senate("prosecutions")
    return consent(put(stage, Prosecute(accused, "major", ("valerius",), major)))
