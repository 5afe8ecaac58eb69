"""R10.44 to R10.47, R10.49: rebel troops leave their province, and may be stopped at sea."""

from rostra.engine.errors import Refusal
from rostra.engine.events import Modifier
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import armies, board, odds
from rostra.games.republic.actions import Answer, Decide, LoseFleets, Pass
from rostra.games.republic.advanced import casualties, rebel_lands, troops
from rostra.games.republic.advanced.moves import SendTroops
from rostra.games.republic.flow import Decision, YesOrNo
from rostra.games.republic.offering import Amount, Several, offer, shares
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.rows import row_for
from rostra.games.republic.state import Crossing, Province, Revolt, Rome
from rostra.games.republic.strength import bad_omens
from rostra.games.republic.tables import CIVIL_WAR, COMBAT


def _revolt(rome: Rome) -> Revolt:
    assert rome.revolt
    return rome.revolt


def _transfer(source: troops.Host, to: troops.Host, legions: list[int], number: int) -> None:
    armies.move(source, to, legions)
    source.armies -= number
    to.armies += number


class March(YesOrNo, kind="march", rule="R10.44"):
    """The question's number is 1 on a turn after the declaration."""

    def apply(self, play: Play, action: Decide) -> None:
        revolt, home = _revolt(self.rome), self.rome.provinces[self.question.province]
        if not action.yes:
            return
        _transfer(home, revolt, home.legions, home.armies)
        revolt.marching = True
        self.rome.wars[CIVIL_WAR].naval_victory = False
        if self.question.number and board.side(home).fleet_base:
            revolt.crossing = Crossing(home.id)
        play.log(
            "rebel-marches",
            "R10.45",
            senator=revolt.rebel,
            legions=len(revolt.legions),
            armies=revolt.armies,
            sea=revolt.crossing is not None,
        )


def senders(rome: Rome) -> list[Province]:
    return [p for p in rebel_lands.secondary(rome) if p.legions or p.armies]


@step
def reinforce_rebel(play: Play) -> None:
    """R10.46: a rebel who is still marching on Rome by now has fought a stalemate."""
    rome, revolt = play.rome, play.rome.revolt
    if revolt and revolt.marching and senders(rome):
        faction = board.faction_of(rome, revolt.rebel)
        play.then(Question("send_troops", [faction], senator=revolt.rebel))


class Reinforcing(Decision[SendTroops | Pass], kind="send_troops", rule="R10.46"):
    def offers(self) -> Offers:
        sendings = [
            offer(
                SendTroops,
                self._objection,
                province=each.id,
                legions=Several(each.legions, len(each.legions), 0, tuple(each.legions)),
                armies=Amount(0, each.armies, each.armies),
            )
            for each in senders(self.rome)
        ]
        return [offer(Pass), *sendings]

    def _objection(self, action: SendTroops) -> Refusal | None:
        if action.legions or action.armies:
            return None
        return Refusal(_("Name at least one unit."), self.rule)

    def apply(self, play: Play, action: SendTroops | Pass) -> None:
        if isinstance(action, Pass):
            return
        by_sea = board.side(self.rome.provinces[action.province]).fleet_base > 0
        _revolt(self.rome).crossing = Crossing(action.province, action.legions, action.armies)
        play.log(
            "troops-sent",
            self.rule,
            province=action.province,
            legions=len(action.legions),
            armies=action.armies,
        )
        if not by_sea:
            _land(play)


def _end_crossing(rome: Rome) -> tuple[Revolt, Crossing, Province]:
    revolt = _revolt(rome)
    crossing, revolt.crossing = revolt.crossing, None
    assert crossing
    return revolt, crossing, rome.provinces[crossing.province]


def _land(play: Play) -> None:
    """Some of those sent may since have deserted or gone unpaid."""
    revolt, crossing, province = _end_crossing(play.rome)
    legions = [legion for legion in crossing.legions if legion in province.legions]
    _transfer(province, revolt, legions, min(crossing.armies, province.armies))
    province.committed = True
    play.log("troops-land", "R10.47", province=province.id)


def _turn_back(play: Play) -> None:
    revolt, _crossing, province = _end_crossing(play.rome)
    if province.governor == revolt.rebel:
        _transfer(revolt, province, revolt.legions, revolt.armies)
        revolt.marching = False
        play.rome.wars[CIVIL_WAR].naval_victory = province.blockaded
    play.log("troops-turned-back", "R10.47", province=province.id)


def _escorts(rome: Rome, sender: str) -> dict[str, int]:
    """The provincial fleets that sail: the sending province's, and then the primary rebel's."""
    both = (rome.provinces[sender], rebel_lands.province_of(rome, _revolt(rome).rebel))
    return {province.id: province.navy for province in both if province and province.navy}


def interception(rome: Rome, sender: str) -> tuple[Modifier, ...]:
    """R10.47"""
    base = board.side(rome.provinces[sender]).fleet_base
    rebel = base + sum(_escorts(rome, sender).values()) + _revolt(rome).fleets
    return (
        Modifier("fleets", rome.reserve.fleets, "R10.47"),
        Modifier("rebel", -rebel, "R10.47"),
        *bad_omens(rome),
    )


@step
def intercept(play: Play) -> None:
    """R10.47"""
    rome, revolt = play.rome, play.rome.revolt
    if not revolt or not revolt.crossing:
        return
    if not rome.reserve.fleets:
        _land(play)
        return
    sender = revolt.crossing.province
    modifiers = interception(rome, sender)
    total = play.roll("battle", 3) + odds.added(modifiers)
    row = row_for(COMBAT, total)
    play.log(
        "interception",
        "R10.47",
        modifiers=modifiers,
        province=sender,
        total=total,
        result=row.result,
    )
    ours, theirs = (rome.reserve.fleets, 0) if row.losses == "all" else (row.losses, row.losses)
    provincial, roman = casualties.in_turn(
        theirs, sum(_escorts(rome, sender).values()), revolt.fleets
    )
    for place, units, lost in (("reserve", rome.reserve, ours), (CIVIL_WAR, revolt, roman)):
        if sunk := min(lost, units.fleets):
            armies.eliminate(rome, units, fleets=sunk)
            play.log("losses", "R10.47", place=place, legions=[], fleets=sunk)
    (_turn_back if row.result == "victory" else _land)(play)
    if provincial:
        faction = board.faction_of(rome, revolt.rebel)
        play.then(Question("lose_escorts", [faction], province=sender, number=provincial))


class LosingEscorts(Decision[LoseFleets], kind="lose_escorts", rule="R10.47"):
    def _fleets(self) -> dict[str, int]:
        return _escorts(self.rome, self.question.province)

    def _usual(self) -> dict[str, int]:
        owed, lost = self.question.number, {}
        for province, fleets in self._fleets().items():
            lost[province] = min(owed, fleets)
            owed -= lost[province]
        return lost

    def is_forced(self) -> bool:
        return len(self._fleets()) == 1 or self._usual() == self._fleets()

    def offers(self) -> Offers:
        return [offer(LoseFleets, self._objection, fleets=shares(self._fleets(), self._usual()))]

    def _objection(self, action: LoseFleets) -> Refusal | None:
        if sum(action.fleets.values()) == self.question.number:
            return None
        return Refusal(
            _("The fleets lost must add up to %(num)d.", num=self.question.number), self.rule
        )

    def default(self) -> Answer:
        return LoseFleets(self._usual())

    def apply(self, play: Play, action: LoseFleets) -> None:
        for province, fleets in action.fleets.items():
            casualties.remove(play, self.rome.provinces[province], 0, fleets, self.rule)
