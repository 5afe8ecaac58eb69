"""R6.4, R6.25: the Senate's order of business."""

from rostra.games.republic import board, provinces
from rostra.games.republic.actions import SenateStep
from rostra.games.republic.advanced import passing_laws, pontifex
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.remote.triggers import step_triggers
from rostra.games.republic.senate import (
    closing,
    consuls,
    fine,
    governors,
    magistrates,
    prosecutions,
    repopulation,
    tribunes,
    verdict,
)
from rostra.games.republic.senate.floor import ask_chair, put, run_floor
from rostra.games.republic.session import Senate
from rostra.games.republic.solitaire.senate import open_session
from rostra.games.republic.state import Rome


@step
def senate_phase(play: Play) -> None:
    play.rome.senate = Senate()
    if "ptolemy_apion_bequest" in play.rome.bequests:
        provinces.settle_bequest(play, "ptolemy_apion_bequest", "R13.76")
    if play.rome.solitaire:
        play.then(repopulation.repopulate(), open_session())
    else:
        play.then(repopulation.repopulate(), step_triggers(), next_business())


@step
def next_business(play: Play) -> None:
    """The floor is free. Whatever is done next comes back here, until the Senate closes."""
    rome, senate = play.rome, board.sitting(play.rome)
    if senate.step == "closing" or not (board.present(rome) or repopulation.is_due(rome)):  # R6.6
        if tribunes.STEPS.index(senate.step) <= tribunes.STEPS.index("prosecutions"):
            prosecutions.end_prosecutions(rome)
        for measure in senate.suspended:
            verdict.fail(play, measure, "lapsed", "R6.45")
        senate.step, senate.suspended = "closing", []
        closing.close_senate(play)
        return
    if repopulation.is_due(rome):
        play.then(repopulation.repopulate())
    elif not (_complete_appointments(play) or _leave_step(play) or _hear_others(play)):
        _ask_chair(play)
    play.then(next_business())


def _complete_appointments(play: Play) -> bool:
    rome, senate = play.rome, board.sitting(play.rome)
    dictator = board.holder(rome, "dictator") if "dictator" in senate.used else None
    if senate.elected or senate.old_chair:
        consuls.settle_consuls(play)
    elif (
        senate.step == "dictator"
        and _may_have_dictator(rome)
        and "consuls-asked" not in senate.used
    ):
        magistrates.ask_consuls(play)
    elif dictator and "master_of_horse" not in senate.used:
        play.then(Question("master_of_horse", [dictator.faction or ""], senator=dictator.id))
    elif senate.fining:
        fine.offer_fine(play)
    else:
        return False
    return True


def _may_have_dictator(rome: Rome) -> bool:
    used = board.sitting(rome).used
    return "dictator" not in used and "moved-on" not in used and magistrates.is_emergency(rome)


def _is_over(rome: Rome) -> bool:
    """Whether the present step has nothing left to do."""
    senate = board.sitting(rome)
    match senate.step:
        case "pontifex":
            return not pontifex.is_to_be_elected(rome)
        case "dictator":
            return not _may_have_dictator(rome)
        case "prosecutions":
            return "prosecutions" in senate.used or not board.holder(rome, "censor")
        case "governors":
            return not governors.has_work(rome)
    return senate.step in senate.used


def _leave_step(play: Play) -> bool:
    rome, senate = play.rome, board.sitting(play.rome)
    following: SenateStep
    if _is_over(rome):
        following = tribunes.STEPS[tribunes.STEPS.index(senate.step) + 1]
    elif senate.step == "business" and not senate.suspended and governors.has_work(rome):  # R6.80
        following = "governors"
        senate.failures.pop("governors", None)
    else:
        return False
    if senate.step == "prosecutions":
        prosecutions.end_prosecutions(rome)
    senate.step, senate.last_call = following, False
    senate.fining = following == "prosecutions" and board.holder(rome, "censor") is not None
    play.log("senate-step", "R6.4", step=following)
    play.then(step_triggers())
    return True


def _hear_others(play: Play) -> bool:
    """R6.25: a suspended vote, a law and a Tribune all come before the chair."""
    senate, claimed = board.sitting(play.rome), tribunes.next_claim(play.rome)
    if senate.suspended and not (claimed and (claimed.suspends or claimed.substitute)):
        senate.floor = senate.suspended.pop()
        play.log("vote-resumed", "R6.45", measure=senate.floor.number)
        play.then(run_floor(senate.floor.number))
    elif senate.laws and not senate.suspended:
        faction, parts = senate.laws.pop(0)
        put(play, parts, "law", faction).dead = passing_laws.lost_sponsors(play.rome, parts)
    elif claimed and not _is_unopposed(play.rome):
        tribunes.hear_claim(play, claimed)
    else:
        return False
    return True


def _is_unopposed(rome: Rome) -> bool:
    """The last candidate is appointed before any Tribune can put him to a vote."""
    match board.sitting(rome).step:
        case "consuls":
            return consuls.is_unopposed(rome)
        case "pontifex":
            return magistrates.is_unopposed(rome, "pontifex_maximus")
        case "censor":
            return magistrates.is_unopposed(rome, "censor")
        case "governors":
            return governors.is_unopposed(rome)
    return False


def _ask_chair(play: Play) -> None:
    senate = board.sitting(play.rome)
    if senate.last_call:
        closing.last_call(play)
        return
    match senate.step:
        case "consuls":
            consuls.elect_consuls(play)
        case "pontifex":
            magistrates.elect(play, "pontifex_maximus")
        case "dictator":
            ask_chair(play, "dictator")
        case "censor":
            magistrates.elect(play, "censor")
        case "prosecutions":
            ask_chair(play, "prosecute")
        case "governors":
            governors.elect_governors(play)
        case _:
            ask_chair(play, "business")
