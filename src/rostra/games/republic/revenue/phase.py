"""The steps of the Revenue Phase, in order."""

from rostra.games.republic import board, provinces
from rostra.games.republic.advanced.local_taxes import levy_local_taxes
from rostra.games.republic.advanced.rebel_accounts import offer_released_fleets, rebel_accounts
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.revenue.bills import pay_bills
from rostra.games.republic.revenue.contributions import open_contributions
from rostra.games.republic.revenue.income import develop_provinces, state_income
from rostra.games.republic.revenue.rebel_upkeep import bill_rebel
from rostra.games.republic.revenue.redistribution import open_redistribution
from rostra.games.republic.revenue.trouble import barbarian_raids, internal_disorder
from rostra.games.republic.tables import STATE_REVENUE


@step
def revenue_phase(play: Play) -> None:
    for senator in play.rome.senators.values():
        senator.returned = senator.gave = False
    play.treasury(STATE_REVENUE, "revenue", "R3.1")
    shared_last = play.rome.settings.first_edition  # R12.14
    play.then(
        barbarian_raids(),
        internal_disorder(),
        personal_income(),
        rebel_accounts() if play.rome.settings.rebel_governors else bill_rebel(),
        *[open_redistribution()] * (not shared_last),
        develop_provinces(),
        state_income(),
        open_contributions(),
        pay_bills(),
        offer_released_fleets(),
        levy_local_taxes(),
        run_terms(),
        *[open_redistribution()] * shared_last,
    )


@step
def personal_income(play: Play) -> None:
    play.then(Question("spoils", board.table_order(play.rome)))


@step
def run_terms(play: Play) -> None:
    """R3.24"""
    for province, _governor in board.governed(play.rome):
        province.term -= 1
        if not province.term:
            provinces.relieve(play, province, "R3.24")
    for province in play.rome.provinces.values():
        province.barren = province.raided = False
