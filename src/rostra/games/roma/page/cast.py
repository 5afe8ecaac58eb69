"""Who the characters are, what the playable ones want, and how hard that is."""

from typing import Final

from rostra.engine.text import Text, _
from rostra.games.roma.page.wording import filled
from rostra.games.roma.tables import CHARACTERS, PROSPECTS
from rostra.render.presenter import SeatStyle

SKETCHES: Final = {
    "caesar": _(
        "Proconsul of Gaul and the best general alive. The tribes have risen between him and"
        " his legions, and in Rome his enemies count the days until his command ends."
    ),
    "pompey": _(
        "Sole consul, rich and famous, with legions in Spain and kings for clients. He has"
        " everything to lose, and a former father-in-law who grows greater by the month."
    ),
    "vercingetorix": _(
        "A young Arvernian noble who has made the tribes of Gaul one army. He has the numbers"
        " for now, and must use them before the legions unite."
    ),
    "cato": _(
        "The conscience of the Senate, without a single soldier. He fights with motions and"
        " votes, and would rather see a war than a master."
    ),
    "cicero": _(
        "Rome’s greatest orator, with no army and no taste for one. He must rise by speech"
        " alone, and keep two warlords from each other’s throats."
    ),
    "cleopatra": _(
        "Seventeen years old and heir to a dying king who owes his throne to Rome. She has"
        " no land yet, only wit, patience and the harvests of Egypt to come."
    ),
    "labienus": _(
        "Caesar’s ablest legate, wintering in Gaul with the largest Roman army there. He wins"
        " the battles, and another man gets the glory."
    ),
    "commius": _(
        "King of the Atrebates by Caesar’s favour, and a Gaul by birth. Both sides want"
        " his horsemen, and he has not yet chosen."
    ),
    "juba": _(
        "King of Numidia and Pompey’s client, with a large army and a small realm. A quarrel"
        " among the Romans would be his chance."
    ),
    "pharnaces": _(
        "Son of Mithridates, left with the Crimea for betraying him. He waits beyond the"
        " Euxine for Rome to look away."
    ),
    "curio": _(
        "A brilliant young senator, deep in debt. His vote is for sale, and the trick is"
        " to sell it to the winner."
    ),
    "cassius": _(
        "He led the survivors out of Carrhae, and now holds Syria with what is left."
        " The Parthians are coming."
    ),
    "trebonius": _("A steady legate who owes his whole career to Caesar."),
    "antony": _("Caesar’s voice in the Senate, and the heir to his cause."),
    "eporedorix": _("A noble of the Aedui, Rome’s oldest friends in Gaul, while it pays."),
    "afranius": _("An old soldier who keeps Spain for Pompey."),
    "scipio": _("Pompey’s father-in-law, with more ancestors than talent."),
    "ptolemy": _("The failing king of Egypt, who bought his crown from Rome."),
    "deiotarus": _("The old king of Galatia, who drills his men as legions."),
    "domitius": _("A rich and stubborn noble who thinks that Gaul should have been his."),
    "lucterius": _("A daring Cadurcan, poised above the Roman Province."),
    "camulogenus": _("The aged war leader of the tribes on the Seine."),
    "ambiorix": _("He destroyed a legion once, and has been hunted through the forests since."),
    "orodes": _("The King of Kings, whose horsemen destroyed Crassus last year."),
    "vercassivellaunus": _("Cousin to Vercingetorix, and next in line to lead the tribes."),
    "gnaeus_pompey": _("Pompey’s elder son, with his father’s name and none of his patience."),
    "marcus_brutus": _("Cato’s nephew, brought up on tales of tyrants overthrown."),
    "pacorus": _("The young crown prince of Parthia, eager for Syria."),
}
_AIMS: Final = {
    "caesar": ("laurel", _("Conquer Gaul, and become the first man in Rome.")),
    "pompey": ("eagle", _("Bring Caesar to heel, and stay the first man in Rome.")),
    "vercingetorix": ("torch", _("Drive Rome out of Gaul, even at the cost of your life.")),
    "cato": ("scroll", _("Keep the Republic standing, and Caesar beneath it.")),
    "cicero": ("senator", _("Prevent the civil war, or end it by an amnesty.")),
    "cleopatra": ("cleopatra", _("Rule a rich Egypt, free or as the friend of Rome’s master.")),
    "labienus": ("sword-long", _("End the campaign more renowned than Caesar.")),
    "commius": ("cavalry", _("Keep your capital, in a free Gaul or in a great realm of your own.")),
    "juba": ("elephant", _("Enlarge Numidia to nine cells.")),
    "pharnaces": ("archer", _("Revolt, and win back your father’s kingdom of Pontus.")),
    "curio": ("coin", _("End up influential, at the side of the first man in Rome.")),
    "cassius": ("wall", _("Win renown in the East, and see the Republic stand.")),
}
_LETTERS: Final = {"gnaeus_pompey": "GP", "marcus_brutus": "Br", "vercassivellaunus": "Vs"}
# By the least share of campaigns won.
_DIFFICULTIES: Final = (
    (30, _("Easiest: wins %(wins)d%% of campaigns")),
    (10, _("Fair: wins %(wins)d%% of campaigns")),
    (3, _("Hard: wins %(wins)d%% of campaigns")),
    (0, _("Very hard: wins %(wins)d%% of campaigns")),
)


def _difficulty(character: str) -> Text:
    wins, _ambitions = PROSPECTS[character]
    return next(filled(words, wins=wins) for least, words in _DIFFICULTIES if wins >= least)


def _style(character: str) -> SeatStyle:
    name, letters = CHARACTERS[character].name, _LETTERS.get(character, character[:2].title())
    if character not in _AIMS:
        return SeatStyle(name, None, SKETCHES[character], letters)
    emblem, aim = _AIMS[character]
    return SeatStyle(name, emblem, SKETCHES[character], letters, aim, _difficulty(character))


STYLES: Final = {character: _style(character) for character in CHARACTERS}
