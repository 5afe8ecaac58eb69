"""G18.1: the game's terms in both languages."""

from typing import Final

from rostra.engine.text import named

_PORTUGUESE: Final = {
    "poor": "fraco",
    "seasoned": "experiente",
    "veteran": "veterano",
    "elite": "de elite",
    "legendary": "lendário",
    "healthy": "saudável",
    "ailing": "adoentado",
    "wounded": "ferido",
    "incapacitated": "incapacitado",
    "dead": "morto",
    "devoted": "devotado",
    "loyal": "leal",
    "wavering": "vacilante",
    "rebellious": "rebelde",
    "held": "controlada",
    "contested": "disputada",
    "besieged": "sitiada",
    "territory": "território",
    "settlement": "povoado",
    "fortification": "fortificação",
    "port": "porto",
    "sea": "mar",
    "plains": "planície",
    "hills": "colinas",
    "forest": "floresta",
    "mountains": "montanhas",
    "marsh": "pântano",
    "desert": "deserto",
    "proconsul": "procônsul",
    "legate": "legado",
    "senator": "senador",
    "chieftain": "chefe",
    "client_ruler": "governante cliente",
    "king": "rei",
    "leader": "líder",
}

TERMS: Final = {key: named(key.replace("_", " "), pt_BR=pt) for key, pt in _PORTUGUESE.items()}
