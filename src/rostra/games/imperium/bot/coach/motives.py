"""Why an order of a list is worth giving. Each reason states only what the position shows."""

from collections.abc import Sequence
from typing import Final

from rostra.engine.text import Text, _, ngettext, series
from rostra.games.imperium import assignments
from rostra.games.imperium.agents import Assassinate, Incite, RecruitAgent, Travel
from rostra.games.imperium.armies import Board, March, RecruitArmy
from rostra.games.imperium.bot.ambition import outlaws_to_fight, rivals
from rostra.games.imperium.bot.campaign import Campaign
from rostra.games.imperium.bot.search.expedition import Expedition
from rostra.games.imperium.bot.survey import Survey
from rostra.games.imperium.capitals import AppointCapital, MoveCapital
from rostra.games.imperium.choices import after_declarations
from rostra.games.imperium.economy import Develop
from rostra.games.imperium.fleets import Intercept, RecruitFleet, Sail
from rostra.games.imperium.forecast import foresee
from rostra.games.imperium.orders import Order
from rostra.games.imperium.page.wording import money
from rostra.games.imperium.state import Position
from rostra.games.imperium.tables import ROMA, SPQR, AgentType, Treaty
from rostra.games.imperium.treasury import BRACKETS
from rostra.games.imperium.treaties import Accept, OfferTreaty
from rostra.games.imperium.turn import Turn
from rostra.games.imperium.war import Breach, DeclareWar
from rostra.render.odds import percent

_SENATE: Final = _("It serves the Senate’s assignment, which pays 300 and costs 300 if it fails.")
_AGENTS: Final[dict[AgentType, Text]] = {
    "diplomat": _("You have no diplomat, and so can offer neither trade nor peace."),
    "spy": _("A spy in a region that you invade gives +1 in battle half the time."),
    "assassin": _("An assassin can leave an enemy leaderless for a turn, at −1 on its rolls."),
    "insurgent": _("An insurgent can take a region from an enemy without a battle."),
}


class Motives:
    def __init__(self, position: Position, faction: str, orders: Sequence[Order]) -> None:
        self._opening = Survey(position).realm(faction)
        self._survey = Survey(after_declarations(position, faction, orders).position)
        self._realm = self._survey.realm(faction)
        self._targets = Campaign(self._realm).targets
        self._invaded = [
            order.region
            for order in orders
            if isinstance(order, March) and order.invades(self._survey.position, faction)
        ]
        assignment = assignments.assignment_of(position, faction)
        self._duty = assignment.number if assignment else None
        self._courts = assignment.targets if assignment else ()
        self._bid = Expedition(self._opening).orders()

    def of(self, order: Order) -> Text:
        match order:
            case AppointCapital():
                return _("You have no capital, and this is among your safest regions.")
            case MoveCapital():
                return _("Your capital is outnumbered, and losing it would cost you 1,000.")
            case DeclareWar():
                return self._war(order)
            case Breach():
                return _("With the treaty ended now, a war in the next turn costs no fine.")
            case Accept() | OfferTreaty():
                return self._treaty(order.treaty, order.other, isinstance(order, Accept))
            case RecruitAgent():
                return _AGENTS[order.agent]
            case Travel():
                return self._journey(order)
            case Assassinate(other, "leader"):
                return _("For the rest of this turn %(other)s would roll at −1.", other=other)
            case Assassinate():
                return _("This enemy agent stands in the same region as your assassin.")
            case Incite(region):
                loser = self._survey.owners[region]
                return _("%(other)s would lose it, and any army there must leave.", other=loser)
            case March() if order.region in self._invaded:
                return self._invasion(order)
            case _ if order in self._bid:
                return _("It helps bring an army to Roma, which you need to win by conquest.")
            case March() | RecruitArmy():
                return self._posting(order)
            case Develop():
                return self._work(order)
        return self._naval(order)

    def _war(self, order: DeclareWar) -> Text:
        realm, other = self._opening, order.other
        if other in outlaws_to_fight(realm):
            return _("The Senate fines a house 2,500 for not fighting an outlaw.")
        if realm.survey.owners.get(ROMA) == other:
            reason = _("It holds Roma, which you need for a victory by conquest.")
        elif other in rivals(realm):
            reason = _("A house wins by conquest only when the other houses are gone.")
        else:
            reason = _("It is within reach. %(balance)s", balance=self._balance(other))
        if fine := sum(cost.amount for cost in order.costs(Turn(realm.position), realm.name)):
            more = _("Attacking without notice costs %(amount)s.", amount=money(fine))
            return _("%(reason)s %(more)s", reason=reason, more=more)
        return reason

    def _balance(self, other: str) -> Text:
        return ngettext(
            "It has %(num)d region to your %(own)d.",
            "It has %(num)d regions to your %(own)d.",
            len(self._survey.holdings[other]),
            own=len(self._realm.regions),
        )

    def _treaty(self, treaty: Treaty, other: str, accepted: bool) -> Text:
        if treaty == "trade" and other in self._realm.neighbours:
            return _("You share a border, so trade pays each of you 200 a turn.")
        if treaty == "trade":
            return _("Trade will pay each of you 200 a turn once you share a border.")
        if treaty == "alliance":
            return _("Allies may cross each other’s land, and earn 300 by fighting a common enemy.")
        if treaty == "gift":
            return _("It costs you nothing.") if accepted else _("Your ally is hard pressed.")
        return _("It frees your moves for other fronts. %(balance)s", balance=self._balance(other))

    def _journey(self, order: Travel) -> Text:
        realm, host = self._realm, self._survey.owners[order.region]
        if host in self._courts and order.agent in assignments.ENVOYS.get(self._duty or 0, ()):
            return _SENATE
        if order.agent == "spy" and order.region in self._invaded:
            return _AGENTS["spy"]
        if order.agent == "insurgent" and order.region == ROMA:
            return _("A revolt in Roma would drive out its garrison before your army strikes.")
        if order.agent == "diplomat" and host not in (None, realm.name):
            return _(
                "A diplomat must stand on the land of %(other)s to make it an offer.", other=host
            )
        if host and host in realm.enemies:
            if order.agent == "insurgent":
                return _("There it can incite a region of %(other)s to rebel.", other=host)
            if order.agent == "assassin" and realm.position.factions[host].capital == order.region:
                return _("The leader of %(other)s can be struck only in its capital.", other=host)
        return _("Its goal is too far for one journey, and this is on the way.")

    def _invasion(self, order: March) -> Text:
        survey = self._survey
        seen = foresee(survey.turn, self._realm.name, order)
        odds = percent(seen.battle_odds.win if seen.battle_odds else 1)
        if garrison := survey.garrison(order.region):
            reason = _(
                "Armies of strength %(num)d hold it. If %(army)s moves, its odds are %(odds)s.",
                num=garrison,
                army=order.army,
                odds=odds,
            )
        else:
            reason = _(
                "No army holds it. If %(army)s moves, its odds are %(odds)s.",
                army=order.army,
                odds=odds,
            )
        if seen.civil_war:
            more = _("This starts a civil war: you must hold Roma to win by conquest.")
        elif order.region == ROMA:
            more = _("Roma scores 5 more, and you must hold it to win by conquest.")
        elif survey.development(order.region) == "military":
            more = _("You could recruit there at once.")
        else:
            return reason
        return _("%(reason)s %(more)s", reason=reason, more=more)

    def _posting(self, order: March | RecruitArmy) -> Text:
        """Why an army is wanted in a friendly region."""
        survey, region, marches = self._survey, order.region, isinstance(order, March)
        if survey.owners[region] == SPQR and self._realm.threat(region):
            return _("The Senate’s enemies are at the gates, and a guest army defends its host.")
        if threat := self._realm.threat(region):
            return _("Enemy armies of strength %(num)d stand next to it.", num=threat)
        if goals := [n for n in survey.geography.regions_beside[region] if n in self._targets]:
            return _("From there an army can invade %(regions)s.", regions=series(goals[:3]))
        if self._duty == assignments.RECRUIT_ARMIES and not marches:
            return _SENATE
        if marches and survey.development(region) == "military":
            return _("An army that rests in a military region regains 1 strength a turn.")
        if marches:
            return _("It brings the army nearer to where it can be used.")
        return ngettext(
            "You have %(num)d army, and the next war will need more.",
            "You have %(num)d armies, and the next war will need more.",
            len(self._realm.armies),
        )

    def _work(self, order: Develop) -> Text:
        survey, realm = self._survey, self._realm
        if order.development == "fortified":
            reason = _("It lies on your border, and invaders would fight at −1.")
        elif order.development == "military":
            reason = _("Armies raised and healed here need not march from your other barracks.")
            if not realm.developed("military"):
                reason = _("You have no military region, and so cannot recruit.")
        elif bracket := next((each for each in BRACKETS if each > realm.state.treasury), None):
            reason = _(
                "It yields 100 a turn, and at %(amount)s you get one more move of each kind.",
                amount=money(bracket),
            )
        else:
            reason = _("It yields 100 a turn and supports an agent.")
        if survey.owners[order.region] == realm.name:
            return reason
        more = _("Work starts at once if your invasion takes it.")
        return _("%(reason)s %(more)s", reason=reason, more=more)

    def _naval(self, order: Order) -> Text:
        if isinstance(order, Intercept):
            odds = foresee(self._survey.turn, self._realm.name, order).battle_odds
            return _(
                "If your fleet closes in, its odds are %(odds)s, and any army aboard sinks too.",
                odds=percent(odds.win if odds else 1),
            )
        if isinstance(order, RecruitFleet) and self._duty == assignments.RECRUIT_FLEETS:
            return _SENATE
        sea = order.course(self._survey.position, self._realm.name).end or ""
        coasts = [n for n in self._survey.geography.regions_beside[sea] if n in self._targets]
        if coasts:
            return _("From this sea an army can land in %(regions)s.", regions=series(coasts[:3]))
        if isinstance(order, Board | Sail):
            return _("The sea is the shorter way to land that you can take.")
        return _("Your armies need a fleet to reach land overseas.")
