"""G17.1: the forms of typed orders, in English and in Portuguese.

A form is written as it is spelt for players. A reader may leave out a word in [brackets], and
may use any of its `SYNONYMS` for a word.
"""

from typing import Final, Literal

from msgspec import Struct

from rostra.games.roma.orders import MotionKind, OrderKind
from rostra.games.roma.tables import Stance

Tongue = Literal["en", "pt"]
TONGUES: Final[tuple[Tongue, ...]] = ("en", "pt")


class Form(Struct, frozen=True):
    kind: OrderKind
    en: str
    pt: str
    stance: Stance | None = None
    """For a move that sets the stance as well."""

    def template(self, tongue: Tongue) -> str:
        return self.en if tongue == "en" else self.pt


FORMS: Final = (
    Form("march", "march [to] {cell} via {via}", "marchar [para] {cell} por {via}"),
    Form("march", "march [to] {cell}", "marchar [para] {cell}"),
    Form("follow", "follow {target}", "seguir {target}"),
    Form("hold", "hold", "manter posição"),
    Form("march", "attack {quarry}", "atacar {quarry}", "attack"),
    Form("march", "storm {cell}", "assaltar {cell}", "attack"),
    Form("march", "besiege {cell}", "sitiar {cell}", "starve"),
    Form("stance", "[stance] {stance}", "[postura] {stance}"),
    Form("levy", "levy", "recrutar"),
    Form("reinforce", "reinforce", "reforçar"),
    Form("resupply", "resupply", "reabastecer"),
    Form("plunder", "plunder", "saquear"),
    Form("tribute", "tribute [from] {target}", "[cobrar] tributo [de] {target}"),
    Form("blockade", "blockade {cell}", "bloquear {cell}"),
    Form("gift", "give {amount} wealth [to] {target}", "dar {amount} [de] riqueza [a] {target}"),
    Form("games", "[hold] games", "[promover] jogos"),
    Form("sacrifice", "sacrifice", "sacrificar"),
    Form("rest", "rest", "descansar"),
    Form("court", "court {target}", "aliciar {target}"),
    Form("bribe", "bribe {target}", "subornar {target}"),
    Form("denounce", "denounce {target}", "denunciar {target}"),
    Form("waver", "waver", "vacilar"),
    Form("pledge", "pledge", "jurar lealdade"),
    Form("propose", "propose {motion}", "propor {motion}"),
    Form("lobby", "lobby {target} [for] {motion}", "pedir [a] {target} {motion}"),
    Form(
        "persuade_oppose",
        "persuade {target} [to] oppose {mover}",
        "convencer {target} [a] [se] opor [a] {mover}",
    ),
    Form(
        "persuade_abstain",
        "persuade {target} [to] abstain [on] {mover}",
        "convencer {target} [a] [se] abster [sobre] {mover}",
    ),
    Form("oppose", "oppose {motion}", "opor-se [a] {motion}"),
    Form("oppose", "oppose {mover}", "opor-se [a] {mover}"),
    Form("give_men", "give {amount} men [to] {target}", "dar {amount} homens [a] {target}"),
    Form("take_men", "take {amount} men [from] {target}", "tomar {amount} homens [de] {target}"),
    Form("conquer", "conquer", "conquistar"),
    Form("accept", "accept {faction}", "aceitar {faction}"),
    Form("refuse", "refuse {faction}", "recusar {faction}"),
    Form("defect", "defect [to] {faction}", "desertar [para] {faction}"),
    Form("revolt", "revolt", "rebelar-se"),
    Form("comply", "comply", "obedecer"),
    Form("defy", "defy", "desafiar"),
    Form("rubicon", "cross the Rubicon", "cruzar o Rubicão"),
    Form("declare_war", "declare war [on] {faction}", "declarar guerra [a] {faction}"),
    Form("peace", "peace [with] {faction}", "paz [com] {faction}"),
    Form("ready", "ready", "pronto"),
    Form("cancel", "cancel", "cancelar"),
    Form("auto", "auto", "automático"),
    Form("continue", "continue [as] {target}", "continuar [como] {target}"),
    Form("retire", "retire", "retirar-se"),
    Form("status", "status {target}", "situação {target}"),
    Form("status", "status", "situação"),
    Form("look", "look {cell}", "ver {cell}"),
    Form("route", "route [to] {cell}", "rota [para] {cell}"),
    Form("odds", "odds [against] {quarry}", "chances [contra] {quarry}"),
    Form("senate", "senate", "senado"),
)

MOTION_FORMS: Final[dict[MotionKind, tuple[str, str]]] = {
    "triumph": ("triumph [for] {subject}", "triunfo [para] {subject}"),
    "consul": ("consul [for] {subject}", "consulado [para] {subject}"),
    "command": ("command [for] {subject}", "comando [para] {subject}"),
    "extend": ("extend [for] {subject}", "prorrogação [para] {subject}"),
    "funds": ("funds [for] {subject}", "verbas [para] {subject}"),
    "land_law": ("land law [for] {subject}", "lei agrária [para] {subject}"),
    "censure": ("censure [of] {subject}", "censura [de] {subject}"),
    "recall": ("recall [of] {subject}", "destituição [de] {subject}"),
    "public_enemy": ("public enemy {subject}", "inimigo público {subject}"),
    "prosecute": ("prosecute {subject}", "processo [de] {subject}"),
    "grant": ("grant {cell} to {subject}", "concessão [de] {cell} a {subject}"),
    "amnesty": ("amnesty", "anistia"),
}

STANCE_WORDS: Final[dict[Stance, tuple[str, str]]] = {
    "attack": ("attack", "ataque"),
    "careful": ("careful", "cautela"),
    "starve": ("starve", "cerco"),
    "avoid": ("avoid", "evitar"),
}

# Without accents. Portuguese verbs have their imperatives and their first person.
SYNONYMS: Final = {
    "march": "go|sail|move|travel",
    "hold": "hold position|stay",
    "levy": "levy men|levy troops",
    "tribute": "take tribute|demand tribute",
    "pledge": "pledge loyalty",
    "peace": "make peace",
    "consul": "consulship",
    "extend": "extension",
    "prosecute": "prosecution",
    "to": "on|for",
    "marchar": "marche|marcho|marcha|ir|va|vou|vai|navegar|navegue|navego|navega",
    "seguir": "siga|sigo|segue",
    "manter": "mantenha|mantenho|mantem",
    "atacar": "ataque|ataco|ataca",
    "assaltar": "assalte|assalto|assalta",
    "sitiar": "sitie|sitio|sitia|cercar|cerque",
    "evitar": "evite|evito",
    "recrutar": "recrute|recruto|recruta",
    "reforcar": "reforce|reforco|reforca",
    "reabastecer": "reabasteca|reabasteco|reabastece",
    "saquear": "saqueie|saqueio|saqueia",
    "cobrar": "cobre|cobro|cobra",
    "bloquear": "bloqueie|bloqueio|bloqueia",
    "dar": "de|dou",
    "promover": "promova|promovo|promove",
    "sacrificar": "sacrifique|sacrifico|sacrifica",
    "descansar": "descanse|descanso|descansa",
    "aliciar": "alicie|alicio|alicia",
    "subornar": "suborne|suborno|suborna",
    "denunciar": "denuncie|denuncio|denuncia",
    "vacilar": "vacile|vacilo|vacila",
    "jurar": "jure|juro|jura",
    "propor": "proponha|proponho|propoe",
    "pedir": "peca|peco|pede",
    "convencer": "convenca|convenco|convence",
    "opor": "oponha|oponho|opoe|opor se",
    "abster": "abster se",
    "tomar": "tome|tomo|toma",
    "conquistar": "conquiste|conquisto|conquista",
    "aceitar": "aceite|aceito|aceita",
    "recusar": "recuse|recuso|recusa",
    "desertar": "deserte|deserto|deserta",
    "rebelar": "rebele|rebelo|rebela",
    "obedecer": "obedeca|obedeco|obedece",
    "desafiar": "desafie|desafio|desafia",
    "cruzar": "cruze|cruzo|cruza|atravessar|atravesse|atravesso",
    "declarar": "declare|declaro|declara",
    "paz": "fazer a paz|fazer paz",
    "pronto": "pronta",
    "cancelar": "cancele|cancelo|cancela",
    "continuar": "continue|continuo|continua",
    "retirar": "retire|retiro|retira",
    "ver": "veja|vejo|ve",
    "concessao": "conceder",
    "se": "me",
    "para": "a|em|ate",
    "a": "para|contra",
    "por": "via",
}
