"""What a searching bot is told in `rostra turn`."""

from pathlib import Path

from rostra.bots.bot import find_bot, plain_bot
from rostra.engine.catalogue import find_game
from rostra.engine.events import visible
from rostra.engine.record import read_record
from tests.forum.posts.table import Said, phpbb

DAYS = phpbb(
    Said("Livia", "join. home 60 as Legion", "2026-03-21 09:00"),
    Said("Livia", "pass", "2026-03-23 09:00"),
)


def test_a_bot_remembers_all_that_its_seat_has_seen(rostra, monkeypatch):
    """Some days pass between the posts, and others after them."""
    rules, remembered = find_game("emperor"), []

    def move(turn, rng):
        remembered.append([event.kind for event in turn.seen])
        return plain_bot(rules).move(turn, rng)

    monkeypatch.setattr(find_bot(rules, "search"), "memory", lambda game: 10_000)
    monkeypatch.setattr(find_bot(rules, "search"), "move", move)
    rostra("new emperor war.json --seed 1 --seats 2 --bot 1=search")
    Path("posts.txt").write_text(DAYS)
    assert rostra("turn war.json posts.txt --deadline 2026-03-26T09:00").status == 0

    seen, wanted = [], []
    for entry in read_record(Path("war.json").read_bytes()).log:
        if entry.actor == "1":
            wanted.append([event.kind for event in seen])
        seen += visible(entry.events, "1")
    assert len(wanted) > 4
    assert remembered == wanted
