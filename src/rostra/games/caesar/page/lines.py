"""Each event as a line of the log, with its arithmetic and what to animate."""

from collections.abc import Callable
from typing import Any, Final

from rostra.engine.events import Event
from rostra.engine.text import Text, _, ngettext, series
from rostra.games.caesar.names import SIDE_NAMES, block_name, card_name, place_name
from rostra.games.caesar.page.odds import chance_of
from rostra.games.caesar.page.prompts import verdict
from rostra.games.caesar.page.wording import (
    block_names,
    card_power,
    count_blocks,
    is_dead,
    played_as,
    year_name,
)
from rostra.games.caesar.tables import BLOCKS, CARDS, LEADERS, PLACES, SIDES
from rostra.games.caesar.winter import supply
from rostra.render.odds import percent
from rostra.render.presenter import Cue, Die, Line, Reason, Words

PAUSE: Final = Cue("pause")


class Facts:
    """An event's values, with the names that its line will use."""

    def __init__(self, event: Event) -> None:
        self.event = event
        self.values = event.values
        self.side: Words = SIDE_NAMES.get(event.values.get("side") or "", "")
        self.block = block_name(event.values["block"]) if "block" in event.values else ""
        self.at: str | None = event.values.get("place") or event.values.get("path", [None])[-1]
        self.place = place_name(self.at) if self.at else ""

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    def line(self, text: Text, *why: Reason, **more: Any) -> Line:
        thing = self.at and f"place:{self.at}"
        return Line(text, self.values.get("side"), why=why, thing=thing, **more)

    def pulse(self) -> list[Cue]:
        return [Cue("pulse", [f"place:{self.at}"])]

    def wound(self) -> list[Cue]:
        return [Cue("hit", [f"block:{self['block']}"])]


def log_line(event: Event) -> Line | None:
    return _WORDINGS[event.kind](Facts(event))


def _cards(f: Facts) -> list[Reason]:
    orders = f.values.get("orders", f["cards"])
    return [
        Reason(
            _(
                "%(side)s plays %(card)s: %(power)s",
                side=SIDE_NAMES[side],
                card=played_as(f["cards"][side], orders[side]),
                power=card_power(orders[side]),
            )
        )
        for side in SIDES
    ]


def _turn(f: Facts) -> Line:
    caesars, pompeys = (CARDS[f["orders"][side]] for side in SIDES)
    if "event" in (caesars.kind, pompeys.kind):
        cause = _("An event goes first")
    elif caesars.moves == pompeys.moves:
        cause = _("Caesar wins a tie of moves")
    else:
        cause = _("The card with more moves goes first")
    first = SIDE_NAMES[f["first"]]
    text = _(
        "Turn %(turn)d: %(caesars)s against %(pompeys)s, %(side)s first",
        turn=f["turn"],
        caesars=played_as(f["cards"]["caesar"], f["orders"]["caesar"]),
        pompeys=played_as(f["cards"]["pompey"], f["orders"]["pompey"]),
        side=first,
    )
    why = (*_cards(f), Reason(cause, first, "C3.4", total=True))
    return f.line(text, *why, style="heading", cues=[PAUSE])


def _cancelled(f: Facts) -> Line:
    caesars, pompeys = (card_name(f["cards"][side]) for side in SIDES)
    text = _(
        "Turn %(turn)d: %(caesars)s and %(pompeys)s cancel out",
        turn=f["turn"],
        caesars=caesars,
        pompeys=pompeys,
    )
    return f.line(text, *_cards(f), style="heading", cues=[PAUSE])


def _secret_card(known: Callable[[Words], Text], unknown: Callable[[Words], Text]) -> "Wording":
    return lambda f: f.line(known(card_name(f["card"])) if "card" in f.values else unknown(f.side))


def _journey(f: Facts) -> Line:
    """Any movement of blocks. Their names are there only for a reader who may know them."""
    path, count = f["path"], len(f["colours"])
    known = f.values.get("blocks", [f["block"]] if f.block else [])
    who = block_names(known) if 0 < len(known) < 3 else count_blocks(count)
    names = {"blocks": who, "start": place_name(path[0]), "end": f.place}
    text = {
        "moved": _("%(blocks)s: %(start)s → %(end)s", **names),
        "sailed": _("%(blocks)s by sea: %(start)s → %(end)s", **names),
        "attacked": _("Attack on %(end)s from %(start)s: %(blocks)s", **names),
        "responded": _("Relief of %(end)s from %(start)s: %(blocks)s", **names),
        "retreated": _("Retreat to %(end)s: %(blocks)s", **names),
        "regrouped": _("Regroup to %(end)s: %(blocks)s", **names),
        "docked": _("Into port at %(end)s: %(blocks)s", **names),
        "defected": _("%(blocks)s defects to %(end)s", **names),
    }[f.event.kind]
    why = [Reason(" → ".join(map(place_name, path)))] if len(path) > 2 else []
    if len(known) > 2:
        why.append(Reason(block_names(known)))
    if f.values.get("role") == "main":
        why.append(Reason(_("The main attack: each block pins one defender"), "", "C6.4"))
    elif f.values.get("role"):
        why.append(Reason(_("Reserves: they join the battle in round 2"), "", "C9.2"))
    if f.event.kind == "sailed":
        why.append(Reason(_("One move for each block that sails"), f"−{count}", "C5.1"))
    elif "cost" in f.values:
        paid = _("Activating %(start)s", **names) if f["cost"] else _("Already activated")
        why.append(Reason(paid, f"−{f['cost']}" if f["cost"] else 0, "C4.2"))
    if "left" in f.values:
        why.append(Reason(_("Moves left"), f["left"], total=True))
    things = [f"block:{block}" for block in known]
    slide = Cue("slide", things, path, f"{f['side']} {path[-1]}", count)
    style = "strong" if f.event.kind == "attacked" else "plain"
    return f.line(text, *why, style=style, cues=[slide])


def _levy(f: Facts) -> Line:
    new = f.event.kind == "levied"
    if not f.block:
        text = (
            _("New block in %(place)s", place=f.place)
            if new
            else _("A step in %(place)s", place=f.place)
        )
    elif new:
        text = _("%(block)s is raised in %(place)s", block=f.block, place=f.place)
    else:
        text = _(
            "%(block)s in %(place)s grows to %(strength)d",
            block=f.block,
            place=f.place,
            strength=f["strength"],
        )
    why = (
        Reason(_("One levy"), "−1", f.event.rule),
        Reason(_("Levies left"), f["left"], total=True),
    )
    return f.line(text, *why, cues=f.pulse())


def _unspent(text: Text, f: Facts) -> Line | None:
    if not f["unspent"]:
        return None
    return f.line(text, Reason(_("Points left unspent, and lost"), f["unspent"], f.event.rule))


def _losses(f: Facts) -> list[Reason]:
    losses = f.values.get("losses", ())
    return [Reason(block_name(block), f"{before} → {after}") for block, before, after in losses]


def _jupiter(f: Facts) -> Line:
    text = _("Jupiter draws %(block)s in %(place)s", block=f.block, place=f.place)
    after = f["strength"] - BLOCKS[f["block"]].step
    result = (
        Reason(_("It defects, with its strength"), f["strength"], "C8.4", total=True)
        if f["defects"]
        else Reason(
            _("It stays loyal, and loses a step"), f"{f['strength']} → {after}", "C8.5", True
        )
    )
    chance = Reason(_("Chance of drawing this block"), percent(1 / f["among"]), "C8.3")
    return f.line(text, chance, result, style="strong", cues=[*f.pulse(), PAUSE])


def _shown(f: Facts) -> list[Reason]:
    return [
        Reason(_("%(side)s: %(block)s", side=SIDE_NAMES[side], block=block_name(block)), strength)
        for side in SIDES
        for block, strength in f["shown"][side].items()
    ]


def _battle(f: Facts) -> Line:
    text = _("Battle of %(place)s: %(side)s attacks", place=f.place, side=SIDE_NAMES[f["attacker"]])
    return f.line(text, *_shown(f), style="heading", cues=[PAUSE])


def _fired(f: Facts) -> Line:
    hits, firepower, count = f["hits"], f["firepower"], len(f.event.rolls)
    result = ngettext("%(num)d hit", "%(num)d hits", hits) if hits else _("no hit")
    if hits:
        odds = Reason(_("Chance of at least that many"), percent(chance_of(hits, count, firepower)))
    else:
        odds = Reason(_("Chance of no hit"), percent(1 - chance_of(1, count, firepower)))
    return f.line(
        _("%(block)s fires: %(result)s", block=f.block, result=result),
        Reason(
            _("Strength %(num)d", num=count), ngettext("%(num)d die", "%(num)d dice", count), "C9.7"
        ),
        Reason(
            _("Firepower %(num)d", num=firepower),
            _("hits on %(num)d or less", num=firepower),
            "C9.7",
        ),
        Reason(", ".join(str(roll.value) for roll in f.event.rolls), result, total=True),
        odds,
        dice=[Die(roll.value, roll.value <= firepower) for roll in f.event.rolls],
        cues=[Cue("roll", [f"dice:{f['block']}", "dice:last"])],
    )


def _hit(f: Facts) -> Line:
    change = f"{f['before']} → {f['after']}"
    if f["tied"] > 1:
        cause = _("One of %(num)d equally strong engaged blocks", num=f["tied"])
    else:
        cause = _("The strongest engaged block")
    text = _("%(block)s is hit: %(change)s", block=f.block, change=change)
    return f.line(text, Reason(cause, change, "C9.8"), cues=f.wound())


def _eliminated(f: Facts) -> Line:
    if f["block"] in LEADERS:
        text = _("%(block)s is killed in %(place)s", block=f.block, place=f.place)
        return f.line(text, Reason(_("Victory points to the enemy"), "+1", "C12.2"), style="strong")
    return f.line(_("%(block)s is eliminated", block=f.block))


def _cleopatra_home(f: Facts) -> Line:
    if f["joins"]:
        text = _("Cleopatra returns to Alexandria and joins %(side)s", side=f.side)
        return f.line(text, style="strong", cues=f.pulse())
    return f.line(_("Cleopatra returns to Alexandria"), cues=f.pulse())


def _score(f: Facts) -> Line:
    why = []
    for side in SIDES:
        why += [Reason(place_name(city), PLACES[city].vp) for city in f["cities"][side]]
        why += [Reason(is_dead(b), 1, "C12.2") for b in f["leaders"][side]]
        why.append(Reason(SIDE_NAMES[side], f["vp"][side], "C13.2", total=True))
    text = _("Victory points: Caesar %(caesar)d, Pompey %(pompey)d", **f["vp"])
    return f.line(text, *why, style="strong", cues=[PAUSE])


def _disbanded(f: Facts) -> Line:
    text = _("Disbanded in %(place)s: %(block)s", place=f.place, block=f.block or count_blocks(1))
    why = {
        "C13.4": [Reason(_("No friendly port on this sea"), "", "C13.4")],
        "C13.5": [Reason(_("Blocks that the city feeds"), supply(f["place"]), "C13.5")],
    }
    return f.line(text, *why.get(f.event.rule or "", ()), cues=f.pulse())


def _hit_order(f: Facts) -> Line:
    if f["automatic"]:
        return f.line(_("The referee now chooses among your equal blocks for hits"))
    return f.line(_("You now choose among your equal blocks for hits"))


Wording = Callable[[Facts], Line | None]
_JOURNEYS = "moved sailed attacked responded retreated regrouped docked defected"
_WORDINGS: Final[dict[str, Wording]] = {
    **dict.fromkeys(_JOURNEYS.split(), _journey),
    "swapped": lambda f: f.line(_("You swap %(blocks)s", blocks=block_names(f["blocks"]))),
    "deployed": lambda f: f.line(_("%(side)s has deployed", side=f.side)),
    "year": lambda f: f.line(
        _("The year %(year)d (%(bc)d BC)", year=year_name(f["year"]), bc=50 - f["year"]),
        style="heading",
    ),
    "dealt": lambda f: f.line(
        _("You are dealt %(cards)s", cards=series(map(card_name, f["cards"]), ","))
    ),
    "discarded": _secret_card(
        lambda card: _("You discard %(card)s", card=card),
        lambda side: _("%(side)s discards a card", side=side),
    ),
    "chose-card": _secret_card(
        lambda card: _("You choose %(card)s", card=card),
        lambda side: _("%(side)s chooses a card", side=side),
    ),
    "turn": _turn,
    "turn-cancelled": _cancelled,
    "moves-ended": lambda f: _unspent(_("%(side)s ends the moves", side=f.side), f),
    "levied": _levy,
    "stepped": _levy,
    "levies-ended": lambda f: _unspent(_("%(side)s ends the levies", side=f.side), f),
    "declined": lambda f: f.line(
        _("%(side)s leaves %(card)s unused", side=f.side, card=card_name(f["card"]))
    ),
    "jupiter": _jupiter,
    "vulcan": lambda f: f.line(
        _("Vulcan strikes %(place)s: every block loses a step", place=f.place),
        *_losses(f),
        style="strong",
        cues=[*f.pulse(), PAUSE],
    ),
    "surprise": lambda f: f.line(
        _("%(side)s gains surprise in %(place)s", side=f.side, place=f.place)
    ),
    "battle": _battle,
    "round": lambda f: f.line(_("Round %(round)d", round=f["round"]), *_shown(f), style="strong"),
    "fired": _fired,
    "hit": _hit,
    "hits-lost": lambda f: f.line(
        ngettext("%(num)d hit finds no target", "%(num)d hits find no target", f["hits"])
    ),
    "hit-order": _hit_order,
    "passed": lambda f: f.line(
        ngettext(
            "%(blocks)s passes",
            "%(blocks)s pass",
            len(f["blocks"]),
            blocks=block_names(f["blocks"]),
        )
    ),
    "perished": lambda f: f.line(
        _("%(block)s has no retreat in round 4", block=f.block), cues=[PAUSE]
    ),
    "eliminated": _eliminated,
    "cleopatra-captured": lambda f: f.line(
        _("Cleopatra goes over to %(side)s, at strength 1", side=f.side), style="strong"
    ),
    "disrupted": lambda f: f.line(
        _("The reserves of %(side)s are disrupted", side=f.side), *_losses(f), cues=[PAUSE]
    ),
    "roles-exchanged": lambda f: f.line(_("%(side)s is now the attacker", side=f.side)),
    "battle-won": lambda f: f.line(
        _("%(side)s wins at %(place)s", side=f.side, place=f.place), style="strong", cues=[PAUSE]
    ),
    "regroup-ended": lambda f: None,
    "winter": lambda f: f.line(_("Winter of %(year)d", year=year_name(f["year"])), style="heading"),
    "cleopatra-home": _cleopatra_home,
    "score": _score,
    "disbanded": _disbanded,
    "disbanding-ended": lambda f: f.line(_("%(side)s is ready for spring", side=f.side)),
    "dead-return": lambda f: f.line(
        _("Back to the pools: %(blocks)s", blocks=count_blocks(len(f["blocks"]))),
        Reason(block_names(f["blocks"])),
    ),
    "game-over": lambda f: f.line(verdict(f["side"], f["ending"]), style="heading"),
}
