"""Every kind of proposal is put, carried and told in the log. A new kind without a case fails."""

from typing import get_args

import pytest

from rostra.games.republic import armies
from rostra.games.republic import proposals as p
from tests.republic.senate.sitting import consent, endings
from tests.republic.stage import Stage

CASES = {
    p.NominateConsuls: ("consuls", p.NominateConsuls("valerius", "manlius")),
    p.Nominate: ("censor", p.Nominate("censor", "manlius")),
    p.Prosecute: ("prosecutions", p.Prosecute("manlius", "major", ("valerius",))),
    **{
        type(part): ("business", part)
        for part in (
            p.NominateGovernor("sicilia", "valerius"),
            p.GrantConcession("mining", "manlius"),
            p.LandBill(1, "valerius", "manlius"),
            p.Repeal(2, "manlius"),
            p.RaiseForces(1, 1),
            p.Disband(legions=1),
            p.Deploy("julius", "social", legions=8),
            p.Reinforce("furius", legions=1),
            p.Recall("furius"),
            p.Withdraw("social", "furius", legions=1),
            p.Garrison("sicilia", legions=1),
            p.RecallGarrison("sicilia", legions=1),
            p.ConsulForLife("manlius"),
            p.RejectRhodes(),
            p.RecallPontifex(),
            p.Reenlist((11,)),
            p.RecallExile("flamininus"),
            p.ProposeLaw("manilian", "valerius", "cornelius"),
        )
    },
}
OPTIONS = {
    p.RecallPontifex: "pontifex_maximus",
    p.ProposeLaw: "passing_laws",
    p.Reenlist: "legionary_disbandment",
    p.RecallExile: "exile",
}


@pytest.mark.parametrize("kind", get_args(p.Part), ids=lambda kind: kind.__name__)
def test_every_kind_of_proposal_is_carried(kind):
    step, part = CASES[kind]
    stage = Stage(**{OPTIONS[kind]: True} if kind in OPTIONS else {})
    stage.war("social").force("social", "furius", 9).reserve(8).deal("laurel", "manilian")
    stage.province("sicilia", "aurelius", garrison=1)
    stage.with_(
        concessions=["mining"], land_bills=[2], events={"rhodian_alliance": 1}, rhodian_turn=2
    )
    stage.set("manlius", influence=21 if kind is p.ConsulForLife else 4, popularity=5, major=True)
    stage.set("fabius", office="pontifex_maximus" if kind is p.RecallPontifex else None)
    if kind is p.Reenlist:
        rome = stage.reserve(7).with_(veterans={11: "valerius"}).rome
        armies.move(rome.reserve, rome.settled, [11])
    if kind is p.RecallExile:
        stage.rome.exiles["flamininus"] = stage.add("flamininus", place="exile").rome.senators.pop(
            "flamininus"
        )
    if step == "prosecutions":
        stage.set("fabius", office="censor")
    assert endings(consent(stage.senate(step).answer(part)).vote("for")) == ["passed"]
