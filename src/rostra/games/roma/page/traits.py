"""The tags on a character's sheet, each with what it means in play."""

from collections.abc import Iterator

from msgspec import Struct

from rostra.engine.text import Text, _, ngettext, number
from rostra.games.roma.page.grammar import faction_name, person
from rostra.games.roma.page.wording import signed, term
from rostra.games.roma.realms import cells_of, is_consul, is_dynast, is_exiled, leader_of
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import DISAFFECTED
from rostra.games.roma.upkeep import accounts


class Trait(Struct):
    words: Text
    meaning: Text
    bad: bool = False


def traits(position: Position, character: Character) -> Iterator[Trait]:
    yield from _in_the_field(position, character)
    yield from _in_rome(position, character)


def _in_the_field(position: Position, character: Character) -> Iterator[Trait]:
    who = character.id
    if character.men:
        men = {"men": number(character.men), "full": number(character.full_strength)}
        short = character.men < character.full_strength
        yield Trait(
            _("%(men)s of %(full)s men", **men) if short else _("%(men)s men", **men),
            _("An army’s power is its men, times skill in war, times morale."),
        )
    yield Trait(
        term(who, character.health),
        _("The ailing cannot storm, the wounded have half power, the incapacitated cannot act."),
        character.health != "healthy",
    )
    yield Trait(
        _("in war: %(skill)s", skill=term(who, character.martial)),
        _("It multiplies an army’s power, from 0.6 for poor to 1.5 for legendary."),
    )
    if character.loyalty:
        leader = leader_of(position, character.faction)
        liege = person(leader.id) if leader else faction_name(character.faction)
        yield Trait(
            _("%(band)s, under %(liege)s", band=term(who, character.loyalty), liege=liege),
            _("Devoted, loyal, wavering or rebellious. Only the rebellious can change sides."),
            character.loyalty in DISAFFECTED,
        )
    yield Trait(
        _("wealth %(net)s a turn", net=signed(accounts(position, character).net)),
        _("Income, plus 1 for every three strongholds, less 1 for every 10,000 men."),
    )
    if held := len(cells_of(position, who)):
        yield Trait(
            ngettext("%(num)d cell", "%(num)d cells", held),
            _("This character’s own domain, within the faction’s land."),
        )
    if character.victories:
        yield Trait(
            ngettext("%(num)d victory", "%(num)d victories", character.victories),
            _("With three, a Roman may be voted a triumph."),
        )


def _in_rome(position: Position, character: Character) -> Iterator[Trait]:
    if is_consul(position, character):
        yield Trait(
            _("consul until turn %(turn)d", turn=character.consul_until),
            _("A consul can be neither recalled nor prosecuted."),
        )
    if is_dynast(character):
        yield Trait(
            _("command until turn %(turn)d", turn=character.term),
            _("Once it runs out, the Senate may vote a recall."),
            position.turn > character.term,
        )
    if character.recalled:
        meaning = _("To comply gives up the army. To defy risks a civil war.")
        yield Trait(_("recalled by the Senate"), meaning, True)
    if character.liable:
        yield Trait(_("open to prosecution"), _("A prosecution that carries means exile."), True)
    if is_exiled(position, character):
        yield Trait(
            _("in exile until turn %(turn)d", turn=character.exiled_until),
            _("An exile cannot sit in the Senate."),
            True,
        )
