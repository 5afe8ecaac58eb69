"""A statesman goes into exile and comes back, in a browser."""

import httpx
import msgspec
from playwright.sync_api import expect

from rostra.engine.match import Match, new_terms
from rostra.engine.options import resolve
from rostra.games.republic import GAME, board
from rostra.games.republic.actions import ChooseSenator, PlayCard, TakeDefault, Vote
from rostra.games.republic.page.wording import name
from rostra.games.republic.proposals import NominateConsuls, Prosecute
from rostra.games.republic.tables import STATESMEN
from tests.browser.players import SETTLED, Remote
from tests.browser.test_republic import send

OPTIONS = {"exile": True}
SEATS = GAME.seats_for({}, 3)


def wishes(rome, statesman):
    """He is played on the temporary consul, wins high office, and is tried for his first term."""
    others = [senator.id for senator in board.present(rome) if senator.id != statesman]
    yield from (PlayCard(statesman), NominateConsuls(statesman, others[0]))
    yield ChooseSenator(statesman)
    ours = board.ids(board.present(rome, board.chair_faction(rome)))
    yield from (Prosecute(statesman, "major", (man,), major=True) for man in ours)
    yield from (Vote("for"), TakeDefault())


def rehearse(seed):
    """The statesman, his faction and the moves up to his trial, if this seed allows one."""
    terms = new_terms(GAME, resolve(GAME.options, OPTIONS), SEATS, seed)
    match, moves = Match.set_up(GAME, terms, dict.fromkeys(SEATS, "person"))[0], []
    rome = match.state.rome
    consul = board.holder(rome, "rome_consul")
    hand = match.state.private[consul.faction].hand
    statesman = next((c for c in hand if c in STATESMEN and STATESMEN[c].family == consul.id), None)
    while statesman and not match.outcome() and (rome := match.state.rome).turn < 2:
        if rome.senate and rome.senate.floor and rome.senate.floor.prosecutor:
            return statesman, consul.faction, moves
        seat = match.waiting_on()[0]
        action = next(wish for wish in wishes(rome, statesman) if not match.refusal(seat, wish))
        moves.append((seat, msgspec.to_builtins(action)))
        match.act(seat, action)
    return None


def test_a_statesman_flees_into_exile_and_the_senate_recalls_him(server, visitor):
    seed = next(seed for seed in map(str, range(500)) if rehearse(seed))
    statesman, faction, moves = rehearse(seed)
    table = Remote(server, "republic", seed=seed, seat_count=3, options=OPTIONS)
    with httpx.Client() as client:  # One connection, for so many moves.
        for seat, action in moves:
            body = {"at": client.get(table.api, headers=table.headers(seat)).json()["at"]}
            body["action"] = action
            client.post(
                f"{table.api}/actions", headers=table.headers(seat), json=body
            ).raise_for_status()

    def answer_until(kind):
        while (sight := table.get())["view"]["question"]["kind"] != kind:
            seat = sight["waiting_on"][0]
            if sight["view"]["question"]["kind"] == "vote":
                table.do(seat, "vote", side="for")
            else:
                table.do(seat, "take-default")
        return sight["waiting_on"][0]

    page = table.seat(visitor(), faction)
    page.locator(".choice form").get_by_label("Flee into exile").check()
    send(page, page.get_by_role("button", name="Flee into exile"))
    page.close()  # It would show every move that follows.

    page = table.seat(visitor(), answer_until("business"))
    expect(page.locator(f'[data-thing="senator:{statesman}"].senator')).to_contain_text("In exile")
    expect(page.locator("#log")).to_contain_text(f"{name(statesman)} flees into exile")
    form = page.locator(".choice form")
    expect(form).to_be_visible()
    if (own := form.get_by_label("Draft my own")).count():
        own.check()
    form.locator('select[name="part-kind"]').select_option("recall-exile")
    expect(form).to_contain_text("He brings")
    page.wait_for_selector(SETTLED)
    send(page, form.get_by_role("button", name="Put it to the vote"))
    while (sight := table.get())["view"]["question"]["kind"] == "vote":
        table.do(sight["waiting_on"][0], "vote", side="for")

    expect(page.locator("#log")).to_contain_text(f"{name(statesman)} returns from exile")
    expect(page.locator(f'[data-thing="senator:{statesman}"].senator')).not_to_contain_text("exile")
