"""Tips for cards, and for the targets of events."""

from typing import Final

from rostra.bots.coach import Tip
from rostra.engine.actions import Action
from rostra.engine.text import Text, _, ngettext
from rostra.games.caesar.actions import Defect, Discard, Jupiter, Play, Vulcan
from rostra.games.caesar.bot.board import Board
from rostra.games.caesar.bot.cards import EVENTS_KEPT
from rostra.games.caesar.bot.coach.phrases import both, enemy_in, lit, menace, worth
from rostra.games.caesar.names import card_name, place_name
from rostra.games.caesar.page.wording import card_power
from rostra.games.caesar.tables import CARDS, SEAS

MANY_MOVES: Final = 3


def tip(board: Board, action: Action) -> Tip:
    match action:
        case Discard(card):
            move = _("Discard %(card)s", card=card_name(card))
            return Tip(move, _why_discard(board, card), [f"card:{card}"])
        case Play(card):
            move = _("Play %(card)s", card=card_name(card))
            return Tip(move, _why_play(board, card), [f"card:{card}"])
        case Jupiter(place, colour):
            names = {"place": place_name(place)}
            move = {
                "tan": _("Draw a tan block in %(place)s", **names),
                "green": _("Draw a green block in %(place)s", **names),
                "blue": _("Take Cleopatra from %(place)s", **names),
            }[colour]
            return Tip(move, both(worth(place), _why_jupiter(board, place, colour)), lit([place]))
        case Vulcan(city):
            effect = _("Each loses a step, and any at its last step dies.")
            reason = both(both(worth(city), enemy_in(board, city)), effect)
            return Tip(_("Strike %(place)s", place=place_name(city)), reason, lit([city]))
        case Defect(city):
            why = menace(board, city) or _("It is of most use to you there.")
            move = _("Place it in %(place)s", place=place_name(city))
            return Tip(move, both(worth(city), why), lit([city]))
    move = _("Leave %(card)s unused", card=card_name(board.decision.step))
    return Tip(move, _("It has nothing to strike."))


def _hand(board: Board) -> list[str]:
    return list(board.view.sides[board.side].hand or ())


def _why_discard(board: Board, card: str) -> Text:
    events = sum(CARDS[each].kind == "event" for each in _hand(board))
    if CARDS[card].kind == "command":
        return _("It gives little for a whole turn: %(power)s", power=card_power(card))
    if events > EVENTS_KEPT:
        return _("With so many events you would have too few turns to move and levy in.")
    return _("This event seldom does as much as a turn of moves and levies.")


def _why_play(board: Board, card: str) -> Text:
    if card == "apollo":
        copied = board.view.sides[board.enemy].played[-1]
        return _("Copies %(card)s: %(power)s", card=card_name(copied), power=card_power(copied))
    rest = _hand(board)
    rest.remove(card)
    best = max(rest, key=lambda each: CARDS[each].moves, default=card)
    if CARDS[card].kind == "event":
        why = _("An event goes first, unless the enemy plays one too.")
    elif CARDS[best].moves > CARDS[card].moves:
        why = _("Keep %(card)s for later: points are scored in winter.", card=card_name(best))
    elif CARDS[card].moves >= MANY_MOVES:
        why = _("With so many moves you are likely to go first.")
    else:
        why = _("No other card of yours gives more moves.")
    return both(card_power(card), why)


def _why_jupiter(board: Board, place: str, colour: str) -> Text:
    if place in SEAS:
        return _("A navis does not defect, but it loses a step.")
    if colour == "blue":
        return _("Cleopatra is sure to come over to you.")
    return ngettext(
        "Only %(num)d block holds it, and it leaves unless it is a leader or a navis.",
        "One of its %(num)d blocks comes over to you, unless a leader or a navis is drawn.",
        len(board.theirs[place]),
    )
