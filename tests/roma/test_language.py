"""G17, G18: typed orders in English and Portuguese."""

from random import Random

import pytest

from rostra.engine.errors import Refusal
from rostra.engine.orders import AddOrder, Ready
from rostra.games.roma import GAME
from rostra.games.roma.choices import GROUPS, conceivable
from rostra.games.roma.forms import FORMS, SYNONYMS
from rostra.games.roma.language import parsed
from rostra.games.roma.spelling import line, spelled
from rostra.render.languages import translations
from tests.roma.table import Table

TABLE = Table("caesar", "pompey", "cato", "cleopatra")


@pytest.mark.rule("G17.1")
@pytest.mark.parametrize(
    ("seat", "orders", "typed"),
    [
        ("caesar", "march to Gergovia via Massilia", "Eu marcho para a Gergóvia pela Massília"),
        ("caesar", "march to Alesia", "I go to ALESIA."),
        ("caesar", "march to Alesia", "vá à alesia"),
        ("caesar", "march to Portus Itius", "marche ao porto icio"),
        ("caesar", "march to Ligurian Sea", "navegar para o Mar da Ligúria"),
        ("caesar", "march to Carthago Nova", "sail to carthago_nova"),
        ("caesar", "follow Labienus", "sigo o Labieno"),
        ("caesar", "hold", "mantenha a posicao"),
        ("caesar", "follow Vercingetorix; stance attack", "atacar Vercingetórix"),
        ("caesar", "march to Gergovia; stance attack", "attack gerg"),
        ("caesar", "march to Avaricum; stance attack", "assalte Avárico"),
        ("caesar", "march to Alesia; stance starve", "sitiar Alésia"),
        ("caesar", "stance careful", "postura cautela"),
        ("caesar", "stance avoid", "avoid"),
        ("caesar", "levy or reinforce or rest", "recrute ou reforço ou descansar"),
        ("caesar", "plunder or resupply", "saqueie, ou reabasteça"),
        ("caesar", "tribute from Commius", "cobrar tributo do Cômio"),
        ("caesar", "blockade Ostia", "bloquear Óstia"),
        ("caesar", "give 10 wealth to Curio", "dê 10 de riqueza ao Curião"),
        ("caesar", "give 5000 men to Labienus", "dou 5.000 homens a Tito"),
        ("caesar", "take 12000 men from Labienus", "take 12,000 men from labi"),
        ("caesar", "hold games", "promova os jogos"),
        ("caesar", "court Curio", "aliciar curiao"),
        ("caesar", "bribe Pompey", "subornar Pompeu"),
        ("caesar", "cross the Rubicon; conquer", "cruzo o rubicao; conquistar"),
        ("caesar", "declare war on Egypt", "declarar guerra ao Egito"),
        ("caesar", "peace with Parthia", "paz com a Pártia"),
        ("cato", "propose recall of Caesar", "proponho a destituição de Júlio César"),
        ("cato", "propose triumph for Cato", "propor triunfo para mim"),
        ("cato", "propose land law for Pompey", "propose a land law of Pompey the Great"),
        ("cato", "propose public enemy Caesar", "propor inimigo público César"),
        ("cato", "propose amnesty", "propor anistia"),
        ("cato", "denounce Antony", "denunciar marco"),
        ("cato", "oppose Antony", "eu me oponho ao Marco Antônio"),
        ("cato", "oppose extend for Caesar", "opor-se à prorrogação de César"),
        ("cato", "persuade Scipio to oppose Antony", "convencer Cipião a se opor a Antônio"),
        ("cato", "persuade Scipio to abstain on Cato", "convença Cipião a se abster sobre mim"),
        (
            "cleopatra",
            "lobby Cicero for grant Cyprus to Cleopatra",
            "lobby Cicero for grant Cyprus to me",
        ),
        (
            "cleopatra",
            "lobby Cicero for grant Greece to Cleopatra",
            "peço ao Cícero a concessão da Grécia a mim",
        ),
        (
            "cleopatra",
            "pledge; accept Caesar; refuse Senate",
            "jurar lealdade; aceito os Cesarianos; recusar o Senado",
        ),
        ("cleopatra", "defect to Caesar", "desertar para César"),
        ("cleopatra", "revolt", "rebelar-se"),
        ("cleopatra", "auto", "automático"),
        ("cleopatra", "retire", "retirar-se"),
    ],
)
def test_an_order_is_read_in_either_language(seat, orders, typed):
    reading = TABLE.read(seat, typed)
    assert ("; ".join(reading.orders), reading.refused) == (orders, ())


@pytest.mark.rule("G17.1")
def test_every_order_reads_back_from_both_its_spellings():
    position = TABLE.position
    orders = [o for group in GROUPS for o in conceivable(position, TABLE["cato"], group)]
    for order in [o for o in orders if o.kind != "lobby"] + orders[::25]:
        assert parsed([line(order), spelled(order, "pt")]) == [order, order]


@pytest.mark.rule("G17.2")
@pytest.mark.parametrize(
    ("typed", "cause", "nearest"),
    [
        ("subornar Caio", "fits more than one", "subornar Caio Curião"),
        ("march to Alesya", "No cell is called", "march to Alesia"),
        ("sitiar Gergóbia", "No cell is called", "marchar para Gergóvia; postura cerco"),
        ("march to Ale", "No cell is called", "march to Alesia"),
        ("marhc to Alesia", "is not an order", "march to Alesia"),
        ("give 10 to Cato", "is incomplete", "give … wealth to …"),
        ("propose triumph", "is incomplete", "triumph for …"),
        ("propor banquete", "names no motion", "lei agrária para …"),
        ("march to Alesia and levy", "semicolon", "march to Alesia; levy"),
        ("follow Pacorus", "is not in play", None),
        ("bribe me", "someone else", None),
        ("give -5 wealth to Cato", "from 1 to 100", None),
        ("give 1.5 men to Cato", "whole number", None),
        ("levy or rest or levy or rest", "at most two fallbacks", None),
        ("levy or hold", "Only actions", None),
        ("comply", "no recall", None),
        ("?!", "is not an order", None),
    ],
)
def test_a_line_that_cannot_be_read_changes_nothing_and_gets_its_cause(typed, cause, nearest):
    reading = TABLE.read("caesar", f"sacrifice\n{typed}")
    (refused,) = reading.refused
    assert (reading.orders, refused.number, refused.text) == (("sacrifice",), 2, typed)
    assert cause in str(refused.cause)
    assert nearest in refused.nearest if nearest else not refused.nearest
    with pytest.raises(Refusal, match=cause):
        TABLE.match.act("caesar", AddOrder(typed))


@pytest.mark.rule("G17.2", "G3.3")
@pytest.mark.parametrize(
    ("typed", "orders"),
    [
        (
            "besiege Alesia; levy; follow Cato; sacrifice",
            ("stance starve", "follow Cato", "sacrifice"),
        ),
        ("oppose Cato; oppose Cicero; oppose Cato", ("oppose Cicero", "oppose Cato")),
        ("levy; hold; cancel; rest", ("rest",)),
        ("levy; auto", ("auto",)),
        ("auto; levy", ("levy",)),
    ],
)
def test_a_later_order_replaces_an_earlier_of_its_kind(typed, orders):
    table = Table("pompey")
    for each in typed.split(";"):
        table.play("pompey", AddOrder(each))
    assert table.view("pompey").own.orders == orders == TABLE.read("pompey", typed).orders


@pytest.mark.rule("G17.2")
def test_an_order_that_would_be_blocked_is_lodged_with_a_warning():
    table = Table("caesar").play("caesar", AddOrder("levy"))
    assert table.view("caesar").own.orders == ("levy",)
    assert table.told("answered", "caesar")
    assert not table.told("answered")
    (remark,) = table.read("caesar", "levy").remarks
    assert (remark.warning, "wealth 70" in str(remark.text)) == (True, True)
    assert not table.read("caesar", "levy or sacrifice").remarks


@pytest.mark.rule("G17.2")
@pytest.mark.parametrize(
    ("question", "part"),
    [
        ("status", "Men 11,000 (legendary), morale 80"),
        ("situação Catão", "influence 72"),
        ("look at Gergovia", "Vercingetorix (43,000 men)"),
        ("rota para Agedinco", "88 days: you would arrive on turn 2"),
        ("odds against Vercingetorix", "power 13,200 against 41,925"),
        ("senado", "Cato the Younger (72)"),
    ],
)
def test_a_question_is_answered_at_once_and_costs_nothing(question, part):
    table = Table("caesar", "cato").play("caesar", Ready())
    before = table.view("cato"), table.match.seq("cato")
    assert part in " ".join(str(remark.text) for remark in table.read("caesar", question).remarks)
    assert table.play("caesar", AddOrder(question)).told("answered", "caesar")
    assert (table.view("cato"), table.match.seq("cato")) == before


@pytest.mark.rule("G18.1")
def test_answers_in_portuguese_use_its_names_and_terms():
    remarks = TABLE.read("cleopatra", "situação; ver Gergóvia").remarks
    said = " ".join(remark.text.translated(translations("pt-BR")) for remark in remarks)
    words = ("Cleópatra VII", "governante cliente", "vacilante", "saudável", "fraco", "Pompeianos")
    assert all(word in said for word in (*words, "fortificação", "montanhas", "controlada"))


@pytest.mark.parametrize(
    ("partial", "first"),
    [
        ("sub", "subornar "),
        ("marchar para alés", "marchar para Alésia"),
        ("besiege gerg", "besiege Gergovia"),
        ("levy; propose cens cato", "levy; propose censure of Cato"),
    ],
)
def test_a_line_is_completed_in_its_own_language(partial, first):
    assert GAME.reader.complete(TABLE.view("pompey"), "pompey", partial)[0] == first


def test_any_jumble_of_words_is_read_or_refused_and_what_is_read_reads_back():
    rng = Random(5)
    words = [word for form in FORMS for word in f"{form.en} {form.pt}".split()] + list(SYNONYMS)
    words += [
        "Cato",
        "Roma",
        "mim",
        "10",
        "-1",
        "or",
        ";",
        ",",
        "%(x)s",
        "\ud800",
        "٣",
        "grant",
    ] * 9
    read = 0
    for _line in range(250):
        reading = TABLE.read("pompey", " ".join(rng.choices(words, k=rng.randint(1, 4))))
        read += len(reading.orders)
        assert all(str(each.cause) for each in reading.refused)
        assert TABLE.read("pompey", "\n".join(reading.orders)).orders == reading.orders
    assert read > 5
