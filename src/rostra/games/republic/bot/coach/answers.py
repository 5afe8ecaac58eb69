"""Words for passing, and for yes or no."""

from typing import Final

from rostra.bots.coach import Tip
from rostra.engine.text import Text, _
from rostra.games.republic import board
from rostra.games.republic.actions import Decide, Pass
from rostra.games.republic.bot.coach import forum
from rostra.games.republic.bot.coach.tips import both, men, usual, words
from rostra.games.republic.bot.mind import Mind
from rostra.games.republic.page import chances
from rostra.games.republic.page.asking import ASKING
from rostra.games.republic.page.wording import name, talents
from rostra.games.republic.questions import Kind

_NO_CARD: Final = _("You hold no card that is worth playing here.")
_NOTHING_LEFT: Final = _("Nothing else is worth proposing, or would pass.")
_NO_DICTATOR: Final = _("No Dictator to be had is worth the 7 influence that he would gain.")
_LAST_CALL: Final = _("No Tribune, law or assassin would gain you enough now.")
_PASSING: Final[dict[Kind, Text]] = {
    "bid": _("Your senators have better uses for their money than a higher bid."),
    "initiative": _("Nothing that is left to do is worth its price."),
    "ransom": _("You cannot pay his price, or he is not worth it."),
    "appoint_dictator": _NO_DICTATOR,
    "dictator": _NO_DICTATOR,
    "prosecute": _("No charge that would pass gains you anything."),
    "fine": _("No rival in Rome can be fined."),
    "business": _NOTHING_LEFT,
    "tribune": _NOTHING_LEFT,
    "war_orders": _("No further levy or campaign is worth its cost this year."),
    "advocate": _("None of your senators speaks better than he does."),
    "last_call": _LAST_CALL,
    "final_call": _LAST_CALL,
    "counter_tribune": _NO_CARD,
    "mob": _NO_CARD,
    "cleopatra": _NO_CARD,
    "proscription": _NO_CARD,
    "play_cards": _("You hold no statesman or concession that is free to be played."),
    "trade": _("No offer awaits your answer."),
    "recruit": _("He has troops enough, or cannot pay for more."),
    "declare": _("No governor of yours could take Rome."),
    "pick": _("None of the spoils that are left would help you."),
    "intercede": _("Undoing this would not bring the office to you."),
}
_DECIDING: Final[dict[tuple[Kind, bool], Text]] = {
    ("quit", False): _("A faction with one new senator can still win."),
    ("step_down", False): _("The chair is worth more than 1 influence."),
    ("wronged", True): _("The other side has not kept its word."),
    ("legate", True): _("He keeps his votes in Rome, and the province as well."),
    ("graft", True): _("The card is already spent, and paying stops the Tribune."),
    ("master_pays", False): _("It is his own money, and the revolt is not his."),
    ("proscribe", True): _("Your rivals have far more knights to lose than you."),
    ("proscribe", False): _("You would lose too many knights of your own."),
    ("coalition", True): _("Only the factions of the coalition pick the offices and concessions."),
    ("coalition", False): _("The coalition that forms after a refusal should serve you better."),
    ("march", True): _("His troops have a fair chance against what the Senate can raise."),
    ("march", False): _("The Senate can raise more than his troops could beat."),
    ("province_battle", True): _("The province has the stronger army."),
    ("province_battle", False): _("The province lacks the army or the fleets for a safe battle."),
}


def _why_pass(mind: Mind) -> Text:
    rome, kind = mind.rome, mind.question.kind
    if current := rome.persuasion:
        facts = {"name": name(current.target), "it": forum.chance(rome, current)}
        now = _("The chance that %(name)s is won is %(it)s.", **facts)
        return both(now, _("What you could pay would not change that by enough."))
    if kind == "contribute" and any(s.gave for s in board.earners(rome, mind.faction)):
        return _("You have given your share.")
    if kind == "contribute":
        return _("The State has %(sum)s. Yours do more in the Forum.", sum=talents(rome.treasury))
    return _PASSING.get(kind) or usual(mind)


@words(Pass)
def _pass(action: Pass, mind: Mind) -> Tip:
    return Tip(ASKING[mind.question.kind].passing or _("Pass"), _why_pass(mind))


@words(Decide)
def _decide(action: Decide, mind: Mind) -> Tip:
    asked = mind.question
    yes, no = ASKING[asked.kind].yes_no or (_("Yes"), _("No"))
    reason = _DECIDING.get((asked.kind, action.yes)) or usual(mind)
    if asked.kind == "land_battle" and (force := board.force_of(mind.rome, asked.senator)):
        reason = _("On land he has %(odds)s.", odds=chances.victory(mind.rome, force))
    return Tip(yes if action.yes else no, reason, men([asked.senator]))
