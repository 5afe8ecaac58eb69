"""The state of the Republic: its wars, its provinces and its senators, ready to be drawn."""

from typing import Final, Literal

from msgspec import Struct

from rostra.engine.text import Text, _, ngettext, series
from rostra.games.republic import forecast, strength
from rostra.games.republic.board import (
    chair,
    force_of,
    forces_on,
    ransom,
    regulars,
    side,
    veterans,
)
from rostra.games.republic.page import card_texts, chances, first_edition, names, provinces
from rostra.games.republic.page.names import name
from rostra.games.republic.state import Force, Province, Rome, Senator, Units
from rostra.games.republic.tables import CIVIL_WAR, LEADERS, SENATORS
from rostra.render.presenter import Words

_STATUSES: Final = {
    "active": _("It costs the State 20 talents a turn, and counts towards the four."),
    "imminent": _("It will soon be active, and then multiply the strength of its matching wars."),
    "inactive": _("It costs nothing until Rome attacks it, or a leader or a matching war appears."),
}


class Tag(Struct, frozen=True):
    label: Words
    detail: Words = ""
    style: Literal["plain", "strong", "bad"] = "plain"


class WarCard(Struct, frozen=True):
    id: str
    name: Words
    status: str
    unprosecuted: bool
    land: int
    fleet: int
    support: int
    spoils: int
    lines: list[Words]


def units_of(rome: Rome, units: Units) -> Text:
    return names.units(len(regulars(rome, units)), units.fleets, len(veterans(rome, units)))


def _facing(rome: Rome, force: Force) -> Text:
    if force.commander is None:
        return _("With no commander: %(units)s.", units=units_of(rome, force))
    if force.province:
        return _(
            "%(name)s attacks %(place)s with %(units)s: %(chance)s.",
            name=name(force.commander),
            place=name(force.province),
            units=units_of(rome, force),
            chance=chances.victory(rome, force),
        )
    return _(
        "%(name)s faces it with %(units)s: %(chance)s.",
        name=name(force.commander),
        units=units_of(rome, force),
        chance=chances.victory(rome, force),
    )


def _war_lines(rome: Rome, war: str) -> list[Words]:
    card, leaders = strength.war_card(rome, war), strength.aiding(rome, war)
    disasters = sorted({*card.disaster, *(LEADERS[each].disaster for each in leaders)})
    standoffs = sorted({*card.standoff, *(LEADERS[each].standoff for each in leaders)})
    lines: list[Words] = []
    if war == CIVIL_WAR and rome.revolt and rome.revolt.marching:
        army = units_of(rome, rome.revolt)
        lines.append(
            _("%(name)s marches with %(units)s.", name=name(rome.revolt.rebel), units=army)
        )
        lines += first_edition.stragglers(rome)
    if disasters or standoffs:
        lines.append(
            _(
                "Disaster %(disasters)s · standoff %(standoffs)s",
                disasters=", ".join(map(str, disasters)) or "–",
                standoffs=", ".join(map(str, standoffs)) or "–",
            )
        )
    lines += [
        _("%(leader)s adds %(num)d.", leader=name(leader), num=LEADERS[leader].strength)
        for leader in leaders
    ]
    if rome.wars[war].naval_victory:
        lines.append(_("Its fleet is beaten."))
    if card.drought:
        lines.append(_("It causes drought: unrest rises each turn."))
    if card.creates:
        lines.append(_("Victory brings %(provinces)s.", provinces=names.names(card.creates)))
    lines += provinces.war_lines(rome, war)
    return [*lines, *(_facing(rome, force) for force in forces_on(rome, war))]


def wars(rome: Rome) -> list[WarCard]:
    """The most pressing first."""
    order = list(names.STATUSES)
    return [
        WarCard(
            war.id,
            names.war(war.id),
            war.status,
            war.unprosecuted,
            strength.land_strength(rome, war.id),
            strength.fleet_strength(rome, war.id),
            strength.war_card(rome, war.id).fleet_support,
            0 if war.revolt else strength.war_card(rome, war.id).spoils,
            _war_lines(rome, war.id),
        )
        for war in sorted(rome.wars.values(), key=lambda war: order.index(war.status))
    ]


def about_war(war: WarCard) -> Text:
    said = [_STATUSES[war.status]]
    if war.unprosecuted:
        said.append(_("Rome neglected it last turn, which raises unrest."))
    if war.id != CIVIL_WAR:
        said.append(_("Dice that show a disaster or standoff number fail, whatever the odds."))
    return card_texts.sentences(said)


def armed(rome: Rome) -> tuple[int, int]:
    """The legions and the fleets that obey the Senate."""
    loyal = forecast.maintained(rome)
    return sum(len(units.legions) for units in loyal), sum(units.fleets for units in loyal)


def in_force(rome: Rome) -> list[Tag]:
    """Events, laws and land bills."""
    tags = [
        Tag(names.event(event, level), card_texts.text_of(event), "bad")
        for event, level in rome.events.items()
        if level
    ]
    if rome.no_recruitment:
        tags.append(Tag(_("No recruitment"), _("No unit can be raised this turn."), "bad"))
    if rome.era_ends:
        tags.append(Tag(_("The era ends"), _("The game ends with this Forum Phase."), "strong"))
    if rome.last_turn:
        tags.append(Tag(_("The last turn"), _("The game ends with this turn."), "strong"))
    tags += [Tag(name(law), card_texts.text_of(law)) for law in rome.laws]
    tags += [Tag(name(bequest), card_texts.text_of(bequest)) for bequest in rome.bequests]
    return tags + [
        Tag(_("Land bill %(type)s", type=names.BILLS[bill]), _("The State pays for it."))
        for bill in rome.land_bills
    ]


def _formula(dice: int, add: int) -> Words:
    return chances.span(*sorted((dice + add, 6 * dice + add)))


def province_detail(rome: Rome, province: Province) -> Text:
    up = side(province)
    facts = [
        _("Developed") if province.developed else _("Undeveloped"),
        _("spoils %(range)s", range=_formula(up.spoils_dice, up.spoils_add)),
        _("State income %(range)s", range=_formula(up.income_dice, up.income_add)),
        *([_("frontier")] if up.frontier else ()),
        *([_("garrison of %(units)s", units=units_of(rome, province))] if province.legions else ()),
        *provinces.facts(rome, province),
    ]
    return series(facts, ",")


def whereabouts(rome: Rome, senator: Senator) -> Tag | None:
    if senator.place == "exile":
        return Tag(_("In exile"), _("Only a vote of the Senate can bring him home."), "bad")
    if senator.place == "captive":
        price = names.talents(ransom(senator))
        held = _(
            "Held by: %(who)s. Ransom: %(price)s.", who=names.war(senator.captor or ""), price=price
        )
        return Tag(_("Captive"), held, "bad")
    if force := force_of(rome, senator.id):
        army = units_of(rome, force)
        if force.victorious:
            return Tag(_("Victorious"), _("He has %(units)s.", units=army), "strong")
        return Tag(names.war(force.war), _("He commands %(units)s.", units=army))
    return Tag(_("At war")) if senator.place == "war" and not senator.rebel else None


def tags(rome: Rome, senator: Senator) -> list[Tag]:
    presiding = chair(rome) if rome.senate else None
    settled = sum(rome.veterans[legion] == senator.id for legion in rome.settled.legions)
    loyal = sum(holder == senator.id for holder in rome.veterans.values()) - settled
    marks = (
        (
            senator.id == rome.consul_for_life,
            _("Consul for Life"),
            _("He wins if he lives."),
            "strong",
        ),
        (senator.rebel, _("Rebel"), _("He dies if the revolt fails."), "bad"),
        (senator.office, name(senator.office or ""), _("A major office."), "strong"),
        (presiding is senator, _("Chair"), _("He puts the Senate’s proposals."), "plain"),
        (senator.priest, name("priest"), _("One more vote on sending men to war."), "plain"),
        (senator.impious, _("Impious"), _("He may be tried for the unpaid sacrifice."), "bad"),
        (
            settled,
            ngettext("%(num)d settled legion", "%(num)d settled legions", settled),
            _("As consul or Dictator he can recall them."),
            "plain",
        ),
        (senator.prior_consul, _("Prior consul"), _("He may be Censor."), "plain"),
        (
            senator.major and not senator.office,
            _("Liable"),
            _("He may be tried for his term of office."),
            "plain",
        ),
        (senator.corrupt, _("Corrupt"), _("He took spoils, and may be tried for it."), "bad"),
        (senator.bodyguard, name("open_bodyguard"), card_texts.text_of("open_bodyguard"), "plain"),
        (
            loyal,
            ngettext("%(num)d loyal legion", "%(num)d loyal legions", loyal),
            _("Veterans who would follow him in a revolt."),
            "plain",
        ),
    )
    shown = [Tag(label, detail, style) for has, label, detail, style in marks if has]  # type: ignore[arg-type]
    shown += [away] if (away := whereabouts(rome, senator)) else []
    shown += [
        Tag(
            ngettext(
                "%(place)s, %(num)d turn",
                "%(place)s, %(num)d turns",
                each.term,
                place=name(each.id),
            ),
            province_detail(rome, each),
        )
        for each in rome.provinces.values()
        if each.governor == senator.id
    ]
    return shown + [Tag(name(card), card_texts.text_of(card)) for card in senator.concessions]


def about(senator: Senator) -> Words:
    card = SENATORS[senator.id]
    chit = _("He dies if mortality chit %(num)d is drawn against him.", num=card.number)
    return card_texts.sentences([*card_texts.abilities(card), chit])


def legacy(rome: Rome) -> list[Text]:
    """For the ending."""
    said = [
        _(
            "%(sum)s in the treasury, and unrest at %(num)d.",
            sum=names.talents(rome.treasury),
            num=rome.unrest,
        )
    ]
    if rome.defeated:
        said.append(_("Wars won: %(wars)s.", wars=series(map(names.war, rome.defeated))))
    if active := strength.active_wars(rome):
        said.append(_("Still at war: %(wars)s.", wars=series(map(names.war, active))))
    aligned = [man for man in rome.senators.values() if man.faction]
    if first := max(aligned, key=lambda man: man.influence, default=None):
        said.append(
            _(
                "First man of Rome: %(name)s (%(faction)s), with %(num)d influence.",
                name=name(first.id),
                faction=name(first.faction or ""),
                num=first.influence,
            )
        )
    return said
