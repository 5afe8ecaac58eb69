"""What is said of a senator: where he is, his tags, and what he leaves behind."""

from rostra.engine.text import Text, _, ngettext, series
from rostra.games.republic import strength
from rostra.games.republic.board import (
    chair,
    force_of,
    ransom,
)
from rostra.games.republic.page import card_texts, wording
from rostra.games.republic.page.overview import Tag, province_detail, units_of
from rostra.games.republic.page.wording import name
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.tables import SENATORS
from rostra.render.presenter import Words


def whereabouts(rome: Rome, senator: Senator) -> Tag | None:
    if senator.place == "exile":
        return Tag(_("In exile"), _("Only a vote of the Senate can bring him home."), "bad")
    if senator.place == "captive":
        price = wording.talents(ransom(senator))
        held = _(
            "Held by: %(who)s. Ransom: %(price)s.",
            who=wording.war(senator.captor or ""),
            price=price,
        )
        return Tag(_("Captive"), held, "bad")
    if force := force_of(rome, senator.id):
        army = units_of(rome, force)
        if force.victorious:
            return Tag(_("Victorious"), _("He has %(units)s.", units=army), "strong")
        return Tag(wording.war(force.war), _("He commands %(units)s.", units=army))
    return Tag(_("At war")) if senator.place == "war" and not senator.rebel else None


def tags(rome: Rome, senator: Senator) -> list[Tag]:
    presiding = chair(rome) if rome.senate else None
    settled = sum(rome.veterans[legion] == senator.id for legion in rome.settled.legions)
    loyal = sum(holder == senator.id for holder in rome.veterans.values()) - settled
    marks = (
        (
            senator.id == rome.consul_for_life,
            _("Consul for Life"),
            _("He wins if he lives."),
            "strong",
        ),
        (senator.rebel, _("Rebel"), _("He dies if the revolt fails."), "bad"),
        (senator.office, name(senator.office or ""), _("A major office."), "strong"),
        (presiding is senator, _("Chair"), _("He puts the Senate’s proposals."), "plain"),
        (senator.priest, name("priest"), _("One more vote on sending men to war."), "plain"),
        (senator.impious, _("Impious"), _("He may be tried for the unpaid sacrifice."), "bad"),
        (
            settled,
            ngettext("%(num)d settled legion", "%(num)d settled legions", settled),
            _("As consul or Dictator he can recall them."),
            "plain",
        ),
        (senator.prior_consul, _("Prior consul"), _("He may be Censor."), "plain"),
        (
            senator.major and not senator.office,
            _("Liable"),
            _("He may be tried for his term of office."),
            "plain",
        ),
        (senator.corrupt, _("Corrupt"), _("He took spoils, and may be tried for it."), "bad"),
        (senator.bodyguard, name("open_bodyguard"), card_texts.text_of("open_bodyguard"), "plain"),
        (
            loyal,
            ngettext("%(num)d loyal legion", "%(num)d loyal legions", loyal),
            _("Veterans who would follow him in a revolt."),
            "plain",
        ),
    )
    shown = [Tag(label, detail, style) for has, label, detail, style in marks if has]  # type: ignore[arg-type]
    shown += [away] if (away := whereabouts(rome, senator)) else []
    shown += [
        Tag(
            ngettext(
                "%(place)s, %(num)d turn",
                "%(place)s, %(num)d turns",
                each.term,
                place=name(each.id),
            ),
            province_detail(rome, each),
        )
        for each in rome.provinces.values()
        if each.governor == senator.id
    ]
    return shown + [Tag(name(card), card_texts.text_of(card)) for card in senator.concessions]


def about(senator: Senator) -> Words:
    card = SENATORS[senator.id]
    chit = _("He dies if mortality chit %(num)d is drawn against him.", num=card.number)
    return card_texts.sentences([*card_texts.abilities(card), chit])


def legacy(rome: Rome) -> list[Text]:
    """For the ending."""
    said = [
        _(
            "%(sum)s in the treasury, and unrest at %(num)d.",
            sum=wording.talents(rome.treasury),
            num=rome.unrest,
        )
    ]
    if rome.defeated:
        said.append(_("Wars won: %(wars)s.", wars=series(map(wording.war, rome.defeated))))
    if active := strength.active_wars(rome):
        said.append(_("Still at war: %(wars)s.", wars=series(map(wording.war, active))))
    aligned = [man for man in rome.senators.values() if man.faction]
    if first := max(aligned, key=lambda man: man.influence, default=None):
        said.append(
            _(
                "First man of Rome: %(name)s (%(faction)s), with %(num)d influence.",
                name=name(first.id),
                faction=name(first.faction or ""),
                num=first.influence,
            )
        )
    return said
