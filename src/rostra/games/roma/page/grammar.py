"""Names with their articles and prepositions, which Portuguese contracts and English varies.

A sentence takes a whole phrase as a value ("in Greece", "na Grécia"), and never makes a word
agree with a place, a faction or a character.
"""

from functools import cache
from typing import Final

from rostra.engine.text import Text, named
from rostra.games.roma.tables import CELLS, CHARACTERS, FACTIONS, SEAS

_PEOPLES: Final = frozenset(
    """carnutes arverni lemovices bituriges turones andes cadurci ruteni gabali nitiobroges
    petrocorii santones tarbelli ausci aulerci eburovices lexovii unelli redones osismii veneti
    namnetes segusiavi sequani helvetii lingones leuci mediomatrici treveri suessiones bellovaci
    caletes menapii nervii helvii vocontii taurini salassi catuvellauni durotriges batavi ubii
    sugambri suebi vascones""".split()  # noqa: SIM905
)
_FEMININE: Final = frozenset(
    """greece sardinia corsica raetia cantabria gallaecia celtiberia lusitania carpetania liburnia
    dalmatia pannonia macedonia thrace moesia dacia bithynia phrygia pamphylia lycaonia
    lesser_armenia cappadocia colchis commagene nabataea sophene thebaid syrtica zeugitana gaetulia
    etruria umbria sabina apulia lucania hercynia""".split()  # noqa: SIM905
)
_MASCULINE: Final = SEAS | {"picenum", "latium", "samnium", "noricum", "epirus", "cantium"}
# The English with its article, the Portuguese article, and the Portuguese.
_IRREGULAR: Final = {
    "arduenna": ("the forest of Arduenna", "a", "floresta das Ardenas"),
    "baleares": ("the Balearic archipelago", "o", "arquipélago das Baleares"),
    "syrtes": ("the gulf of the Syrtes", "o", "golfo das Sirtes"),
    "thebaid": ("the Thebaid", "a", "Tebaida"),
    "cyprus": ("Cyprus", "", "Chipre"),
    "crete": ("Crete", "", "Creta"),
}
_SIDES: Final = {
    "caesar": ("the Caesarians", "os", "Cesarianos"),
    "pompey": ("the Pompeians", "os", "Pompeianos"),
    "senate": ("the Senate", "o", "Senado"),
    "gauls": ("the Gallic Coalition", "a", "Coalizão Gaulesa"),
    "parthia": ("Parthia", "a", "Pártia"),
    "numidia": ("Numidia", "a", "Numídia"),
    "egypt": ("Egypt", "o", "Egito"),
    "pontus": ("Pontus", "o", "Ponto"),
    "galatia": ("Galatia", "a", "Galácia"),
    "neutral": ("the local chiefs", "os", "chefes locais"),
}
_SHORT: Final = {
    "caesar": ("Caesar", "César"),
    "pompey": ("Pompey", "Pompeu"),
    "labienus": ("Labienus", "Labieno"),
    "trebonius": ("Trebonius", "Trebônio"),
    "antony": ("Antony", "Antônio"),
    "afranius": ("Afranius", "Afrânio"),
    "scipio": ("Scipio", "Cipião"),
    "juba": ("Juba", "Juba"),
    "ptolemy": ("Ptolemy", "Ptolomeu"),
    "cleopatra": ("Cleopatra", "Cleópatra"),
    "pharnaces": ("Pharnaces", "Fárnaces"),
    "cato": ("Cato", "Catão"),
    "domitius": ("Domitius", "Domício"),
    "curio": ("Curio", "Curião"),
    "cassius": ("Cassius", "Cássio"),
    "orodes": ("Orodes", "Orodes"),
    "gnaeus_pompey": ("Gnaeus Pompey", "Cneu Pompeu"),
    "marcus_brutus": ("Brutus", "Bruto"),
}


def _phrase(english: str, preposition: str, article: str, name: str) -> Text:
    stem = {"em": "n", "de": "d", "por": "pel", "a": "a"}.get(preposition) if article else None
    lead = f"{stem}{article}".replace("aa", "à") if stem else f"{preposition} {article}"
    return named(english, pt_BR=" ".join([*lead.split(), name]))


@cache
def where(cell: str) -> dict[str, Text]:
    """A sentence's values for a cell: `place`, `Place` to open with, `at`, `to` and `of`."""
    facts = CELLS[cell]
    english, article, name = facts.name_en, "", facts.name_pt
    if cell in _IRREGULAR:
        english, article, name = _IRREGULAR[cell]
    elif cell in _PEOPLES:
        english, article, name = f"the land of the {english}", "a", f"terra dos {name}"
    elif cell in _FEMININE or cell in _MASCULINE:
        article = "a" if cell in _FEMININE else "o"
        english = f"the {english}" if cell in SEAS else english
    town = not article and cell not in _IRREGULAR and cell != "roma"
    opening = f"{article} {name}".strip()
    return {
        "place": _phrase(english, "", article, name),
        "Place": named(english[0].upper() + english[1:], pt_BR=opening[0].upper() + opening[1:]),
        "at": _phrase(f"{'at' if town else 'in'} {english}", "em", article, name),
        "to": _phrase(f"to {english}", "para", article, name),
        "of": _phrase(f"of {english}", "de", article, name),
    }


@cache
def side(faction: str) -> dict[str, Text]:
    """A sentence's values for a faction: `side`, `of_side` and `to_side`."""
    english, article, name = _SIDES[faction]
    return {
        "side": _phrase(english, "", article, name),
        "of_side": _phrase(f"of {english}", "de", article, name),
        "to_side": _phrase(f"to {english}", "a", article, name),
    }


def the(faction: str) -> Text:
    return side(faction)["side"]


def short_names(character: str) -> tuple[str, str]:
    facts = CHARACTERS[character]
    return _SHORT.get(character, (facts.name_en, facts.name_pt))


@cache
def person(character: str) -> Text:
    """The name by which a story knows someone."""
    english, portuguese = short_names(character)
    return named(english, pt_BR=portuguese)


@cache
def cell_name(cell: str) -> Text:
    return CELLS[cell].name


@cache
def faction_name(faction: str) -> Text:
    return FACTIONS[faction].name


def is_woman(character: str) -> bool:
    return character == "cleopatra"
