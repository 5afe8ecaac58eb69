"""Sets a case's position up, and plays its orders on a match."""

from rostra.engine.referee import DiceCount, Referee
from rostra.games.emperor import day
from rostra.games.emperor.actions import GiveEvent, move_of
from rostra.games.emperor.calendar import event_end
from rostra.games.emperor.minutes import Minutes
from rostra.games.emperor.state import Accepted, Fleet, Happening, Order
from tests.emperor.table import Table, moment, sketch


def answer(kind, given):
    players = sorted(given["players"], key=lambda player: player["seat"])
    seats = {player["name"]: str(number) for number, player in enumerate(players, 1)}
    return {"strength": _strength, "day": _day}[kind](_table(given, players, seats), given, seats)


def _table(given, players, seats):
    drawn = given["map"]
    terrains = {land["number"]: land["terrain"] for land in drawn["territories"]}
    table = Table.at(
        sketch(terrains, drawn["borders"], drawn["sea_links"]),
        *(player["territories"] for player in players),
        day=given.get("day", 6),
        last_day=given.get("last_day", 30),
    )
    position = table.position
    for player, seated in zip(players, position.players.values(), strict=True):
        seated.status, seated.army, seated.home = player["status"], player["army"], player["home"]
        position.marks += player["battle_marks"]
    position.emperor = seats.get(given["emperor"])
    return table


def _strength(table, given, seats):
    position, names = table.position, {seat: name for name, seat in seats.items()}
    position.events = [Happening(event["id"], event.get("army")) for event in given["events"]]
    position.accepted = [
        Accepted(seats[attacker["player"]], "claim", given["target"], attacker["origin"])
        for attacker in given["attackers"]
    ]
    table.wait_until(moment(position.day + 1, "00:00"))
    (fought,) = table.events("dispute")
    parties = {
        names[party["seat"]]: party["terms"]
        | {"total": party["total"]}
        | ({"origin": party["origin"]} if party["origin"] else {})
        for party in fought["parties"]
    }
    return {"parties": parties, "winner": names[fought["winner"]]}


def _day(table, given, seats):
    position, names = table.position, {seat: name for name, seat in seats.items()}
    today = position.day
    dawn, dusk = moment(today, "00:00"), moment(today + 1, "00:00")
    timeline = []
    for event in sorted(given["events"], key=lambda event: moment(event["day"], event["time"])):
        time = moment(event["day"], event["time"])
        if dawn < time < dusk:
            timeline.append((time, None, GiveEvent(event["id"], event.get("army"))))
        elif time <= dawn:
            position.day = event["day"]
            until, position.day = event_end(position, time), today
            if until > dawn:
                position.events.append(Happening(event["id"], event.get("army"), until=until))
    for sent in given["orders"]:
        order = Order(sent["type"], sent["target"], sent.get("origin"), sent.get("army"))
        timeline.append((moment(today, sent["time"]), sent["player"], move_of(order)))
    position.fleets = [Fleet(seats[f["player"]], f["target"], f["origin"]) for f in given["fleets"]]
    referee = Referee("", table.match.dice, DiceCount(), dawn)
    day.open_day(Minutes(table.match.state, referee))
    landings = [event.values["outcome"] for event in referee.events if event.kind == "fleet"]

    verdicts = []
    for time, player, action in sorted(timeline, key=lambda each: each[0]):
        table.wait_until(time)
        if player is None:
            position.host_gave = False  # A case may hold a drawn event beside the host's.
            table.host(action)
        elif refusal := table.refusal(seats.get(player, player), action):
            verdicts.append(refusal.code)
        else:
            table.play(seats[player], action)
            verdicts.append("accepted")
    table.wait_until(dusk - 1)
    at_sea = position.fleets.copy()
    table.wait_until(dusk)
    # The match has gone on into the next day, and has examined the fleets that were still at sea.
    examined = {(fleet["seat"], fleet["territory"]) for fleet in table.events("fleet")}
    return {
        "landings": landings,
        "orders": verdicts,
        "disputes": [
            {
                "territory": fought["territory"],
                "strengths": {names[party["seat"]]: party["total"] for party in fought["parties"]},
                "winner": names[fought["winner"]],
            }
            for fought in table.events("dispute")
        ],
        "players": {
            names[seat]: {
                "status": player.status,
                "home": player.home,
                "territories": position.territories_of(seat),
                "battle_marks": position.marks_of(seat),
            }
            for seat, player in position.players.items()
        },
        "fleets": [
            {"player": names[fleet.seat], "target": fleet.territory, "origin": fleet.origin}
            for fleet in at_sea
            if (fleet.seat, fleet.territory) in examined
        ],
        "emperor": names.get(position.emperor),
    }
