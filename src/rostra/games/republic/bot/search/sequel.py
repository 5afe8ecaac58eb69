"""The steps that lie under a view's question. They follow from the sequence of play.

They are complete for the questions that are searched. Any other resumes at the next phase.
"""

from rostra.games.republic import board
from rostra.games.republic.advanced.local_taxes import levy_local_taxes
from rostra.games.republic.advanced.rebel_governors import governors_choose
from rostra.games.republic.forum import phase as forum
from rostra.games.republic.forum.auction import close_auction, open_auction
from rostra.games.republic.forum.initiative import KNIGHTS
from rostra.games.republic.forum.leader_dies import enemy_leader_dies
from rostra.games.republic.questions import Question, Step
from rostra.games.republic.revenue.bills import pay_bills
from rostra.games.republic.revenue.contributions import open_contributions
from rostra.games.republic.revenue.income import develop_provinces, state_income
from rostra.games.republic.revenue.phase import run_terms
from rostra.games.republic.revenue.redistribution import open_redistribution
from rostra.games.republic.revolution.phase import close_turn
from rostra.games.republic.revolution.revolt import begin_revolt
from rostra.games.republic.senate.floor import run_floor
from rostra.games.republic.senate.phase import next_business
from rostra.games.republic.senate.reactions import end_reaction
from rostra.games.republic.solitaire.picking import settle_pick
from rostra.games.republic.solitaire.senate import next_stage
from rostra.games.republic.state import Rome
from rostra.games.republic.turn import PHASES, new_turn, open_phase


def sequel(rome: Rome, asked: Question) -> list[Step]:
    """The next step first."""
    phases = list(PHASES)
    later = phases[phases.index(rome.phase) + 1 :] if rome.phase in phases else []
    rest = {"revenue": _revenue, "forum": _forum, "senate": _senate, "revolution": _revolution}
    steps = rest[rome.phase](rome, asked) if rome.phase in rest else []
    return [*steps, *map(open_phase, later), new_turn()]


def _revenue(rome: Rome, asked: Question) -> list[Step]:
    shared_last = rome.settings.first_edition  # R12.14
    closing: list[Step] = [pay_bills(), levy_local_taxes(), run_terms()]
    if asked.kind == "contribute":
        return [*closing, *[open_redistribution()] * shared_last]
    if asked.kind == "redistribute" and not shared_last:
        return [develop_provinces(), state_income(), open_contributions(), *closing]
    return []


def _forum(rome: Rome, asked: Question) -> list[Step]:
    order, steps = board.table_order(rome), list[Step]()
    begun = rome.initiative + bool(rome.auction)
    if rome.auction:
        later = order[order.index(asked.factions[0]) + 1 :]
        steps += [*(Question("bid", [faction]) for faction in later), close_auction()]
    elif rome.persuasion:
        faction = board.faction_of(rome, rome.persuasion.persuader)
        if asked.kind == "counter_bribe":
            others = board.clockwise(rome, faction)
            later = others[others.index(asked.factions[0]) + 1 :]
            steps += [Question("counter_bribe", [other]) for other in later]
            steps.append(Question("bribe", [faction]))
        steps.append(Question("initiative", [faction], number=KNIGHTS))
    steps += map(forum.regular_initiative, order[begun:])
    steps += [open_auction()] * (forum.INITIATIVES - max(begun, len(order)))
    return [*steps, forum.put_rome_in_order(), enemy_leader_dies(), forum.close_forum()]


def _senate(rome: Rome, asked: Question) -> list[Step]:
    senate = board.sitting(rome)
    if rome.solitaire:
        announced = rome.solitaire.session.announced if rome.solitaire.session else None
        return [*([settle_pick(announced.faction)] if announced else ()), next_stage()]
    floor = [run_floor(senate.floor.number)] if senate.floor else []
    return [*[end_reaction()] * senate.reacting, *floor, next_business()]


def _revolution(rome: Rome, asked: Question) -> list[Step]:
    steps: list[Step] = []
    if asked.kind == "victor":
        faction, order = asked.factions[0], board.table_order(rome)
        steps.append(governors_choose(faction))
        for other in order[order.index(faction) + 1 :]:
            steps += [Question("victor", [other]), governors_choose(other)]
    return [*steps, begin_revolt(), close_turn()]
