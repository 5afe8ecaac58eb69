from rostra.engine.options import Choice, Option
from rostra.engine.text import _
from rostra.games.caesar import GAME


def test_show_speaks_the_language_of_its_flag_and_of_no_earlier_command(rostra, solo):
    shown = rostra("show solo.json --seat caesar --language pt_br").out
    assert "705, turno 1 de 5, na visão de César" in shown
    assert "Você recebe" in shown
    assert "Descarte uma carta." in shown
    assert "Discard one card." in rostra("show solo.json --seat caesar").out


def test_json_is_the_same_in_every_language(rostra, solo):
    line = "show solo.json --seat caesar --json"
    assert rostra(line, "--language", "pt-BR").out == rostra(line).out


def test_play_words_its_menus_and_refusals_and_takes_sim_for_yes(rostra, solo):
    typed = ['{"verb": "end-moves"}', "99", "resign", "sim"]
    played = rostra("play solo.json --language pt-BR", typed=typed).out
    assert "1  Descartar" in played
    assert "Agora não: você deve descartar uma carta." in played
    assert "'99' não é um número de 1 a" in played
    assert "César desiste, e Pompeu vence." in played


def test_a_records_language_option_holds_unless_the_flag_says_otherwise(rostra, monkeypatch):
    choices = tuple(Choice(tag, _("A language")) for tag in ("en", "pt-BR"))
    option = Option("language", _("Language"), "en", choices)
    monkeypatch.setattr(type(GAME), "options", (*GAME.options, option))
    rostra("new caesar war.json --option language=pt-BR")
    assert "na visão de um espectador" in rostra("show war.json").out
    assert "as a spectator sees it" in rostra("show war.json --language en").out


def test_bad_input_is_named_in_the_language_asked_for(rostra, solo):
    assert "Não foi possível ler lost.json" in rostra("show lost.json --language pt").err
    run = rostra("show solo.json --language latin")
    assert run.status == 2
    assert run.err == "rostra: There is no language 'latin'. Choose from: en, pt-BR.\n"
