"""Lines for the neutrals and their coalition."""

from typing import Final

from msgspec import structs

from rostra.engine.text import Text, _, series
from rostra.games.republic.page import measures, neutrals, wording
from rostra.games.republic.page.lines.fact import Fact, Teller, Tellers, either, strong
from rostra.render.presenter import Line

CHOICES: Final = {
    "leader": _("The %(party)s (%(faction)s) would be led by %(senator)s"),
    "governor": _("The %(party)s (%(faction)s) can best spare the votes of %(senator)s"),
    "card": _("The %(party)s (%(faction)s) play every card that they can"),
    "robs": _("The %(party)s (%(faction)s) have %(senator)s rob %(province)s"),
    "spares": _("The %(party)s (%(faction)s) have %(senator)s spare %(province)s"),
    "income": _("The %(party)s (%(faction)s) share out %(talents)s, %(kept)d to their treasury"),
    "bodyguard": _("The %(party)s (%(faction)s) guard %(senator)s"),
    "ambition": _(
        "The %(party)s (%(faction)s) buy %(senator)s the influence for the highest title"
    ),
    "charity": _("The %(party)s (%(faction)s) match the gift of %(talents)s"),
    "persuasion": _("The %(party)s (%(faction)s) find %(target)s the easiest to win"),
    "top-up": _("The %(party)s (%(faction)s) bribe towards a base number of 9"),
    "defence": _("The %(party)s (%(faction)s) hold on to %(senator)s at a base number of 4"),
    "knight": _("The %(party)s (%(faction)s) offer a knight up to %(talents)s"),
    "games": _("The %(party)s (%(faction)s) hold games, since unrest exceeds their popularity"),
    "bid": _("The %(party)s (%(faction)s) want the initiative"),
    "no-bid": _("The %(party)s (%(faction)s) let the initiative go"),
    "peddling": _("The %(party)s (%(faction)s) peddle influence with %(to)s"),
    "master": _("The %(party)s (%(faction)s) want %(senator)s, the next best soldier"),
    "pick": _("The %(party)s (%(faction)s) pick for %(senator)s: %(item)s"),
    "duty": _("The %(party)s (%(faction)s) must take for %(senator)s: %(item)s"),
    "no-pick": _("The %(party)s (%(faction)s) can take nothing on their list, and pass"),
    "tribune": _("The %(party)s (%(faction)s) want it for themselves: %(item)s"),
    "rescue": _("The %(party)s (%(faction)s) want the land bill to pass"),
    "resistance": _("The %(party)s (%(faction)s) defend their pick with %(card)s"),
    "revenge": _("The %(party)s (%(faction)s) avenge their Tribune"),
    "strike": _("The %(party)s (%(faction)s) send %(senator)s, whom they can best spare"),
    "trade": _("The %(party)s (%(faction)s) trade %(card)s for %(cards)s"),
    "no-trade": _("The %(party)s (%(faction)s) do not trade on those terms"),
    "sounding": _("The %(party)s (%(faction)s) expect most legions to follow %(senator)s"),
    "revolt": _("The %(party)s (%(faction)s) have the legions to take Rome with %(senator)s"),
    "loyal": _("The %(party)s (%(faction)s) do not risk a revolt by %(senator)s"),
}
"""By what a guideline has chosen."""


def _worded(text: Text) -> Teller:
    """The text may also name the event's `party`, `item`, `using` and `totals`."""

    def teller(fact: Fact) -> Line:
        scores = (fact["totals"] or {}).items()
        values = {
            "party": neutrals.PARTIES.get(fact["party"], ""),
            "item": neutrals.item(fact["item"] or ""),
            "using": wording.tribune(fact["using"] or ""),
            "bill": wording.BILLS.get(fact["bill"], ""),
            "totals": series(
                (_("%(name)s %(num)d", name=wording.name(who), num=num) for who, num in scores), ","
            ),
        }
        named = {key: value for key, value in values.items() if f"%({key})" in text.singular}
        return fact.say(structs.replace(text, values=named))

    return teller


def _notable(text: Text) -> Teller:
    def teller(fact: Fact) -> Line | None:
        line = _worded(text)(fact)
        return line and structs.replace(line, style="strong")

    return teller


def _plan(fact: Fact) -> Line:
    if fact["peace"]:
        return fact.say(_("Rome is at peace, and keeps 10 legions and 5 fleets if it can"))
    return fact.say(neutrals.plan(fact["wars"], fact["strength"]), "strong")


TELLERS: Final[Tellers] = {
    "guideline": lambda fact: _worded(CHOICES[fact["choice"]])(fact),
    "neutral-named": either(
        "senators",
        _worded(_("%(faction)s is neutral: the %(party)s, and is also dealt %(senators)s")),
        _worded(_("%(faction)s is neutral: the %(party)s")),
    ),
    "dominance": _worded(_("The order of dominance, by votes: %(totals)s")),
    "coalition": strong(_("The ruling coalition: %(factions)s")),
    "coalition-refused": _("The coalition of %(factions)s is refused by %(refusing)s"),
    "crisis": strong(_("Rome is in crisis, and turns to its best soldier")),
    "plan": _plan,
    "decree": lambda fact: fact.say(
        _("The coalition orders: %(what)s", what=measures.stored(fact["parts"])), "strong"
    ),
    "pick": either(
        "item", _worded(_("%(faction)s picks for %(senator)s: %(item)s")), _("%(faction)s passes")
    ),
    "left-over": _worded(_("The coalition cannot fill it, so it falls to %(senator)s: %(item)s")),
    "intercession": _notable(_("%(faction)s steps in with %(using)s")),
    "pick-undone": either(
        "item", _("The pick of %(faction)s is undone"), _("The pass of %(faction)s is undone")
    ),
    "land-bill-due": _notable(_("The people demand land bill %(bill)s of %(senator)s")),
    "land-bill": _notable(_("%(senator)s and %(cosponsor)s carry land bill %(bill)s")),
    "land-bill-failed": _("The land bill fails"),
    "named-for-life": strong(_("%(senator)s is named for Consul for Life")),
    "check-called": strong(_("%(faction)s calls for an assassination check on %(target)s")),
    "check": _worded(_("The check on %(target)s: %(totals)s")),
    "rome-lasted": lambda fact: fact.say(neutrals.consolation(fact["factions"]), "strong"),
}
