"""The cases that are played in the Senate: a vote, a prosecution and an assassination."""

from rostra.games.republic import board
from rostra.games.republic import proposals as measures
from rostra.games.republic.actions import (
    Appeal,
    Assassinate,
    ChooseSenator,
    ChooseSenators,
    Pass,
    PlayBodyguards,
    TakeDefault,
    Vote,
)
from rostra.games.republic.orders import Orders
from rostra.games.republic.questions import Question
from rostra.games.republic.senate import phase, tally
from rostra.games.republic.session import Senate

PROPOSALS = {
    "raise": measures.RaiseForces,
    "deploy": measures.Deploy,
    "land_bill": measures.LandBill,
    "repeal": measures.Repeal,
    "consul_for_life": measures.ConsulForLife,
    "law": measures.ProposeLaw,
    "recall_pontifex": measures.RecallPontifex,
}
RENAMED = {"nominee": "senator", "law": "card"}
OVER = ("step_down", "business", "repopulate")


def sit(table, step, kind):
    """Open the Senate at the chair's question. Factions are called in seat order."""
    table.rome.senate = Senate(step=step)
    for private in table.state.private.values():
        private.orders = Orders(call_order=tuple(table.rome.factions))
    chair = board.chair_faction(table.rome)
    table.start("senate", Question(kind, [chair]))
    return chair


def deal(table, faction, card, number=1):
    hand = table.state.private[faction].hand
    hand += [card] * (number - hand.count(card))
    table.rome.factions[faction].cards = len(hand)


def consenting(table):
    return lambda seat: ChooseSenators(
        tuple(name for name in table.question.choices if table.faction(name) == seat)
    )


def voting(table, given):
    def ballot(seat):
        ours = board.ids(board.present(table.rome, seat))
        split = {name: side for name, side in given.get("dissent", {}).items() if name in ours}
        buy = {name: talents for name, talents in given.get("bought", {}).items() if name in ours}
        accused = tally.accused_faction(table.rome, table.rome.senate.floor) == seat
        appeal = Appeal(len(given.get("appeal_dice", ())) == 2)
        appeals = accused and "appeal_dice" in given
        return Vote(
            given.get("votes", {}).get(seat), split, buy, appeal=appeal if appeals else None
        )

    return ballot


def vote(table, given):
    proposal = {RENAMED.get(key, key): value for key, value in given["proposal"].items()}
    measure = PROPOSALS[proposal.pop("type")](**proposal)
    chair = sit(table, "business", "business")
    if isinstance(measure, measures.ProposeLaw):
        deal(table, chair, measure.card)
        table.state.stack.insert(1, phase.next_business())
    table.act(chair, measure)
    table.state.stack = [step for step in table.state.stack if step != phase.next_business()]
    table.finish(OVER, consent=consenting(table), vote=voting(table, given))
    (ended,) = table.seen("measure-ended")
    return {
        "for": ended["ayes"],
        "against": ended["noes"],
        "passed": ended["how"] == "passed",
        "unanimous_defeat": bool(table.seen("unanimous-defeat")),
    }


def prosecution(table, given):
    table.dice.add("appeal", given.get("appeal_dice"))
    table.dice.add("trial", given.get("trial_dice"))
    table.dice.add_chits(given.get("chits"))
    accused, major = table.rome.senators[given["accused"]], given.get("major", False)
    ground = "major" if major or accused.major else "corrupt"
    censor = sit(table, "prosecutions", "prosecute")
    table.act(censor, measures.Prosecute(accused.id, ground, (given["prosecutor"],), major))
    advocate = given.get("advocate", accused.id)
    table.finish(
        OVER,
        consent=consenting(table),
        advocate=lambda seat: Pass() if advocate == accused.id else ChooseSenator(advocate),
        vote=voting(table, given),
    )
    return verdict(table)


def verdict(table):
    if not table.seen("verdict"):
        return {}
    ended = table.seen("measure-ended")[0]
    if ended["how"] == "appealed":
        return {"verdict": table.seen("appeal")[0]["result"]}
    guilty = table.seen("verdict")[0]["guilty"]
    return {"verdict": "guilty" if guilty else "acquitted", "margin": ended["ayes"] - ended["noes"]}


def assassination(table, given):
    trial, guards = given.get("trial", {}), given.get("secret_bodyguards", 0)
    table.dice.add("assassination", given["die"])
    table.dice.add("reroll", given.get("rerolls"))
    table.dice.add("appeal", trial.get("appeal_dice"))
    table.dice.add_chits(trial.get("chits"))
    table.dice.add_chits(given.get("chits"))
    attempt = Assassinate(given["assassin"], given["target"], given.get("assassin_cards", 0))
    attacker = table.faction(attempt.assassin)
    deal(table, attacker, "assassin", attempt.cards)
    deal(table, table.faction(attempt.target), "secret_bodyguard", guards)
    chair = sit(table, "business", "business")
    if bill := given.get("land_bill"):
        table.act(chair, measures.LandBill(**bill))
        table.finish(("vote",), consent=consenting(table))
    table.act(attacker, attempt)
    ballot = voting(table, trial)
    while table.rome.senate.attempt and table.question:
        seat = table.match.waiting_on()[0]
        answers = {"bodyguards": lambda seat: PlayBodyguards(guards), "vote": ballot}
        table.act(seat, answers.get(table.question.kind, lambda seat: TakeDefault())(seat))
    (ended,) = table.seen("assassination-ended")
    return {"target_killed": ended["killed"], "caught": ended["caught"], **verdict(table)}
