"""R4.27 to R4.39: wars and enemy leaders entering and leaving the Forum."""

from collections.abc import Iterable

from rostra.games.republic import armies, board, cards, provinces
from rostra.games.republic.advanced import casualties
from rostra.games.republic.deaths import kill_captives
from rostra.games.republic.play import Play
from rostra.games.republic.senators import destroy_concession
from rostra.games.republic.state import Leader, Rome, War
from rostra.games.republic.strength import active_wars, aiding, is_revolt, matching
from rostra.games.republic.tables import CIVIL_WAR, LEADERS, WARS


def lacks_province(rome: Rome, war: str) -> bool:
    """R13.30"""
    return any(province not in rome.provinces for province in WARS[war].needs)


def place_war(play: Play, name: str) -> None:
    """R4.29"""
    rome, card = play.rome, WARS[name]
    others = matching(rome, name)
    war = rome.wars[name] = War(name, "inactive", held_back=lacks_province(rome, name))
    war.revolt = card.revolt_if in rome.provinces or is_revolt(rome, name)
    if others and not war.held_back and not rome.settings.matching_wars_at_once:  # R12.40
        war.status = "imminent"
    play.log("war-drawn", "R4.29", war=name, status=war.status, held_back=war.held_back)
    led = any(name in LEADERS[n].wars and each.place == "curia" for n, each in rome.leaders.items())
    for fugitive, leader in rome.leaders.items():
        if leader.waiting:  # R13.94
            leader.waiting, leader.shelters, led = False, [name], True
            play.log("leader-joins", "R13.94", leader=fugitive, war=name)
    if others:
        stir(play, [*others, name], "R4.29")
    elif led or card.starts == "active":
        stir(play, [name], "R4.29")
    if "activates_series_wars" in card.special:  # R13.38
        stir(play, [other for other in rome.wars if other in WARS and WARS[other].series], "R13.38")


def stir(play: Play, wars: Iterable[str], rule: str) -> None:
    """R4.30: activate those that are inactive; of several in a series, only the earliest."""
    found = [play.rome.wars[name] for name in wars]
    inactive = [war for war in found if war.status == "inactive" and not war.held_back]
    stirred = set()
    for war in sorted(inactive, key=lambda war: WARS[war.id].order):
        series = WARS[war.id].series or war.id
        if series in stirred and not play.rome.settings.matching_wars_at_once:
            war.status = "imminent"
            play.log("war-imminent", rule, war=war.id)
        else:
            stirred.add(series)
            activate(play, war.id, rule)


def activate(play: Play, name: str, rule: str) -> None:
    rome, war = play.rome, play.rome.wars[name]
    if war.status == "active":
        return
    war.status, war.held_back = "active", False
    play.log("war-active", rule, war=name)
    for joining, leader in rome.leaders.items():
        if leader.place == "curia" and name in LEADERS[joining].wars:
            leader.place = "war"
            play.log("leader-joins", "R4.30", leader=joining, war=name)
    if concession := WARS[name].destroys:
        destroy_concession(play, concession, "R13.36")


def place_leader(play: Play, name: str) -> None:
    """R4.37"""
    rome = play.rome
    his = [rome.wars[war] for war in LEADERS[name].wars if war in rome.wars]
    joined = [war.id for war in his if war.status != "imminent" and not war.held_back]
    rome.leaders[name] = Leader("war" if joined else "curia")
    if joined:
        play.log("leader-joins", "R4.37", leader=name, war=joined[0])
        stir(play, joined, "R4.37")
    elif _has_wars_left(play, name):
        play.log("leader-waits", "R4.37", leader=name)
    else:
        remove_leader(play, name, "R4.39")


def remove_leader(play: Play, name: str, rule: str) -> None:
    del play.rome.leaders[name]
    play.rome.discards.append(name)
    play.log("leader-gone", rule, leader=name)


def aids_a_war(rome: Rome, leader: str) -> bool:
    return any(leader in aiding(rome, war) for war in active_wars(rome))


def take_refuge(play: Play, name: str) -> None:
    """R13.94"""
    rome = play.rome
    risen = rome.events.pop("refuge") > 1
    wars = [war for war in rome.wars if war != CIVIL_WAR] if risen else []
    rome.leaders[name] = Leader("refuge", wars, waiting=not risen, risen=risen)
    play.log("leader-takes-refuge", "R13.94", leader=name, wars=list(wars))
    stir(play, wars, "R13.94")
    if risen and not wars:
        remove_leader(play, name, "R13.94")


def defeat(play: Play, name: str) -> None:
    """R7.18, R13.33, R13.34: the war is discarded and creates its provinces."""
    rome = play.rome
    play.log("war-defeated", "R7.18", war=name)
    if card := WARS.get(name):
        rome.defeated.append(name)
        rome.discards.append(name)
        series = [other.id for other in WARS.values() if other.series == card.series]
        if "creates_with_series" not in card.special or set(series) <= set(rome.defeated):
            for province in card.creates:
                provinces.create(play, province, "R13.33")
        if "develops_bithynia" in card.special:
            rome.provinces["bithynia"].developed = True
            play.log("province-developed", "R13.34", province="bithynia")
    leave_forum(play, name)
    casualties.free_allies(play, name)
    for other in rome.wars.values():
        other.revolt = is_revolt(rome, other.id)


def make_peace(play: Play, name: str, rule: str) -> None:
    """R13.85, R13.92: half the spoils, and the war is shuffled back."""
    if name not in WARS:
        defeat(play, name)
        return
    if not is_revolt(play.rome, name):
        play.treasury(WARS[name].spoils // 2, name, rule)
    cards.shuffle_back(play, name)
    leave_forum(play, name)
    casualties.free_allies(play, name)


def leave_forum(play: Play, name: str) -> None:
    """R4.34"""
    rome = play.rome
    helpers = aiding(rome, name)
    kill_captives(play, name)
    for force in board.forces_on(rome, name):
        armies.come_home(play, force, "R4.34")
    del rome.wars[name]
    if name == "alexandrine":  # R13.42
        for senator in rome.senators.values():
            senator.cleopatra = False
    for each in sorted(rome.leaders, key=lambda leader: -LEADERS[leader].strength):
        _lose_war(play, each, name, aided=each in helpers)


def _lose_war(play: Play, name: str, war: str, *, aided: bool) -> None:
    """R4.39, R13.94: what becomes of a leader when a war has gone."""
    rome, leader = play.rome, play.rome.leaders[name]
    if leader.place == "refuge":
        leader.shelters = [other for other in leader.shelters if other != war]
        if not (leader.waiting or leader.shelters or (leader.risen and aids_a_war(rome, name))):
            remove_leader(play, name, "R13.94")
    elif war not in LEADERS[name].wars or aids_a_war(rome, name):
        return
    elif LEADERS[name].held_in_hand:
        remove_leader(play, name, "R13.42")
    elif aided and "refuge" in rome.events:
        take_refuge(play, name)
    elif not _has_wars_left(play, name):
        remove_leader(play, name, "R4.39")
    elif leader.place == "war":
        leader.place = "curia"
        play.log("leader-waits", "R4.39", leader=name)


def _has_wars_left(play: Play, leader: str) -> bool:
    play.referee.reveal()
    remaining = {*play.rome.wars, *(card for card, _era in play.state.deck)}
    return not remaining.isdisjoint(LEADERS[leader].wars)
