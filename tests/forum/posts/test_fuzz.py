"""Whatever is pasted is refused with a reason, or gives a plan that can be applied, once."""

from datetime import date, datetime
from random import Random

import pytest

from rostra.engine.errors import BadInput
from rostra.engine.verify import verify
from rostra.forum.posts.wording import problem_text
from tests.forum.posts.table import FORMATS, Said, emperor_table, imperium_table, roma_table

NOISE = [
    *("[quote]", "[quote=Livia]", "[/quote]", "[s]", "[/s]", "~~", "[b]", "[*]", "[img]", ">>> "),
    *'>#",;:.!?\n\n\t\u200b\u202eéß\U0001f3db\ud800{²٣0',
    *("#7", "%(x)s", "&amp;", "Top", "Orders:\n", "\nend\n", "EDIT:", "OOC:", "Livia wrote:"),
    *("Brennus said:\n", "\nClick to expand...\n", "we", "I", "if", "or", "and", "not", "also"),
    *("instead", "to", "in", "from", "with", "as", "for", "->", "9" * 20, "scratch that", "pass"),
    *("Today at 9:14 PM", "Livia — ", "Livia:"),
]
GAMES = {
    imperium_table: "march A1 to Samnium|dip to Apulia|fortify Campania|declare war on Gaul|army|F1"
    "|sail|board|intercept|Gaul|offer|gift|truce|accept|kill|recruit|Sicily|capital|appoint|Gaul:",
    emperor_table: "claim 20|take|sail to 11|18|21|Aragon|join|queue|home|41 as Nomad|legions"
    "|event storms|cheat Livia: x|resign|taken|if taken",
    roma_table: "go to Massilia|levy|atacar Pompeu|ready|cancel|auto|propose|triumph|me|caesar:"
    "|give 500 men to|Labienus|continue as|status",
}
AUTHORS = ("Livia", "Brennus", "Umpire", "Cinna", "caesar", "Pompeu")


def made_up(rng, words):
    posts = []
    for hour in sorted(rng.sample(range(60), rng.randint(1, 5))):
        said = [rng.choice(rng.choice((words, NOISE))) for _word in range(rng.randint(1, 9))]
        time = f"2026-03-{22 + hour // 24} {hour % 24:02}:30"
        edited = rng.choice((None, None, "2026-03-23 12:00"))
        posts.append(Said(rng.choice(AUTHORS), rng.choice((" ", "\n")).join(said), time, edited))
    text = rng.choice(FORMATS)(*posts)
    data = bytearray(text.encode(rng.choice(("utf-8", "utf-16", "cp1252")), "replace"))
    for _damage in range(rng.choice((0, 0, 0, 5))):
        data[rng.randrange(len(data))] = rng.randrange(256)
    return rng.choice((text, bytes(data)))


def try_out(new_table, seed):
    """Tells whether any order came of it."""
    rng, table = Random(seed), new_table()
    pasted = made_up(rng, GAMES[new_table].split("|"))
    setting = {
        "deadline": rng.choice((None, datetime(2026, 3, 23, 20))),
        "copied": date(2026, 3, 25),
    }
    before = table.record().encode()
    try:
        plan = table.paste(pasted, **setting)
    except BadInput as refusal:
        assert str(refusal) and table.record().encode() == before
        return False
    assert all(it.order or it.skipped or it.problem for _post, it in plan.findings())
    assert all(str(problem_text(message.problem)) for message in plan.messages)
    table.match.game.check(table.match.state)
    assert verify(table.match.game, table.record()).mismatches == []
    after = table.record().encode()
    assert table.match.outcome() or table.paste(pasted, **setting).orders == {}
    assert table.record().encode() == after
    return bool(plan.orders)


@pytest.mark.parametrize("new_table", GAMES)
def test_any_paste_is_refused_or_applied_once(new_table):
    assert sum(try_out(new_table, seed) for seed in range(60)) >= 3


def test_quotes_nest_without_limit():
    deep = "[quote=Livia]" * 20_000 + "march A1 to Apulia" + "[/quote]" * 20_000
    plan = imperium_table().read(f"Scipii: {deep}march A1 to Samnium")
    assert plan.orders == {"Scipii": ["march A1 to Samnium"]}
