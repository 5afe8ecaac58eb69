"""R6.94 to R6.102: where a deployment would leave Rome's forces, or why it cannot be made."""

from msgspec import structs

from rostra.engine.errors import Refusal
from rostra.engine.text import _, ngettext
from rostra.games.republic import armies, board, strength
from rostra.games.republic.advanced import rebel_lands, troops
from rostra.games.republic.proposals import (
    Deploy,
    Deployment,
    Garrison,
    Levy,
    Recall,
    RecallGarrison,
    Reinforce,
    Withdraw,
    named,
)
from rostra.games.republic.senate.recruitment import named_legions
from rostra.games.republic.state import Force, Rome, Units
from rostra.games.republic.tables import CONSULS, OTHER_CARDS

COMMANDING = (*CONSULS, "dictator")


def planned(rome: Rome, parts: tuple[Deployment, ...]) -> Rome:
    """A copy whose units and wars are as the deployment would leave them. Raises `Refusal`."""
    after = structs.replace(
        rome,
        reserve=structs.replace(rome.reserve),
        forces=[structs.replace(force) for force in rome.forces],
        provinces={name: structs.replace(each) for name, each in rome.provinces.items()},
        wars=dict(rome.wars),
    )
    commanders = named(parts) + [
        p.replacing for p in parts if isinstance(p, Deploy) and p.replacing
    ]
    if len(set(commanders)) < len(commanders):
        raise Refusal(_("A proposal names each commander once."), "R6.85")
    for part in sorted(parts, key=lambda part: isinstance(part, Deploy | Reinforce | Garrison)):
        _move(after, part)
    _check_command(rome, parts)
    for force in reshaped(after, parts):
        if force.province and (refusal := rebel_lands.objection(after, force, force.province)):
            raise refusal
        if not strength.is_able(after, force, force.war):
            raise _unable(after, force.war)
    _check_series(after, parts)
    return after


def reshaped(after: Rome, parts: tuple[Deployment, ...]) -> list[Force]:
    """The forces that are sent or cut down, which must be able and may need consent."""
    names = [part.commander for part in parts if isinstance(part, Deploy | Withdraw)]
    return [f for f in after.forces if f.commander and f.commander in names and f.war in after.wars]


def _unable(rome: Rome, war: str) -> Refusal:
    if strength.at_sea(rome, war):
        return Refusal(
            _("The force needs a fleet, since that war must first be fought at sea."), "R6.96"
        )
    support = strength.war_card(rome, war).fleet_support
    reason = ngettext(
        "The force needs a legion, and %(num)d fleet in support.",
        "The force needs a legion, and %(num)d fleets in support.",
        support,
    )
    return Refusal(reason if support else _("The force needs a legion."), "R6.96")


def _move(rome: Rome, part: Deployment) -> None:
    match part:
        case Deploy():
            _send(rome, part)
        case Reinforce():
            _take(rome, rome.reserve, _proconsul(rome, part.commander, settled=False), part)
        case Recall():
            armies.dissolve(rome, _proconsul(rome, part.commander), rome.reserve)
        case Withdraw():
            source = _proconsul(rome, part.commander) if part.commander else _lying(rome, part.war)
            if not source or source.war != part.war:
                raise Refusal(_("There is no such force on that war."), "R6.101")
            _take(rome, source, rome.reserve, part)
        case Garrison() | RecallGarrison():
            _garrison(rome, part)


def _take(rome: Rome, source: Units, to: Units, levy: Levy, among: Units | None = None) -> None:
    legions = named_legions(rome, among or source, levy)
    if legions is None:
        raise Refusal(_("There are not so many units there to move."), "R6.94")
    if not legions and not levy.fleets and not isinstance(levy, Deploy):
        raise Refusal(_("Name at least one unit."), "R6.94")
    armies.move(source, to, legions, levy.fleets)


def _proconsul(rome: Rome, name: str, *, settled: bool = True) -> Force:
    force = board.force_of(rome, name)
    if not force or rome.senators[name].office != "proconsul":
        raise Refusal(_("Only a proconsul’s command can be changed."), "R6.101")
    if settled and name in board.sitting(rome).dispatched:
        raise Refusal(_("He has been reinforced this turn, and stays."), "R6.101")
    return force


def _lying(rome: Rome, war: str) -> Force | None:
    """The units on a war that have no commander, gathered into one force."""
    forces = [force for force in board.forces_on(rome, war) if not force.commander]
    for other in forces[1:]:
        armies.dissolve(rome, other, forces[0])
    return forces[0] if forces else None


def _send(rome: Rome, part: Deploy) -> None:
    """R6.94, R6.95, R13.75"""
    if (
        not board.is_present(rome, part.commander)
        or rome.senators[part.commander].office not in COMMANDING
    ):
        raise Refusal(_("Only a consul or the Dictator who is in Rome can be sent."), "R6.95")
    office = rome.senators[part.commander].office
    master = board.holder(rome, "master_of_horse") if office == "dictator" else None
    if part.province not in rebel_lands.targets(rome, part.war):
        raise Refusal(_("That is no rebel province that the Senate can attack."), "R10.50")
    force = Force(war=part.war, commander=part.commander, sent=rome.serial, province=part.province)
    force.master = master.id if master and master.place == "rome" else None
    _take(rome, rome.reserve, force, part)
    if part.war in rome.wars:
        rome.wars[part.war] = structs.replace(rome.wars[part.war], status="active")
    elif rome.bequests.get(part.war) == "waiting" and (escort := OTHER_CARDS[part.war]).talents:
        if (office, len(force.legions), force.fleets) != (
            "field_consul",
            escort.legions,
            escort.fleets,
        ):
            raise Refusal(
                _("The Field Consul fetches a bequest, with 3 legions and 3 fleets."), "R13.75"
            )
    else:
        raise Refusal(_("There is no such war in the Forum."), "R6.94")
    if part.replacing:
        old = _proconsul(rome, part.replacing)
        if old.war != part.war:
            raise Refusal(_("There is no such force on that war."), "R6.101")
        armies.dissolve(rome, old, force)
    if lying := _lying(rome, part.war):
        armies.dissolve(rome, lying, force)
    rome.forces.append(force)


def _garrison(rome: Rome, part: Garrison | RecallGarrison) -> None:
    """R6.102"""
    province = rome.provinces.get(part.province)
    if not province or not troops.is_loyal(rome, province) or part.fleets:
        raise Refusal(_("Only legions garrison, and only a loyal province."), "R6.102")
    if isinstance(part, Garrison):
        _take(rome, rome.reserve, province, part)
    else:
        _take(rome, province, rome.reserve, part, recallable(rome, province))


def recallable(rome: Rome, garrison: Units) -> Units:
    return Units([n for n in garrison.legions if n not in board.sitting(rome).garrisoned])


def _check_command(rome: Rome, parts: tuple[Deployment, ...]) -> None:
    """R6.95"""
    going = {rome.senators[part.commander].office for part in parts if isinstance(part, Deploy)}
    colleague = board.holder(rome, "field_consul")
    if (
        "rome_consul" in going
        and "field_consul" not in going
        and colleague
        and colleague.place == "rome"
    ):
        raise Refusal(_("The Rome Consul cannot leave before the Field Consul."), "R6.95")


def excused(rome: Rome, parts: tuple[Deployment, ...]) -> set[str]:
    wars = [part.excusing for part in parts if isinstance(part, Deploy)]
    return {war for war in (*wars, board.sitting(rome).excused) if war}


def _check_series(after: Rome, parts: tuple[Deployment, ...]) -> None:
    """R6.99"""
    sent = [
        f.war
        for f in after.forces
        if f.commander and after.senators[f.commander].office in COMMANDING
    ]
    earlier = {
        war for later in sent if later in after.wars for war in strength.earlier_wars(after, later)
    }
    left_out = excused(after, parts)
    if left_out and (
        "new_alliance" not in after.events or len(left_out) > 1 or not left_out <= earlier
    ):
        raise Refusal(_("One earlier war can be excused, and only for a New Alliance."), "R6.99")
    if not all(strength.is_faced(after, war) for war in earlier - left_out):
        raise Refusal(_("Each earlier active war of the series must be attacked too."), "R6.99")
