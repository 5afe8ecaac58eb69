"""R6.94 to R6.103: sending, reinforcing and recalling forces, and garrisons."""

from itertools import product
from typing import Any

from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Each, Offer, Offers
from rostra.games.republic import armies, board, strength, wars
from rostra.games.republic.advanced import rebel_lands
from rostra.games.republic.offering import Amount, Several, if_any_legal
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import (
    Deploy,
    Deployment,
    Garrison,
    Recall,
    RecallGarrison,
    Reinforce,
    Withdraw,
)
from rostra.games.republic.senate import dispositions
from rostra.games.republic.senate.business import Business, Judge
from rostra.games.republic.senate.recruitment import unit_fields
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Rome, Units
from rostra.games.republic.tables import OTHER_CARDS

_VERBS = (Deploy, Reinforce, Recall, Withdraw, Garrison, RecallGarrison)


class Deploying(Business[Deployment], verbs=_VERBS, rule="R6.94"):
    groups = True

    @classmethod
    def offers(cls, rome: Rome, judge: Judge) -> Offers:
        def landward(source: Units) -> dict[str, Any]:
            return unit_fields(rome, source) | {"fleets": 0}

        targets = [*rome.wars, *rome.bequests]
        offers: Offers = [Each(Deploy, "war", targets, lambda war: _sendings(rome, judge, war))]
        for force in rome.forces:
            name, own = force.commander, unit_fields(rome, force)
            if name and rome.senators[name].office != "proconsul":
                continue
            if name:
                offers += if_any_legal(
                    Reinforce, judge, commander=name, **unit_fields(rome, rome.reserve)
                )
                offers += if_any_legal(Recall, judge, commander=name)
            offers += if_any_legal(Withdraw, judge, war=force.war, commander=name, **own)
        if rome.reserve.legions:
            places = OneOf([*board.vacant(rome), *(p.id for p, _governor in board.governed(rome))])
            offers += if_any_legal(Garrison, judge, province=places, **landward(rome.reserve))
        for province in rome.provinces.values():
            if (garrison := dispositions.recallable(rome, province)).legions:
                offers += if_any_legal(
                    RecallGarrison, judge, province=province.id, **landward(garrison)
                )
        return offers

    def objection(self) -> Refusal | None:
        try:
            dispositions.planned(self.rome, self.parts)
        except Refusal as refusal:
            return refusal.with_traceback(None)
        return None

    def consents(self) -> list[str]:
        """R6.97"""
        after = dispositions.planned(self.rome, self.parts)
        forces = dispositions.reshaped(after, self.parts)
        return [force.commander or "" for force in forces if not strength.is_adequate(after, force)]

    def has_lapsed(self, measure: Measure) -> bool:
        return super().has_lapsed(measure) or self.objection() is not None

    def enact(self, play: Play, measure: Measure) -> None:
        rome, senate, chair = self.rome, self.senate, board.chair(self.rome)
        play.serial()
        after = dispositions.planned(rome, self.parts)
        senate.excused = next(iter(dispositions.excused(rome, self.parts)), None)
        for name, province in rome.provinces.items():
            senate.garrisoned += sorted(set(after.provinces[name].legions) - set(province.legions))
        relieved = {f.commander for f in rome.forces} - {f.commander for f in after.forces}
        rome.reserve, rome.provinces = after.reserve, after.provinces
        rome.forces = [f for f in after.forces if f.commander or f.legions or f.fleets]
        for commander in filter(None, relieved):
            armies.return_to_rome(rome.senators[commander])
        for part in self.parts:
            if isinstance(part, Deploy | Reinforce):
                senate.dispatched.append(part.commander)
            if isinstance(part, Deploy):
                _depart(play, part)
        if chair and chair.place != "rome":  # R6.126
            senate.step = "closing"


def _depart(play: Play, part: Deploy) -> None:
    rome, force = play.rome, board.force_of(play.rome, part.commander)
    assert force
    for senator in strength.generals(rome, force):
        senator.place = "war"
    play.log(
        "force-sent",
        "R6.94",
        commander=part.commander,
        master=force.master,
        war=part.war,
        legions=len(force.legions),
        fleets=force.fleets,
    )
    if part.war in rome.wars:
        wars.activate(play, part.war, "R4.30")
    else:
        rome.bequests[part.war], rome.senators[part.commander].fetching = "fetching", part.war


def _sendings(rome: Rome, judge: Judge, war: str) -> list[Offer]:
    """Each suggests the whole reserve, with no more fleets than the war calls for."""
    regulars, veterans = board.regulars(rome, rome.reserve), board.veterans(rome, rome.reserve)
    legions, kept, fleets = len(regulars), tuple(veterans), rome.reserve.fleets
    if war not in rome.wars:
        escort = OTHER_CARDS[war]
        legions, fleets = min(legions, escort.legions), min(fleets, escort.fleets)
        kept = kept[: escort.legions - legions]
    elif not strength.at_sea(rome, war):
        fleets = min(fleets, strength.war_card(rome, war).fleet_support)
    excusable = strength.earlier_wars(rome, war) if "new_alliance" in rome.events else []
    there = [force.commander for force in board.forces_on(rome, war) if force.commander]
    offers = []
    for senator in board.present(rome):
        if senator.office in dispositions.COMMANDING:
            for replacing, province in product((None, *there), rebel_lands.targets(rome, war)):
                offers += if_any_legal(
                    Deploy,
                    judge,
                    commander=senator.id,
                    war=war,
                    replacing=replacing,
                    province=province,
                    veterans=Several(veterans, len(veterans), 0, kept),
                    fleets=Amount(
                        0, rome.reserve.fleets, rome.reserve.fleets if province else fleets
                    ),
                    legions=Amount(0, len(regulars), legions),
                    excusing=OneOf([None, *excusable]),
                    tries=6,
                )
    return offers
