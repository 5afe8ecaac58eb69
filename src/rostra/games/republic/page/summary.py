"""The position as text."""

from rostra.engine.text import Text, _, series
from rostra.games.republic.board import influence, members, unaligned, votes
from rostra.games.republic.page import dossiers, measures, neutrals, overview, wording
from rostra.games.republic.page.wording import name
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.view import View
from rostra.render.presenter import Words


def progress(view: View) -> Text:
    rome = view.rome
    if not rome.turn:
        return _("%(era)s · set-up", era=wording.ERAS[rome.era])
    return _("%(era)s · turn %(num)d", era=wording.ERAS[rome.era], num=rome.turn)


def _indented(line: Words) -> Text:
    return Text("  %(line)s", {"line": line})


def _senator(rome: Rome, man: Senator) -> Text:
    ratings = _(
        "%(name)s: military %(mil)d, oratory %(ora)d, loyalty %(loy)d, influence %(inf)d, "
        "popularity %(pop)d, knights %(knights)d, talents %(talents)d",
        name=name(man.id),
        mil=man.military,
        ora=man.oratory,
        loy=man.loyalty,
        inf=man.influence,
        pop=man.popularity,
        knights=man.knights,
        talents=man.talents,
    )
    leads = man.faction and rome.factions[man.faction].leader == man.id
    marks = [*([_("Leader")] if leads else ()), *(tag.label for tag in dossiers.tags(rome, man))]
    return _indented(series([ratings, *marks], ","))


def _state(rome: Rome) -> list[Words]:
    lines: list[Words] = [
        _(
            "Treasury %(treasury)d, unrest %(unrest)d, cards in the deck %(deck)d. At home: "
            "%(units)s.",
            treasury=rome.treasury,
            unrest=rome.unrest,
            deck=rome.deck,
            units=overview.units_of(rome, rome.reserve),
        )
    ]
    if tags := overview.in_force(rome):
        lines.append(_("In force: %(things)s.", things=series(tag.label for tag in tags)))
    for war in overview.wars(rome):
        lines.append(
            _(
                "%(war)s (%(status)s): land %(land)d, fleet %(fleet)d, support %(support)d.",
                war=war.name,
                status=wording.STATUSES[war.status],
                land=war.land,
                fleet=war.fleet,
                support=war.support,
            )
        )
        lines += map(_indented, war.lines)
    return lines


def position(view: View) -> list[Words]:
    rome = view.rome
    lines = [*_state(rome), *neutrals.notes(rome)]
    for faction, facts in rome.factions.items():
        lines.append(
            _(
                "%(faction)s: influence %(influence)d, votes %(votes)d, cards %(cards)d",
                faction=name(faction),
                influence=influence(rome, faction),
                votes=votes(rome, faction),
                cards=facts.cards,
            )
        )
        lines += map(_indented, neutrals.summary(view, faction))
        lines += [_senator(rome, man) for man in members(rome, faction)]
    if forum := unaligned(rome):
        lines += [_("In the Forum"), *(_senator(rome, man) for man in forum)]
    if rome.exiles:
        lines += [_("In exile"), *(_senator(rome, man) for man in rome.exiles.values())]
    if view.me:
        hand = wording.names(view.me.hand) if view.me.hand else _("No cards")
        lines.append(
            _(
                "Your treasury: %(sum)s. Your hand: %(hand)s.",
                sum=wording.talents(view.me.talents),
                hand=hand,
            )
        )
    if measure := rome.senate and rome.senate.floor:
        lines.append(
            _(
                "On the floor: %(measure)s. So far %(ayes)d for, %(noes)d against.",
                measure=measures.in_words(measure.parts),
                ayes=measure.ayes,
                noes=measure.noes,
            )
        )
    return lines
