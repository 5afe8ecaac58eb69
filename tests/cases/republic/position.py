"""A case's position as the rules' state, and the summary that every case is checked against."""

from rostra.games.republic import armies, board, senators, wars
from rostra.games.republic.options import Settings
from rostra.games.republic.senate.consul_for_life import TO_BE_APPOINTED
from rostra.games.republic.state import Faction, Force, Leader, Private, Province, Rome, State, War
from rostra.games.republic.tables import CONCESSIONS, ERAS, FAMILIES, LEADERS, WARS

COPIED = ("influence", "popularity", "talents", "knights", "office", "prior_consul", "major")
COPIED += ("corrupt", "priest", "on_family")


def read_position(given):
    settings = Settings(**dict.fromkeys(given.get("options", ()), True))
    rome = Rome(settings, {each["name"]: Faction() for each in given["factions"]}, turn=1)
    for key in ("era", "treasury", "unrest", "era_ends"):
        setattr(rome, key, given.get(key, getattr(rome, key)))
    rome.events = dict(given.get("events", {}))
    rome.land_bills = sorted(given.get("land_bills", ()))
    rome.defeated, rome.sets = list(given.get("defeated", ())), list(ERAS)
    state = State(rome, {})
    for each in given["factions"]:
        hand = sorted(each.get("hand", ()))
        state.private[each["name"]] = Private(each["name"], hand, each.get("treasury", 0))
        rome.factions[each["name"]].cards = len(hand)
    for each in given["senators"]:
        add_senator(rome, each)
    for each in given.get("provinces", ()):
        add_province(rome, each)
    for each in given.get("wars", ()):
        war = rome.wars[each["id"]] = War(**each)
        war.held_back = war.id in WARS and war.status != "active"
        war.held_back = war.held_back and wars.lacks_province(rome, war.id)
    for each in given.get("forces", ()):
        add_force(rome, each)
    enlist(rome, rome.reserve, **given.get("reserve", {}))
    if any(senator.influence >= TO_BE_APPOINTED for senator in rome.senators.values()):
        rome.laws.append("military_reforms")  # or he would be Consul for Life already
    curia = given.get("curia", ())
    rome.leaders = {name: Leader("war") for name in given.get("leaders_at_war", ())}
    rome.leaders |= {name: Leader("curia") for name in curia if name in LEADERS}
    rome.curia = [card for card in curia if card in FAMILIES]
    rome.destroyed = [card for card in curia if card in CONCESSIONS]
    state.deck = [(war, "early") for war in WARS if war not in (*rome.wars, *rome.defeated)]
    rome.deck = len(state.deck)
    return state


def add_senator(rome, given):
    senator = senators.enter(rome, given["id"], given.get("faction"))
    for key in COPIED:
        setattr(senator, key, given.get(key, getattr(senator, key)))
    senator.concessions = list(given.get("concessions", ()))
    senator.bodyguard = given.get("open_bodyguard", False)
    if given.get("leader"):
        rome.factions[senator.faction].leader = senator.id


def add_province(rome, given):
    province = Province(id=given["id"], developed=given.get("side") == "developed")
    rome.provinces[province.id] = province
    enlist(rome, province, given.get("garrison", 0))
    if governor := given.get("governor"):
        province.governor, province.term = governor, given.get("term", 3)
        rome.senators[governor].place = "province"


def add_force(rome, given):
    rome.serial += 1
    force = Force(war=given["war"], commander=given.get("commander"), sent=rome.serial)
    master = board.holder(rome, "master_of_horse")
    if master and force.commander and rome.senators[force.commander].office == "dictator":
        force.master = master.id
    for name in filter(None, (force.commander, force.master)):
        rome.senators[name].place = "war"
    enlist(rome, force, *(given.get(key, 0) for key in ("legions", "fleets", "veterans")))
    rome.forces.append(force)


def enlist(rome, units, legions=0, fleets=0, veterans=0):
    """The veterans take the lowest numbers."""
    numbers = rome.pool.legions[: legions + veterans]
    rome.veterans |= dict.fromkeys(numbers[:veterans])
    armies.move(rome.pool, units, numbers, fleets)


def summary(state, events):
    rome = state.rome

    def wars_where(test):
        return sorted(war.id for war in rome.wars.values() if test(war))

    in_curia = [name for name, leader in rome.leaders.items() if leader.place == "curia"]
    return {
        "outcome": "all_lose" if rome.outcome and not rome.outcome.winners else None,
        "treasury": rome.treasury,
        "unrest": rome.unrest,
        "faction_treasuries": {name: each.talents for name, each in state.private.items()},
        "dead": sorted(event.values["senator"] for event in events if event.kind == "death"),
        "senators": {name: written(rome, senator) for name, senator in rome.senators.items()},
        "legions": sum(len(units.legions) for units in board.raised(rome)),
        "veterans": len(rome.veterans),
        "fleets": sum(units.fleets for units in board.raised(rome)),
        "active_wars": wars_where(lambda war: war.status == "active"),
        "inactive_wars": wars_where(lambda war: war.status == "inactive"),
        "imminent_wars": wars_where(lambda war: war.status == "imminent"),
        "unprosecuted_wars": wars_where(lambda war: war.unprosecuted),
        "naval_victories": wars_where(lambda war: war.naval_victory),
        "leaders_at_war": sorted(name for name in rome.leaders if name not in in_curia),
        "forum_concessions": sorted(rome.concessions),
        "curia": sorted(rome.curia + rome.destroyed + in_curia),
        "provinces": sorted(rome.provinces),
        "developed": sorted(name for name, each in rome.provinces.items() if each.developed),
        "events": dict(rome.events),
        "land_bills": list(rome.land_bills),
    }


def written(rome, senator):
    keys = ("faction", "office", "place", "influence", "popularity", "talents", "knights")
    return {key: getattr(senator, key) for key in (*keys, "prior_consul", "corrupt")} | {
        "leader": any(faction.leader == senator.id for faction in rome.factions.values()),
        "concessions": sorted(senator.concessions),
    }
