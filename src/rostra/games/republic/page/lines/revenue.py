"""Lines for the Revenue Phase."""

from typing import Final

from rostra.engine.text import _, series
from rostra.games.republic.page import chances, wording
from rostra.games.republic.page.lines.fact import Fact, Tellers, either, strong
from rostra.games.republic.page.wording import name, signed
from rostra.render.presenter import Line, Reason


def _income(fact: Fact) -> Line:
    shares = [
        Reason(name(senator), signed(talents)) for senator, talents in fact["talents"].items()
    ]
    total = wording.talents(sum(fact["talents"].values()))
    return fact.say(_("%(faction)s earns %(sum)s", sum=total), why=shares)


def _redistributed(fact: Fact) -> Line:
    moves = (
        _("%(name)s %(num)s", name=name(man), num=signed(n)) for man, n in fact["changes"].items()
    )
    return fact.say(_("%(faction)s moves money: %(moves)s", moves=series(moves, ",")))


def _bills(fact: Fact) -> Line:
    owed = [
        Reason(chances.cause(key), talents) for key, talents in fact["bills"].items() if talents
    ]
    return fact.say(
        _("The State’s bills come to %(sum)s", sum=wording.talents(sum(fact["bills"].values()))),
        why=owed,
    )


def _spoils(fact: Fact) -> Line:
    if fact["talents"] < 0:
        short = wording.talents(-fact["talents"])
        return fact.say(_("%(senator)s squeezes %(province)s, and is %(sum)s short", sum=short))
    return fact.say(_("%(senator)s takes %(talents)s from %(province)s"))


def _tribute(fact: Fact) -> Line:
    if fact["talents"] < 0:
        return fact.say(
            _("%(province)s costs the State %(sum)s", sum=wording.talents(-fact["talents"]))
        )
    return fact.say(_("%(province)s pays the State %(talents)s"))


def _upkeep(fact: Fact) -> Line:
    paid = wording.talents(sum(fact["payers"].values()) + fact["treasury"])
    if fact["released"]:
        lost = wording.units(len(fact["released"]))
        return fact.say(
            _("The rebels pay their army %(sum)s, and release %(units)s", sum=paid, units=lost)
        )
    return fact.say(_("The rebels pay their army %(sum)s", sum=paid))


TELLERS: Final[Tellers] = {
    "raid": either(
        "held", _("%(province)s beats off the raiders"), strong(_("Raiders overrun %(province)s"))
    ),
    "disorder": either(
        "held", _("Order holds in %(province)s"), _("Order breaks down in %(province)s")
    ),
    "income": _income,
    "spoils": _spoils,
    "profit": _("%(senator)s makes %(talents)s from %(concession)s"),
    "rebel-upkeep": _upkeep,
    "redistributed": _redistributed,
    "gift": either(
        "talents", _("%(faction)s gives %(to)s %(talents)s"), _("%(faction)s gives money to %(to)s")
    ),
    "bodyguard": either(
        "kept", _("%(senator)s takes a bodyguard"), _("%(senator)s loses his bodyguard")
    ),
    "development": either(
        "developed", strong(_("%(province)s is developed")), _("%(province)s stays undeveloped")
    ),
    "tribute": _tribute,
    "bequest-seized": _("%(senator)s keeps the %(card)s for himself: %(talents)s"),
    "bills-due": _bills,
    "bills": None,
    "contribution": _("%(senator)s gives the State %(talents)s"),
    "shortfall-covered": _("%(senator)s pays %(talents)s of his province’s shortfall"),
    "bankruptcy-looms": strong(
        _("The State is %(short)d short of its bills. This is the last chance to give")
    ),
    "ransomed": strong(_("%(senator)s is ransomed for %(talents)s")),
}
