"""For each verb of the advanced rules, a position in which a seat may use it."""

from rostra.games.republic.advanced.local_taxes import levy_local_taxes
from rostra.games.republic.advanced.moves import SendTroops
from rostra.games.republic.advanced.rebel_marches import intercept
from tests.republic.advanced.field import battle, governors
from tests.republic.advanced.test_advocates import trial
from tests.republic.advanced.test_disbandment import settled, victor
from tests.republic.advanced.test_pontifex import with_pontifex
from tests.republic.advanced.test_rebel_governors import paying
from tests.republic.advanced.test_rebel_provinces import marching
from tests.republic.stage import Stage


def _escorts():
    table = marching(armies=2, navy=2).reserve(fleets=9).province("syria", "fabius", navy=2)
    table.phases("revolution").answer(SendTroops("asia", armies=2))
    return battle(table, 11).start("combat", intercept())


def _veterans():
    table = settled("cornelius").set("cornelius", talents=10)
    return table.war("gallic_1").war("punic_2").war("macedonian_1").war("syrian").senate()


POSITIONS = {
    "nominate": lambda: Stage(pontifex_maximus=True).senate("pontifex"),
    "make-priest": lambda: with_pontifex("fabius").senate(),
    "recall-pontifex": lambda: with_pontifex().senate(),
    "choose-senator": trial,
    "propose-law": lambda: Stage(passing_laws=True).deal("laurel", "servilian").senate(),
    "settle-veterans": victor,
    "recall-veterans": _veterans,
    "reenlist": lambda: settled("fabius").reserve(23).senate(),
    "buy-troops": lambda: (
        governors().province("asia", "fabius").start("revenue", levy_local_taxes())
    ),
    "sound-fleets": lambda: governors().victor("fabius", fleets=2).phases("revolution"),
    "declare": lambda: (
        governors()
        .with_(treasury=0)
        .province("asia", "fabius", armies=10, garrison=5)
        .set("fabius", talents=20)
        .phases("revolution")
    ),
    "pay-troops": lambda: paying(16),
    "keep-fleets": lambda: paying(14).finish(until="keep_fleets"),
    "send-troops": lambda: marching(armies=2).phases("revolution"),
    "lose-fleets": _escorts,
}
