"""A turn's list of orders, from the position alone (I1.8)."""

from random import Random

from rostra.bots.bot import Bot
from rostra.engine.offers import Offers
from rostra.engine.orders import Orders
from rostra.games.imperium.bot.ambition import prey
from rostra.games.imperium.bot.campaign import Campaign
from rostra.games.imperium.bot.diplomacy import declarations, embassies
from rostra.games.imperium.bot.intrigue import intrigues
from rostra.games.imperium.bot.legions import army_plans, is_urgent
from rostra.games.imperium.bot.navy import fleet_plans
from rostra.games.imperium.bot.plans import best
from rostra.games.imperium.bot.survey import Realm, Survey
from rostra.games.imperium.bot.works import works
from rostra.games.imperium.choices import after_declarations
from rostra.games.imperium.orders import Order
from rostra.games.imperium.state import Position
from rostra.games.imperium.view import View


class Scripted(Bot):
    def choose(self, view: View, offers: Offers, rng: Random) -> Orders:
        assert view.seat
        return Orders("\n".join(map(str, orders_for(view.position, view.seat, rng))))


def orders_for(position: Position, faction: str, rng: Random) -> list[Order]:
    realm = Survey(position).realm(faction)
    declared = declarations(realm, prey(realm))
    return [*declared, *campaign_orders(campaign_after(realm, declared), rng)]


def campaign_after(realm: Realm, declared: list[Order]) -> Campaign:
    """The campaign that its declarations leave it."""
    if declared:
        position = after_declarations(realm.position, realm.name, declared).position
        realm = Survey(position).realm(realm.name)
    return Campaign(realm)


def campaign_orders(campaign: Campaign, rng: Random) -> list[Order]:
    """The armies are planned before the agents, who prepare their way."""
    realm, military = campaign.realm, military_orders(campaign, rng)
    agents = best(realm, [*embassies(realm, rng), *intrigues(campaign, military)], rng)
    return [*agents, *military, *works(campaign)]


def military_orders(campaign: Campaign, rng: Random) -> list[Order]:
    realm = campaign.realm
    military = best(realm, [*army_plans(campaign), *fleet_plans(campaign)], rng)
    return sorted(military, key=lambda order: not is_urgent(realm, order))
