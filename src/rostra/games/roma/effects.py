"""The terms of an order in words: what it costs, and what it does."""

from typing import Final

from rostra.engine.text import Text, _, number
from rostra.games.roma.action_phase import TRIBUTE, acclaim, recruits, spoils
from rostra.games.roma.orders import MotionKind, Order
from rostra.games.roma.realms import is_roman, referee_plays
from rostra.games.roma.state import Character
from rostra.games.roma.tables import Stance
from rostra.games.roma.turn import Turn

MOTION_EFFECTS: Final[dict[MotionKind, Text]] = {
    "triumph": _("The subject gains 15 renown and 10 influence."),
    "consul": _("The subject is consul for six turns, and gains 10 influence and 5 renown."),
    "command": _("The treasury pays 20, and the subject becomes a legate with 15,000 men."),
    "extend": _("The subject’s command runs six turns longer."),
    "funds": _("The treasury pays the subject 20."),
    "land_law": _("The treasury pays 20. The subject gains 15 morale and 5 influence."),
    "censure": _("The subject loses 10 influence."),
    "recall": _("The subject must lay down his command, or defy the Senate."),
    "public_enemy": _("The subject loses 10 influence, and the civil war breaks out."),
    "prosecute": _("The subject loses 25 influence and 20 wealth, and is exiled for two years."),
    "grant": _("The subject holds the cell, and grows one band more loyal."),
    "amnesty": _("The civil war ends with no victor."),
}
STANCE_EFFECTS: Final[dict[Stance, Text]] = {
    "attack": _("Always offer battle, and storm at any odds."),
    "careful": _("Offer battle unless outmatched, and storm only with half as much power again."),
    "starve": _("Offer battle unless outmatched, and never storm."),
    "avoid": _("Decline every battle, and never storm."),
}
_FIXED: Final[dict[str, Text]] = {
    "hold": _("Stay where you are, and give up any march."),
    "rest": _("Take no action."),
    "resupply": _("Costs 5 wealth. The army is supplied this turn and gains 5 morale."),
    "blockade": _("Takes up to 5 wealth. A siege of the port counts double next turn."),
    "sacrifice": _("Good omens give 10 morale."),
    "denounce": _("They lose 5 influence and you gain 2 renown. If it fails you lose 3 influence."),
    "waver": _("Your loyalty drops one band."),
    "pledge": _("Your loyalty rises one band."),
    "propose": _("The vote is next turn. If the motion fails you lose 2 influence."),
    "lobby": _("Costs 15 wealth, whether or not he tables the motion."),
    "persuade_oppose": _("He opposes that mover’s motion next turn, unless he is its subject."),
    "persuade_abstain": _("He lets that mover’s motion pass next turn, unless he is its subject."),
    "oppose": _("Your influence counts against the motion."),
    "give_men": _("The men change hands when the marching ends."),
    "take_men": _("The men change hands when the marching ends."),
    "conquer": _("The neutral cell where you end your move counts as an enemy’s this turn."),
    "accept": _("If you are rebellious and that faction courts you, you go over to it."),
    "refuse": _("That faction can no longer court you away."),
    "revolt": _("You lead your own people, at war with Rome."),
    "comply": _("You and your legates lose your armies, and you can be prosecuted."),
    "defy": _("You keep your command, but can be declared a public enemy."),
    "rubicon": _("The civil war begins. Your followers drop one band unless they are devoted."),
    "declare_war": _("A foreign war begins. It is won at a score of 50."),
    "peace": _("The war ends if the leaders of all its factions agree this turn."),
    "auto": _("The referee plays your character until you next give an order."),
    "continue": _("You go on as this character, and score half of what their legacy gains."),
    "retire": _("You leave the campaign, and the referee plays your character."),
}


def terms(turn: Turn, actor: Character, order: Order) -> list[Text]:
    found = [_FIXED[order.kind]] if order.kind in _FIXED else _reckoned(turn, actor, order)
    return [MOTION_EFFECTS[order.motion.kind], *found] if order.motion else found


def _reckoned(turn: Turn, actor: Character, order: Order) -> list[Text]:
    target = turn.position.characters[order.target or actor.id]
    match order.kind:
        case "stance" if order.stance:
            return [STANCE_EFFECTS[order.stance]]
        case "levy":
            return [_("Costs 15 wealth. Raises %(men)s men.", men=number(recruits(actor, "levy")))]
        case "reinforce":
            men = number(recruits(actor, "reinforce"))
            return [_("Costs 5 wealth. Raises %(men)s men.", men=men)]
        case "plunder":
            gain = spoils(turn, actor.cell)
            return [_("Takes %(gain)d wealth, and supplies the army this turn.", gain=gain)]
        case "tribute":
            gain = min(TRIBUTE, target.wealth)
            return [_("Takes %(gain)d wealth. One time in four they drop a band.", gain=gain)]
        case "gift":
            return [_("Gives %(amount)d wealth. It changes no loyalty.", amount=order.amount)]
        case "games":
            return [_("Costs 15 wealth. Gains %(gain)d influence.", gain=acclaim(actor))]
        case "bribe" if target.faction == actor.faction:
            return [_("Pays them 20 wealth. Their loyalty rises one band.")]
        case "bribe":
            return [_("Pays them 20 wealth. Their loyalty drops one band.")]
        case "court" if target.loyalty != "rebellious":
            return [_("A wavering follower becomes rebellious.")]
        case "court" if referee_plays(turn.position, target.id):
            return [_("They join your faction, with every cell that they hold.")]
        case "court":
            return [_("They join your faction only if their player accepts it.")]
        case "defect" if is_roman(actor) and actor.men:
            return [_("You change sides, but half of your men stay true to their oath.")]
        case "defect":
            return [_("You change sides, with every cell that you hold.")]
    return []
