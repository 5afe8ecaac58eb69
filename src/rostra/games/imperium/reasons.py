"""I3.5: why an order is void. Events carry the code; `REASONS[code]` has its rule and words."""

from typing import Final

from msgspec import Struct

from rostra.engine.text import Text, _


class Reason(Struct, frozen=True):
    code: str
    rule: str
    text: Text


REASONS: Final[dict[str, Reason]] = {}


def _reason(code: str, rule: str, text: Text) -> Reason:
    REASONS[code] = Reason(code, rule, text)
    return REASONS[code]


ELIMINATED = _reason("eliminated", "I9.11", _("The faction has been eliminated."))
BARRED = _reason("barred", "I5.5", _("A roll of 0 has barred such orders for this turn."))
NO_ARMY = _reason("no-army", "I3.5", _("There is no such army."))
NO_FLEET = _reason("no-fleet", "I3.5", _("There is no such fleet."))
NO_AGENT = _reason("no-agent", "I3.5", _("The faction has no such agent."))
ALREADY_THERE = _reason("already-there", "I3.5", _("It is there already."))
NOT_OWN_REGION = _reason("not-own-region", "I3.5", _("The region is not the faction’s own."))
NOT_ENEMY = _reason("not-enemy", "I6.1", _("The two factions are not at war."))
REPEATED = _reason("repeated", "I6.2", _("It repeats an earlier order."))
OTHER_ELIMINATED = _reason("other-eliminated", "I6.2", _("The other faction has been eliminated."))
ALREADY_ENEMY = _reason("already-enemy", "I6.3", _("The two are at war already."))
NO_TRADE = _reason("no-trade", "I6.4", _("The two have no trade treaty."))
NO_ALLIANCE = _reason("no-alliance", "I6.4", _("The two are not allies."))
NO_OFFER = _reason("no-offer", "I6.5", _("There is no such offer."))
ALREADY_ACCEPTED = _reason("already-accepted", "I6.5", _("The offer has been accepted already."))
WAR_DECLARED = _reason("war-declared", "I6.5", _("War was declared between the two in this turn."))
ALREADY_TRADING = _reason("already-trading", "I6.5", _("The two have a trade treaty already."))
NOT_AT_PEACE = _reason("not-at-peace", "I6.5", _("The two must be neutral or allied."))
NOT_NEUTRAL = _reason("not-neutral", "I6.5", _("Only neutral factions can become allies."))
NO_WAR = _reason("no-war", "I6.5", _("There is no war to end."))
GIFT_TOO_SOON = _reason(
    "gift-too-soon", "I6.14", _("The giver’s last gift was fewer than 5 turns ago.")
)
GIFT_MISSING = _reason("gift-missing", "I6.14", _("The giver does not have all of the gift."))
GIFT_CAPITAL = _reason("gift-capital", "I6.14", _("A capital cannot be given away."))
GIFT_EMBARKED = _reason(
    "gift-embarked", "I6.14", _("An army aboard, or its fleet, cannot be given away.")
)
GIFT_SEA_FULL = _reason(
    "gift-sea-full", "I6.14", _("The receiver would have over 3 fleets in one sea.")
)
GIFT_AGENT_HELD = _reason("gift-agent-held", "I6.14", _("The receiver has such an agent already."))
NOT_ECONOMIC = _reason(
    "not-economic", "I7.1", _("It is not one of the faction’s economic regions.")
)
AGENT_HELD = _reason("agent-held", "I7.2", _("The faction has such an agent already."))
NO_SUPPORT = _reason("no-support", "I7.2", _("Every economic region supports an agent already."))
TOO_FAR_TO_TRAVEL = _reason("too-far-to-travel", "I7.3", _("An agent travels at most 4 borders."))
NO_VICTIM = _reason("no-victim", "I7.5", _("The victim is not in the assassin’s region."))
NOT_IN_CAPITAL = _reason("not-in-capital", "I7.6", _("The assassin is not in the enemy’s capital."))
ALREADY_LEADERLESS = _reason("already-leaderless", "I7.6", _("The leader is dead already."))
INSURGENT_ELSEWHERE = _reason(
    "insurgent-elsewhere", "I7.7", _("The insurgent is not in that region.")
)
NOT_ENEMY_REGION = _reason("not-enemy-region", "I7.7", _("The region is not an enemy’s."))
DIPLOMAT_ELSEWHERE = _reason(
    "diplomat-elsewhere", "I7.8", _("The diplomat is not in one of their regions.")
)
OFFER_TO_SPQR = _reason("offer-to-spqr", "I7.8", _("The SPQR signs no treaties."))
NOT_MILITARY = _reason(
    "not-military", "I8.1", _("It is not one of the faction’s military regions.")
)
NO_ROOM = _reason("no-room", "I2.8", _("The region holds 3 armies already."))
NO_PORT = _reason("no-port", "I8.2", _("None of the faction’s military regions borders that sea."))
SEA_FULL = _reason("sea-full", "I2.8", _("The faction has 3 fleets in that sea already."))
TOO_FAR_TO_MARCH = _reason(
    "too-far-to-march", "I8.3", _("The army cannot reach that region in one march.")
)
CLOSED_BORDER = _reason(
    "closed-border", "I8.3", _("The region’s owner is neither an ally nor an enemy.")
)
FULL_OF_ALLIES = _reason(
    "full-of-allies", "I8.3", _("Three allied armies stand there and leave no room.")
)
ALREADY_ABOARD = _reason("already-aboard", "I8.5", _("The army is aboard a fleet already."))
FLEET_ELSEWHERE = _reason(
    "fleet-elsewhere", "I8.5", _("The fleet’s sea does not border the army’s region.")
)
FLEET_LADEN = _reason("fleet-laden", "I8.5", _("The fleet carries an army already."))
TOO_FAR_TO_SAIL = _reason(
    "too-far-to-sail", "I8.7", _("The fleet cannot reach that sea in one move.")
)
NO_QUARRY = _reason("no-quarry", "I8.8", _("The enemy has no such fleet."))
HAS_CAPITAL = _reason("has-capital", "I9.10", _("The faction has a capital already."))
ALREADY_DEVELOPED = _reason(
    "already-developed", "I10.1", _("The region has that development already.")
)
NO_CAPITAL = _reason("no-capital", "I10.4", _("The faction has no capital to move."))
ALREADY_CAPITAL = _reason("already-capital", "I10.4", _("The region is the capital already."))
SENATE_FORBIDS = _reason(
    "senate-forbids", "I12.9", _("The Senate forbids it while the SPQR lives.")
)
TOO_FEW_REGIONS = _reason(
    "too-few-regions", "I12.10", _("The house has too few regions for a civil war.")
)
TOO_UNPOPULAR = _reason(
    "too-unpopular", "I12.10", _("A civil war needs a plebeian popularity of 12.")
)
