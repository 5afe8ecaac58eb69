"""What takes a real process: being killed, and Ctrl-C."""

from contextlib import ExitStack, closing
from itertools import islice

from rostra.hosting import lobby
from rostra.store.database import Database
from tests.server.clients import Api, Table, first_move, ok, problem, until
from tests.server.members.clients import on_sqlite
from tests.servers import Server


@on_sqlite
def test_acknowledged_actions_survive_kill_9_and_the_bots_resume(new_database):
    address = new_database()
    with Server(None, "--database", str(address)) as server, Api(server.url) as api:
        table = api.create(seed=1)
        seat = list(islice(table.moves(), 10))[-1]["waiting_on"][0]
        before = table.see(seat)
        acknowledged = ok(table.send(seat, before["at"], first_move(before))).json()
        server.kill()
        # Stored as a kill leaves a match when it falls between an action and the bot's answer.
        with closing(Database(address)) as database:
            wish = lobby.NewMatch("caesar", seats={"pompey": "bot:scripted"})
            owed = database.write(lambda db: lobby.create(db, wish, None))
        assert "pompey" in owed.match.waiting_on()

        server.start()
        assert table.see(seat) == acknowledged
        problem(table.send(seat, before["at"], first_move(before)), 409)
        next(table.moves())
        resumed = Table(api, {"id": owed.id, "tokens": {}})
        until(lambda: resumed.see()["waiting_on"] == ["caesar"])


def test_ctrl_c_ends_open_streams_and_busy_bots_cleanly(tmp_path):
    with Server(tmp_path) as server, Api(server.url) as api, ExitStack() as stack:
        greeting, table = server.output, api.create()
        streams = [stack.enter_context(table.stream(reader)) for reader in (None, "caesar")]
        for stream in streams:
            next(stream)
        api.create(others="bot:scripted")
        assert server.stop() == 0
        # A stream that the server had to cut off would raise here, and leave an error in its log.
        assert all(list(stream) for stream in streams)
        assert server.output.startswith(greeting)
        assert len(server.output.splitlines()) == 2
