"""The state of the Republic: its wars, its forces and its provinces, ready to be drawn."""

from typing import Final, Literal

from msgspec import Struct

from rostra.engine.text import Text, _, series
from rostra.games.republic import forecast, strength
from rostra.games.republic.board import (
    forces_on,
    regulars,
    side,
    veterans,
)
from rostra.games.republic.page import card_texts, chances, first_edition, provinces, wording
from rostra.games.republic.page.wording import name
from rostra.games.republic.state import Force, Province, Rome, Units
from rostra.games.republic.tables import CIVIL_WAR, LEADERS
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
    return wording.units(len(regulars(rome, units)), units.fleets, len(veterans(rome, units)))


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
        lines.append(_("Victory brings %(provinces)s.", provinces=wording.names(card.creates)))
    lines += provinces.war_lines(rome, war)
    return [*lines, *(_facing(rome, force) for force in forces_on(rome, war))]


def wars(rome: Rome) -> list[WarCard]:
    """The most pressing first."""
    order = list(wording.STATUSES)
    return [
        WarCard(
            war.id,
            wording.war(war.id),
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
        Tag(wording.event(event, level), card_texts.text_of(event), "bad")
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
        Tag(_("Land bill %(type)s", type=wording.BILLS[bill]), _("The State pays for it."))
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
