"""What the tests of provinces and rebels say again and again."""

from rostra.games.republic.state import Revolt
from tests.republic.stage import Stage


def governors():
    return Stage(provincial_wars=True, rebel_governors=True)


def battle(table, natural, chits=0):
    """Three dice that add up to `natural`, and then chits that strike nobody."""
    table.roll("battle", *((natural + extra) // 3 for extra in range(3)))
    return table.chits(*range(30, 30 - chits, -1))


def modifier(table, index=-1):
    battles = [event for event in table.events if event.kind in ("battle", "interception")]
    return sum(part.value for part in battles[index].modifiers)


def troops(table, name):
    """Armies, provincial fleets and garrison legions."""
    province = table.rome.provinces[name]
    return province.armies, province.navy, len(province.legions)


def in_revolt(table, primary, *others, marching=False):
    table.rome.revolt = Revolt(rebel=primary, marching=marching)
    for name in (primary, *others):
        table.set(name, rebel=True, place="war" if table[name].place == "rome" else "province")
    return table.war("civil_war", revolt=True)
