"""Every catalogue is complete and sound, and the check that says so can fail."""

from io import BytesIO

import msgspec
import pytest
from babel.messages.pofile import read_po

from rostra.engine.catalogue import games
from rostra.engine.text import Text, _, named, ngettext, number, pgettext, series
from rostra.games.caesar import GAME as CAESAR
from rostra.games.caesar.page import CaesarPresenter
from rostra.games.imperium import GAME as IMPERIUM
from rostra.render.catalogues import Wanted, faults, path_of, read, updated, wanted
from rostra.render.durations import duration
from rostra.render.languages import DEFAULT, ENGLISH, LANGUAGES, translations
from rostra.render.manual import manual
from rostra.render.odds import percent
from rostra.render.presenter import presenter_of

GREETING = Wanted("Hail, <b>%(name)s</b>", None, "a.py")
COUNT = Wanted(("%(num)d ship", "%(num)d ships"), None, "a.py")
HAIL = 'msgid "Hail, <b>%(name)s</b>"\nmsgstr "{}"\n\n'
SHIPS = 'msgid "%(num)d ship"\nmsgid_plural "%(num)d ships"\nmsgstr[0] "{}"\nmsgstr[1] "{}"\n\n'
GOOD_HAIL = HAIL.format("Salve, <b>%(name)s</b>")
GOOD_SHIPS = SHIPS.format("um navio", "%(num)d navios")


def catalogue(text):
    return read_po(BytesIO(text.encode()))


def in_portuguese(text, game=None):
    return text.translated(translations("pt-BR", game))


@pytest.mark.parametrize("tag", sorted(LANGUAGES.keys() - {DEFAULT}))
@pytest.mark.parametrize("part", ["shell", *games()])
def test_nothing_is_missing_fuzzy_stale_or_mismatched(part, tag):
    game = games().get(part)
    messages = wanted(game, tag)
    assert messages
    assert faults(read(path_of(game, tag)), messages) == [], f"run scripts/translate {part}"


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (GOOD_HAIL + GOOD_SHIPS, []),
        (GOOD_SHIPS, ["missing"]),
        (HAIL.format("") + GOOD_SHIPS, ["missing"]),
        (GOOD_HAIL + SHIPS.format("um navio", ""), ["missing"]),
        ("#, fuzzy\n" + GOOD_HAIL + GOOD_SHIPS, ["fuzzy"]),
        (GOOD_HAIL + GOOD_SHIPS + 'msgid "Gone"\nmsgstr "Foi"\n', ["stale"]),
        (HAIL.format("Salve, <b>%(nome)s</b>") + GOOD_SHIPS, ["mismatched"]),
        (HAIL.format("Salve, <b>%(name)d</b>") + GOOD_SHIPS, ["mismatched"]),
        (HAIL.format("Salve, <b>%(name)s") + GOOD_SHIPS, ["mismatched"]),
        (HAIL.format("Salve, <b>%(name)s</b> 100%") + GOOD_SHIPS, ["mismatched"]),
        (HAIL.format('Salve, \\"<b>%(name)s</b>\\"') + GOOD_SHIPS, ["mismatched"]),
        (GOOD_HAIL + SHIPS.format("um navio", "navios"), ["mismatched"]),
    ],
)
def test_the_check_names_each_kind_of_fault(text, found):
    lines = faults(catalogue(text), [GREETING, COUNT])
    assert [line.partition(":")[0] for line in lines] == found


def test_an_update_keeps_the_translators_work_and_drops_what_is_gone():
    old = catalogue("# Formal.\n#, fuzzy\n" + GOOD_HAIL + 'msgid "Gone"\nmsgstr "Foi"\n')
    new = updated(old, [GREETING, COUNT], "pt-BR").decode()
    assert f"# Formal.\n#: a.py\n#, fuzzy\n{GOOD_HAIL}" in new
    assert SHIPS.format("", "").strip() in new
    assert "Gone" not in new
    assert updated(catalogue(new), [GREETING, COUNT], "pt-BR").decode() == new


def test_a_game_told_in_english_alone_still_owes_what_is_shown_before_a_match(monkeypatch):
    monkeypatch.setattr(presenter_of(CAESAR), "languages", ("en",))
    owed = {each.id for each in wanted(CAESAR, "pt-BR")}
    assert {"Julius Caesar", "2 players", "Deployment", "Pompey"} <= owed
    assert "End moves" not in owed


@pytest.mark.parametrize(
    ("text", "english", "portuguese"),
    [
        (ngettext("%(num)d day", "%(num)d days", 0), "0 days", "0 dias"),
        (duration(86400), "1 day", "1 dia"),
        (duration(7200), "2 hours", "2 horas"),
        (number(12000.5), "12,000.5", "12.000,5"),
        (percent(0.005), "0.5%", "0,5%"),
        (percent(0.00001), "<0.1%", "<0,1%"),
        (series(["A", "B", _("Caesar")]), "A, B and Caesar", "A, B e César"),
        (series(["A", named("Gaul", pt_BR="Gália")], "or"), "A or Gaul", "A ou Gália"),
        (pgettext("treaty", "trade"), "trade", "um acordo comercial"),
        (
            _("In no catalogue: %(it)s", it=_("Rules")),
            "In no catalogue: Rules",
            "In no catalogue: Regras",
        ),
    ],
)
def test_text_reads_well_in_both_languages_even_after_storage(text, english, portuguese):
    stored = msgspec.json.decode(msgspec.json.encode(text), type=Text)
    assert text.translated(ENGLISH) == str(stored) == english
    assert in_portuguese(text) == in_portuguese(stored) == portuguese


def test_one_games_words_are_not_lent_to_another():
    assert in_portuguese(_("Senate"), IMPERIUM) == "Senado"
    assert in_portuguese(_("Senate"), CAESAR) == "Senate"
    assert in_portuguese(_("Undo"), CAESAR) == "Desfazer"


def test_an_outside_game_ships_its_own_catalogue_and_manual(tmp_path, monkeypatch):
    folder = tmp_path / "ludus"
    (folder / "locale").mkdir(parents=True)
    (folder / "__init__.py").touch()
    (folder / "locale/pt_BR.po").write_text(f'#, fuzzy\n{GOOD_SHIPS}msgid "Rules"\nmsgstr "Leis"\n')
    (folder / "rules.md").write_text("## Moving")
    (folder / "rules.pt_BR.md").write_text("## Movimento")
    monkeypatch.syspath_prepend(tmp_path)
    outside = type("Outside", (CaesarPresenter,), {"package": "ludus"})
    monkeypatch.setitem(globals(), "Outside", outside)
    game = type("Ludus", (type(CAESAR),), {"presenter": f"{__name__}:Outside"})()

    assert in_portuguese(_("Rules"), game) == "Leis"
    assert in_portuguese(ngettext(*COUNT.id, 2), game) == "2 ships"
    assert manual(presenter_of(game), "pt-BR").chapters == ["Movimento"]
    assert manual(presenter_of(game), "en").chapters == ["Moving"]
