"""Answers the Republic's conformance cases by playing them at a real table."""

from rostra.games.republic import board
from rostra.games.republic.actions import (
    Bribe,
    ChooseSenators,
    Contribute,
    Decide,
    Pass,
    Persuade,
    TakeSpoils,
)
from rostra.games.republic.combat.phase import combat_phase
from rostra.games.republic.forum.drawing import card_drawn
from rostra.games.republic.forum.initiative import PERSUASION
from rostra.games.republic.forum.random_events import random_event
from rostra.games.republic.mortality import mortality_phase
from rostra.games.republic.population import population_phase
from rostra.games.republic.questions import Question
from rostra.games.republic.revenue.phase import revenue_phase
from rostra.games.republic.tables import RANDOM_EVENTS
from tests.cases.republic import senate
from tests.cases.republic.position import read_position, summary
from tests.cases.republic.table import Table

EVENT_DICE = {"natural_disaster": "disaster", "storm_at_sea": "storm", "mob_violence": "mob"}


def answer(kind, given):
    table = Table(read_position(given["position"]))
    own = KINDS[kind](table, given)
    return summary(table.state, table.events) | own


def comparable(answered, expected):
    """Only what a case states: most name a few of the senators, and a few facts about each."""
    if isinstance(expected, dict) and isinstance(answered, dict):
        return {name: comparable(answered[name], each) for name, each in expected.items()}
    if isinstance(expected, list) and isinstance(answered, list) and len(answered) == len(expected):
        return [comparable(*pair) for pair in zip(answered, expected, strict=True)]
    return answered


def battle(table, given):
    for each in given["battles"]:
        table.dice.add("battle", each["dice"])
        table.dice.add("military", each.get("military_die"))
        table.dice.add_chits(each.get("chits"))
        table.dice.veterans_lost.append(each.get("veterans_lost", 0))
    order = [each["commander"] for each in given["battles"]]

    def attack_order(seat):
        return ChooseSenators(tuple(dict.fromkeys(order + table.question.choices)))

    def land_battle(seat):
        return Decide(order[len(table.seen("battle")) :][:1] == [table.question.senator])

    table.start("combat", combat_phase())
    table.finish(attack_order=attack_order, land_battle=land_battle, ransom=lambda seat: Pass())
    battles = []
    for event in table.events:
        if event.kind == "battle":
            at, result = "sea" if event.values["sea"] else "land", event.values["result"]
            battles.append({"at": at, "result": result, "legions_lost": 0, "fleets_lost": 0})
        elif event.kind == "losses" and event.rule == "R7.11":
            legions, fleets = len(event.values["legions"]), event.values["fleets"]
            battles[-1] |= {"legions_lost": legions, "fleets_lost": fleets}
    return {"battles": battles}


def persuasion(table, given):
    table.dice.add("persuasion", given["dice"])
    table.dice.add("blackmail", given.get("influence_dice", []) + given.get("popularity_dice", []))
    faction, rounds = table.faction(given["persuader"]), list(given["rounds"])
    if card := given.get("card"):
        senate.deal(table, faction, card)

    def bribe(talents):
        return Bribe(talents) if talents else Pass()

    def next_round(seat):
        rounds.pop(0)
        return bribe(rounds[0]["bribe"] if rounds else 0)

    table.start("forum", Question("initiative", [faction], number=PERSUASION))
    table.act(
        faction, Persuade(given["persuader"], given["target"], rounds[0].get("bribe", 0), card)
    )
    table.finish(
        counter_bribe=lambda seat: bribe(rounds[0].get("counter", {}).get(seat)), bribe=next_round
    )
    (rolled,) = table.seen("persuasion-rolled")
    return {"base": rolled["base"], "success": rolled["won"]}


def revenue(table, given):
    table.dice.add("pontifex", given.get("pontifex_die"))
    for province, rolls in sorted(given.get("rolls", {}).items()):
        table.dice.add_chits(rolls.get("chits"))
        for purpose in rolls.keys() - {"chits"}:
            table.dice.add(f"{purpose} {province}", rolls[purpose])
        table.dice.add("military", rolls.get("military"))
    gifts = dict(given.get("contributions", {}))

    def spoils(seat):
        (offer,) = [each for each in table.match.offers(seat) if each.verb is TakeSpoils]
        wanted = {
            "provinces": given.get("take_spoils", ()),
            "premiums": given.get("raised_grain", ()),
        }
        return TakeSpoils(
            **{
                key: tuple(set(named) & set(offer.arguments[key].values))
                for key, named in wanted.items()
            }
        )

    def contribute(seat):
        giver = next((name for name in gifts if table.faction(name) == seat), None)
        return Contribute(giver, gifts.pop(giver)) if giver else Pass()

    table.start("revenue", revenue_phase())
    table.finish(spoils=spoils, contribute=contribute)
    return {}


def population(table, given):
    table.dice.add("speech", given["dice"])
    table.dice.add_chits(given.get("chits"))
    table.start("population", population_phase())
    (speech,) = [event for event in table.events if event.kind == "speech"]
    return {
        "speaker": speech.values["senator"],
        "unrest_before_speech": -next(m.value for m in speech.modifiers if m.cause == "unrest"),
        "total": speech.values["total"],
        "no_recruitment": table.rome.no_recruitment,
        "unit_cost": board.unit_price(table.rome),
    }


def fate(table, given):
    for step in given["steps"]:
        if table.rome.outcome:
            break
        table.dice.add_chits(step.get("chits"))
        if step["do"] == "mortality":
            table.start("mortality", mortality_phase())
        elif step["do"] == "draw":
            table.state.deck = [each for each in table.state.deck if each[0] != step["card"]]
            table.start("forum", card_drawn(board.hrao_faction(table.rome), step["card"]))
        else:
            event = RANDOM_EVENTS[sum(step["dice"])][table.rome.era]
            table.dice.add("event", step["dice"])
            table.dice.add(EVENT_DICE.get(event), step.get("extra_dice"))
            table.start("forum", random_event())
        table.finish()
    return {}


KINDS = {
    "assassination": senate.assassination,
    "battle": battle,
    "fate": fate,
    "persuasion": persuasion,
    "population": population,
    "prosecution": senate.prosecution,
    "revenue": revenue,
    "vote": senate.vote,
}
