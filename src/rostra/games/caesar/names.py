"""Names for messages. What a player typed is repeated only in quotes."""

from rostra.engine.errors import Refusal
from rostra.engine.text import Text, _, quoted
from rostra.games.caesar.tables import BLOCKS, PLACES

SIDE_NAMES: dict[str, Text] = {"caesar": _("Caesar"), "pompey": _("Pompey")}
# The other names are Latin, and the same in every language.
_SPOKEN: dict[str, Text] = {
    name.singular: name
    for name in (
        *SIDE_NAMES.values(),
        *(_("Antonius"), _("Octavian"), _("Scipio"), _("Brutus"), _("Cleopatra"), _("Elephant")),
        *(_("Apollo"), _("Jupiter"), _("Mars"), _("Mercury")),
        *(_("Neptune"), _("Pluto"), _("Vulcan")),
    )
}


def place_name(place: str) -> str:
    return PLACES[place].name if place in PLACES else quoted(place)


def block_name(block: str) -> Text | str:
    name = BLOCKS[block].name if block in BLOCKS else quoted(block)
    return _SPOKEN.get(name, name)


def card_name(card: str) -> Text | str:
    return _SPOKEN.get(card.capitalize(), card.capitalize())


def not_yours(block: str, rule: str) -> Refusal:
    """C14.5: the same words wherever a block that is not yours may be."""
    return Refusal(_("You have no block %(block)s on the map.", block=quoted(block)), rule)


def not_there(block: str, place: str, rule: str) -> Refusal:
    return Refusal(
        _(
            "You have no block %(block)s in %(place)s.",
            block=quoted(block),
            place=place_name(place),
        ),
        rule,
    )


def bad_group(blocks: tuple[str, ...], rule: str) -> Refusal | None:
    if not blocks or len(set(blocks)) < len(blocks):
        return Refusal(_("Name one or more blocks, each once."), rule)
    return None
