"""Freezes this version's site and records: `python -m tests.frozen.make [--again]`.

Run it once for each release. A released set is never made again, since what it proves is that
later code can read what earlier code wrote.
"""

import argparse
import json
import lzma
import shutil
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

from rostra import __version__
from rostra.bots.bot import luck_of, plain_bot
from rostra.engine.offers import listed
from rostra.engine.orders import Ready
from rostra.hosting.table import Table
from rostra.store import backups
from rostra.store.database import Database, sqlite_url
from tests.frozen.sets import HERE
from tests.server.clients import Api, FakeClock, ok, running_site
from tests.server.faults.crowd import record_of
from tests.server.members.clients import PASSWORD, League, World

MOST_ENTRIES = 1000
OPENED = "2027-01-04 12:00"
TWO_PEOPLE = {"others": "bot:scripted", "pace": 86400}
IMPERIUM = {
    "game": "imperium",
    "options": {"preset": "short", "turn_limit": 5},
    "seats": {"Julii": "me", "Gaul": "me"},
    **TWO_PEOPLE,
}
ROMA = {"game": "roma", "options": {"last_turn": 18}, "seat_count": 2, "pace": 86400}
EMPEROR = {"game": "emperor", "options": {"pace": "quick", "days": 5}, "seat_count": 3}
REPUBLIC = {"game": "republic", "seat_count": 3, "pace": 86400}
CAESAR = {"game": "caesar", "pace": 86400}


def offers(match, verb):
    seats = match.waiting_on()
    return any(o.verb.verb() == verb for seat in seats for o in listed(match.offers(seat)))


def after(verb, match, last):
    """Somebody has just done this, and it is somebody's turn to do it again."""
    return last.action.get("verb") == verb and offers(match, verb)


def mid_turn(period, match, last):
    """A person has lodged orders, and the turn waits for another."""
    by_person = last.kind == "action" and match.holders[last.actor] == "person"
    return match.progress.dice.period >= period and by_person and not last.keyframe


def mid_motion(match, last):
    """A motion is on the table, to be voted on when this turn resolves."""
    return mid_turn(2, match, last) and match.state.position.motions


def over(match, _last):
    return match.outcome()


# For each record: the match, where it stops, and after how many entries defaults take over.
MOMENTS = {
    "caesar-mid-battle": (CAESAR, partial(after, "fire"), None),
    "caesar-finished": (CAESAR, over, 120),
    "imperium-mid-turn": (IMPERIUM, partial(mid_turn, 3), None),
    "imperium-finished": (IMPERIUM, over, 50),
    "republic-mid-vote": (REPUBLIC, partial(after, "vote"), None),
    "republic-finished": (REPUBLIC, over, 60),
    "roma-mid-vote": (ROMA, mid_motion, None),
    "roma-finished": (ROMA, over, 12),
    "emperor-mid-turn": (EMPEROR, partial(mid_turn, 3), None),
    "emperor-finished": (EMPEROR, over, None),
}


def play(match_id, now, stops, chosen_until, db):
    """`scripted` chooses for everybody, and for the bots first."""
    table = Table.load(db, match_id, now)
    match, entry = table.match, None
    while not (match.outcome() or match.progress.position > MOST_ENTRIES):
        seat = min(match.waiting_on(), key=lambda each: match.holders[each] == "person")
        if chosen_until and match.progress.position >= chosen_until:
            entry = match.deadline(match.waiting_on(), now)
        elif entry and entry.actor == seat and not entry.keyframe and offers(match, "ready"):
            entry = match.act(seat, Ready(), now)  # A person's orders do not say this themselves.
        else:
            view, luck = match.view(seat), luck_of(match, seat)
            action = plain_bot(match.game).choose(view, match.offers(seat), luck)
            entry = match.act(seat, action, now)
        table.commit(db, entry)
        if stops(match, entry):
            return
    raise SystemExit(f"The moment never came in {match.game.id}. Change its entry in MOMENTS.")


def populate(world):
    league = League(world, OPENED, seats=4)
    league.join("Livia", "Cato")
    ok(league.act("Livia", league.sight("Livia")["offers"][0]["example"]))
    facts = {"time": world.clock.time, "password": PASSWORD, "account": league.names["Livia"]}
    facts |= {"league": league.id, "session": league.tokens["Livia"], "matches": {}}
    for name, (wish, stops, chosen_until) in MOMENTS.items():
        print("Playing", name, flush=True)
        table = world.api.create(**wish, seed=name, name="Aurélia")
        world.site.catch_up(world.clock.time)
        seat = next(iter(table.made["tokens"]))
        ok(table.post(seat, "/chat", {"text": f"Ave, {name}"}), 201)
        world.site.database.write(partial(play, table.id, world.clock.time, stops, chosen_until))
        world.site.catch_up(world.clock.time)
        sight = table.see(seat)
        said = {key: sight[key] for key in ("seat", "seq", "waiting_on", "outcome")}
        facts["matches"][name] = {"id": table.id, "tokens": table.made["tokens"], **said}
    return facts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--again", action="store_true", help="replace a set not yet released")
    folder, again = HERE / __version__, parser.parse_args().again
    if folder.exists() and not again:
        parser.error(f"{folder} exists. If this version is not released yet, give --again.")
    with tempfile.TemporaryDirectory() as scratch:
        address, clock, backup = sqlite_url(Path(scratch)), FakeClock(), Path(scratch, "backup")
        with running_site(address, now=clock) as site, Api(site.url) as api:
            facts = populate(World(site, api, clock))
        with closing(Database(address)) as database:
            backups.back_up(database, backup)
            files = {
                f"{name}.json": record_of(database, match["id"]).encode()
                for name, match in facts["matches"].items()
            }
        files["rostra.sqlite3"] = backup.read_bytes()
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    (folder / "facts.json").write_text(json.dumps(facts, indent=1) + "\n")
    for name, data in files.items():
        (folder / f"{name}.xz").write_bytes(packed := lzma.compress(data))
        print(f"{name:26}{len(data):10,}{len(packed):9,}")


if __name__ == "__main__":
    main()
