"""What each card does, in a sentence or two."""

from typing import Final

from rostra.engine.text import Text, _, series
from rostra.games.republic.page.wording import name, names
from rostra.games.republic.rows import ConcessionCard, SenatorCard
from rostra.games.republic.tables import CONCESSIONS, LEADERS, SENATORS, WARS

ABILITIES: Final = {
    "half_losses": _("Halves the losses of the force that he commands."),
    "free_tribune": _("Acts as a Tribune once a turn."),
    "claim_land_commissioner": _("May take the Land Commissioner with no vote."),
    "three_dice_appeal": _("Rolls three dice on a popular appeal."),
    "veto_land_bill": _("May veto one land bill a turn."),
    "propose_land_bill": _("May propose one land bill a turn."),
    "drawn_to_brother": _("Has no loyalty against his brother’s faction."),
    "knight_bonus": _("Adds 1 to his rolls to attract a knight."),
    "two_veterans": _("His land victories make two veteran legions."),
    "double_income": _("Earns double as a senator and from concessions."),
    "no_setback_losses": _("Loses no units in a disaster or a standoff, and is then recalled."),
    "rolled_military": _("His military is a die plus 1 in each battle."),
    "double_popularity": _("Gains and loses popularity twice as fast."),
}
TEXTS: Final = {
    "tribune": _("In the Senate, make one proposal or veto one measure."),
    "assassin": _("Adds 1 to your assassination roll."),
    "secret_bodyguard": _("Takes 1 from a roll against your senator, and may catch the assassin."),
    "open_bodyguard": _(
        "Takes 2 from assassination rolls against one senator, for 1 talent and 1 popularity a "
        "turn."
    ),
    "influence_peddling": _("Take a card at random from another faction’s hand."),
    "seduction": _("Nobody may counter-bribe your persuasion attempt."),
    "blackmail": _(
        "Nobody may counter-bribe your persuasion attempt. If it fails, the target loses "
        "influence and popularity."
    ),
    "graft": _("Cancel a Tribune by paying one die’s worth of talents."),
    "murder_of_a_tribune": _(
        "Roll a die and lose that much popularity. An even roll cancels a Tribune."
    ),
    "mob_incited": _("Set the mob on a faction that has just bribed or murdered a Tribune."),
    "proscription": _("After a civil war is won, the first man of Rome may rob every knight."),
    "cleopatra": _("Play her for or against Rome in a battle of the Alexandrine War."),
    "calpurnian": _("The Censor may fine one corrupt governor on his return, each turn."),
    "acilian": _("The faction with the most knights fines corrupt governors."),
    "servilian": _("Add 1 to your rolls for knights, or repeal the Acilian Law."),
    "tradition_erodes": _("Consuls and the Dictator may be elected consul at once."),
    "military_reforms": _("35 influence no longer makes a senator Consul for Life."),
    "gabinian": _("Commanders may buy their own legions and fleets before they fight."),
    "manilian": _("A victorious commander may march straight to another war."),
    "vatinian": _("Governors may stay where they are and rule through legates."),
    "julian": _("Unrest falls by 3 and recruitment resumes. Your senators lose influence."),
    "plautian_papirian": _(
        "Halves the Social War, and unrest falls by 2. Your senators lose 1 popularity."
    ),
    "pergamene_bequest": _("The Field Consul may fetch 50 talents and the province of Asia."),
    "bithynian_bequest": _("The Field Consul may fetch 35 talents and the province of Bithynia."),
    "ptolemy_apion_bequest": _("Creta et Cyrenaica becomes a province when the Senate meets."),
    "allied_enthusiasm": _("The State gains 50 talents next turn, or 75 if this comes twice."),
    "ally_deserts": _("On an even battle roll the enemy is stronger."),
    "barbarian_raids": _("Frontier provinces may be overrun in the next Revenue Phase."),
    "drought": _("Unrest rises, and grain concessions may raise their prices."),
    "enemy_leader_dies": _("An enemy leader dies at the end of this Forum Phase."),
    "enemy_ally_deserts": _("On an odd battle roll the enemy is weaker."),
    "epidemic": _("Six mortality chits were drawn."),
    "evil_omens": _("Nearly every roll is worse until the next Forum Phase."),
    "internal_disorder": _("Undeveloped provinces pay nothing next turn, and may revolt."),
    "manpower_shortage": _("Each level adds 10 talents to the price of a legion or a fleet."),
    "mob_violence": _("The mob turned on unpopular senators."),
    "natural_disaster": _("The State paid 50 talents, and a concession may have been destroyed."),
    "new_alliance": _("One war ends when the Senate closes."),
    "pretender": _("A province rises when the next active war is drawn."),
    "refuge": _("The next enemy leader to fall takes refuge with another enemy."),
    "rhodian_alliance": _("Rhodes lends fleets until the greatest naval war is won."),
    "catiline_conspiracy": _("One faction is accused, and its senators may die."),
    "era_ends": _("The game ends with this Forum Phase."),
    "storm_at_sea": _("Roman fleets were sunk."),
    "trial_of_verres": _("Next turn the provinces pay the State more and their governors less."),
}


def abilities(card: SenatorCard) -> list[Text]:
    said = [ABILITIES[ability] for ability in card.abilities if ability in ABILITIES]
    if card.nullifies:
        wars = names(card.nullifies)
        said.append(_("Ignores the disasters and standoffs of: %(wars)s.", wars=wars))
    if card.rivals:
        rivals = names(card.rivals, "or")
        said.append(_("Has no loyalty in a faction with %(rivals)s.", rivals=rivals))
    return said


def _concession(card: ConcessionCard) -> Text:
    if card.per_legion_raised:
        return _("Pays %(num)d talents for each legion raised.", num=card.per_legion_raised)
    if card.per_fleet_raised:
        return _("Pays %(num)d talents for each fleet raised.", num=card.per_fleet_raised)
    if card.needs_land_bill:
        return _("Pays %(num)d talents a turn, and needs a land bill.", num=card.income)
    if card.grain:
        return _("Pays %(num)d talents a turn, and more in a drought.", num=card.income)
    return _("Pays %(num)d talents a turn.", num=card.income)


def ratings(card: SenatorCard) -> Text:
    return _(
        "Military %(mil)d, oratory %(ora)d, loyalty %(loy)d, influence %(inf)d.",
        mil=card.military,
        ora=card.oratory,
        loy=card.loyalty,
        inf=card.influence,
    )


def sentences(said: list[Text]) -> Text:
    return (
        said[0] if len(said) == 1 else Text("%(a)s %(b)s", {"a": said[0], "b": sentences(said[1:])})
    )


def text_of(card: str) -> Text:
    if card in TEXTS:
        return TEXTS[card]
    if card in CONCESSIONS:
        return _concession(CONCESSIONS[card])
    if card in LEADERS:
        leader = LEADERS[card]
        wars = series(map(name, leader.wars))
        return _("Adds %(num)d to: %(wars)s.", num=leader.strength, wars=wars)
    if war := WARS.get(card):
        return _(
            "Land %(land)d, fleet %(fleet)d, support %(support)d.",
            land=war.land,
            fleet=war.fleet,
            support=war.fleet_support,
        )
    statesman = SENATORS[card]
    family = [_("A statesman of the family %(name)s.", name=name(statesman.family))]
    return sentences(
        [*(family if statesman.family else ()), ratings(statesman), *abilities(statesman)]
    )
