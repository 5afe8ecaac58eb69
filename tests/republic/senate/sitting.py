"""What the Senate's tests say again and again."""

from rostra.games.republic import board
from rostra.games.republic.actions import ChooseSenators
from rostra.games.republic.proposals import Together


def put(table, *parts):
    """Whoever is asked puts a measure."""
    return table.answer(Together(parts) if parts[1:] else parts[0])


def consent(table):
    while table.asked == "consent":
        asked = table.match.view(table.waiting[0]).acting_for
        ours = [name for name in table.question.choices if table[name].faction == asked]
        table.answer(ChooseSenators(tuple(ours)))
    return table


def carry(table, *parts):
    return consent(put(table, *parts)).vote("for")


def defeat(table, *parts):
    """Not unanimously: the Anchor votes against and the Eagle abstains."""
    return consent(put(table, *parts)).vote(anchor="against")


def endings(table):
    return [ended["how"] for ended in table.seen("measure-ended")]


def count(table):
    """Of the last measure that ended."""
    ended = table.seen("measure-ended")[-1]
    return ended["ayes"], ended["noes"]


def called(table):
    return [votes["faction"] for votes in table.seen("votes")]


def chair(table):
    return board.chair(table.rome).id


def offices(table):
    return {s.office: s.id for s in table.rome.senators.values() if s.office}


def wait(table):
    """Changes whenever a fresh deadline begins."""
    return table.match.game.moment(table.state).key
