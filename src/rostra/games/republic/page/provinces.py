"""Provincial troops, attacked provinces and rebel ones, as the page tells of them."""

from collections import Counter
from itertools import product

from rostra.engine.text import Text, _, ngettext, series
from rostra.games.republic.advanced import provincial_wars, rebel_lands
from rostra.games.republic.advanced.troops import allies, attackers, fleet_strength, prey
from rostra.games.republic.board import side
from rostra.games.republic.page import chances, wording
from rostra.games.republic.page.chances import Chances, Share
from rostra.games.republic.page.wording import name
from rostra.games.republic.state import Province, Rome
from rostra.games.republic.tables import CIVIL_WAR
from rostra.render.presenter import Words


def troops(armies: int, fleets: int = 0, legions: int = 0) -> Text:
    counted = (
        (legions, ngettext("%(num)d legion", "%(num)d legions", legions)),
        (armies, ngettext("%(num)d provincial army", "%(num)d provincial armies", armies)),
        (fleets, ngettext("%(num)d provincial fleet", "%(num)d provincial fleets", fleets)),
    )
    some = [words for count, words in counted if count]
    return series(some) if some else _("no units")


def facts(rome: Rome, province: Province) -> list[Text]:
    """What the rule of provincial wars adds to a province's card."""
    if not rome.settings.provincial_wars:
        return []
    up = side(province)
    return [
        _("local taxes %(num)d", num=up.local_taxes),
        _(
            "base strength %(land)d on land and %(sea)d at sea",
            land=up.land_base,
            sea=up.fleet_base,
        ),
        _("armies %(num)d of %(most)d", num=province.armies, most=up.max_armies),
        _("fleets %(num)d of %(most)d", num=province.navy, most=up.max_fleets),
    ]


def trouble(rome: Rome, province: Province) -> Text | None:
    if province.ally:
        return _("Allied with the %(war)s", war=name(province.ally))
    if wars := attackers(rome, province):
        return _("Under attack: %(wars)s", wars=wording.names(wars))
    if province in rebel_lands.provinces(rome):
        return _(
            "A rebel’s: land %(land)d, fleet %(fleet)d",
            land=rebel_lands.land_strength(rome, province),
            fleet=fleet_strength(province),
        )
    return None


def forces(rome: Rome, province: Province) -> Text | None:
    armed = province.armies or province.navy or province.legions
    if not (rome.settings.provincial_wars and armed):
        return None
    return troops(province.armies, province.navy, len(province.legions))


def war_lines(rome: Rome, war: str) -> list[Words]:
    if war == CIVIL_WAR:
        return _revolt_lines(rome)
    lines: list[Words] = []
    if attacked := prey(rome, war):
        text = _(
            "It attacks %(provinces)s. Unless the Senate holds it off, %(first)s must fight.",
            provinces=wording.names(province.id for province in attacked),
            first=name(attacked[0].id),
        )
        lines.append(text)
    if joined := [province.id for province in allies(rome, war) if province.ally]:
        lines.append(_("Fighting on its side: %(provinces)s.", provinces=wording.names(joined)))
    return lines


def _revolt_lines(rome: Rome) -> list[Words]:
    lines: list[Words] = []
    if not (revolt := rome.revolt):
        return lines
    if home := rebel_lands.stronghold(rome):
        lines.append(_("%(name)s holds %(place)s.", name=name(revolt.rebel), place=name(home.id)))
    if revolt.armies:
        lines.append(_("He also has %(units)s.", units=troops(revolt.armies)))
    if revolt.crossing:
        text = _(
            "Troops are at sea from %(place)s. The fleets left at home will intercept them.",
            place=name(revolt.crossing.province),
        )
        lines.append(text)
    if others := [province.id for province in rebel_lands.secondary(rome)]:
        lines.append(_("Also in revolt: %(provinces)s.", provinces=wording.names(others)))
    return lines


def defence(rome: Rome, province: Province, war: str) -> Chances:
    """R10.21, R10.22: the odds of a province's next battle."""
    ahead = provincial_wars.battle(rome, province, war)
    results = Counter(ahead.result(dice)[0] for dice in product(range(1, 7), repeat=3))
    note = _("In a defeat the governor dies, and the province sides with the enemy.")
    if not ahead.sea and not provincial_wars.has_support(province, war):
        results["stalemate"] += results.pop("victory", 0)
        note = _("Without fleets in support it cannot win. In a defeat the governor dies.")
    return Chances(
        [Share(wording.RESULTS[r], results[r] / 216, tone) for r, tone in chances.TONES.items()],
        chances.reasons(ahead.modifiers, _("Added to three dice; 14 wins")),
        note,
        _("%(place)s against the %(war)s", place=name(province.id), war=name(war)),
    )
