"""Playing Roma on the page: as a general, as a senator in Portuguese, and to the end."""

from playwright.sync_api import expect

from tests.browser.inspections import untipped
from tests.browser.players import SETTLED, Remote, asked, at_step, press, read_on


def campaign(server, seat, **options):
    return Remote(server, "roma", seats={seat: "me"}, others="open", options=options)


def cell(page, name):
    return page.locator(f'{SETTLED} .cell-names [data-within="place:{name}"] text')


def lodged(page):
    return page.locator('[data-region="orders"] .order summary .what b')


def type_order(page, line):
    page.wait_for_selector(SETTLED)
    page.locator("#order-line input").fill(line)
    page.keyboard.press("Enter")


def end_turn(page, turn, words="End the turn"):
    press(page, words)
    expect(page.locator(".status b").first).to_contain_text(f" {turn + 1} ")


def test_a_general_besieges_a_town_and_reads_of_it_in_the_chronicle(server, visitor):
    match = campaign(server, "labienus")
    page = match.seat(visitor(newcomer=True), "labienus")
    read_on(page, "offer", "aims", "means")
    at_step(page, "move")
    page.locator("#board .piece.me").click(force=True)
    at_step(page, "destination")
    cell(page, "cenabum").click(force=True)
    besiege = page.locator("#commit").get_by_role("button", name="Besiege Cenabum")
    # G8.3, G10.2: a settlement has stores for two turns, and winter cuts supply.
    expect(besiege).to_contain_text("No supply there. Hunger opens its gates after 2 turns.")
    expect(page.locator("#commit")).to_contain_text("A storm: 90% to win")
    besiege.click()
    expect(page.locator(".arrow.planned")).to_have_count(1)
    expect(page.locator(".domain .notice.bad")).to_contain_text("will go hungry")
    at_step(page, "action")
    page.locator(f"{SETTLED} .proposal", has_text="Resupply the army").click()
    expect(lodged(page)).to_have_text(["Go to Cenabum", "Resupply the army"])
    expect(page.locator(".domain .notice.bad")).to_have_count(0)
    at_step(page, "end")
    end_turn(page, 1)

    read_on(page, "chronicle", "close")
    asked(page, "You are besieging Cenabum")
    expect(page.locator('.troubled.besieged[href="#cell-cenabum"]')).to_have_count(1)
    siege = page.locator(".told li", has_text="Stores used up").filter(has_text="Cenabum")
    siege.locator("summary").click()
    expect(siege.locator(".why")).to_contain_text("1 / 2")
    assert untipped(page) == []

    page.get_by_role("tab", name="Orders").click()
    type_order(page, "march to Avaricun")
    expect(page.locator("#toast")).to_contain_text("Avaricum")
    type_order(page, "SACRIFICE")
    expect(page.locator(".order", has_text="Offer a sacrifice")).to_contain_text("70%")
    end_turn(page, 2)
    assert match.get()["view"]["position"]["cells"]["cenabum"]["allegiance"] == "caesar"

    page.get_by_role("button", name="Choose from a list").click()
    page.get_by_label("Destination").select_option("alesia")
    expect(page.locator("#form-dialog .heading")).to_have_text("Go to Alesia")
    page.get_by_label("By way of").select_option("avaricum")
    page.get_by_role("button", name="Give the order").click()
    expect(lodged(page)).to_have_text(["Go to Alesia, by way of Avaricum"])
    assert untipped(page) == []

    page.get_by_label("Supply").check()
    expect(page.locator('.supply .safe [href="#cell-cenabum"]')).to_be_visible()
    page.get_by_role("tab", name="People").click()
    own = page.locator('[data-key="person labienus"]')
    own.locator("summary").click()
    expect(own.locator(".thresholds .met")).to_contain_text(["may reinforce"])
    assert untipped(page) == []


def test_a_senator_moves_persuades_and_types_in_portuguese_on_a_phone(server, visitor):
    page = visitor(phone=True, locale="pt-BR")
    page.goto(f"{server.url}/play/roma")
    card = page.locator('button[data-seat="cicero"]')
    expect(card).to_contain_text("O maior orador de Roma")
    expect(card).to_contain_text("Evite a guerra civil")
    expect(card).to_contain_text("vence 12% das campanhas")
    page.locator('[name="others"]').first.dispatch_event("click")  # the quickest bot
    card.tap()
    asked(page, "A palavra é sua")

    page.locator(".tabbar").get_by_text("Senado").tap()
    senate, form = page.locator('[data-panel="senate"]'), page.locator("#form-dialog")
    senate.locator(".proposal", has_text="Verbas").tap()
    expect(form).to_contain_text("Propor verbas públicas para Cícero")
    # G16.2: nobody of his own faction opposes it.
    expect(form.locator("tr", has_text="Catão")).to_contain_text("0%")
    expect(form.locator("tr", has_text="Pompeu")).to_contain_text("50%")
    form.get_by_role("button", name="Dar a ordem").tap()
    asked(page, "As suas ordens estão dadas")
    end_turn(page, 1, "Encerrar o turno")

    expect(
        senate.locator(".motion", has_text="Cícero propõe verbas públicas para si")
    ).to_contain_text("Chance de aprovação")
    senate.get_by_role("button", name="Denunciar um rival").tap()
    form.get_by_label("Quem").select_option("antony")
    expect(form).to_contain_text("Denunciar Antônio")
    expect(form).to_contain_text("Chance de sucesso: 70%")
    form.get_by_role("button", name="Dar a ordem").tap()
    asked(page, "As suas ordens estão dadas")
    end_turn(page, 2, "Encerrar o turno")

    page.locator(".tabbar").get_by_text("Crônica").tap()
    expect(page.locator(".dateline")).to_contain_text("março–abril de 52 a.C.")
    vote = page.locator(".told li", has_text="0,6 × a oposição").first
    vote.locator("summary").tap()
    expect(vote.locator(".why")).to_contain_text("Catão deixa passar")

    page.locator(".tabbar").get_by_text("Ordens").tap()
    type_order(page, "convenco pompeu a se abster sobre cicero")
    expect(lodged(page)).to_have_text(["Convencer Pompeu a não se opor a Cícero"])
    page.get_by_role("button", name="Editar tudo").tap()
    assert page.locator("#orders-dialog textarea").input_value().startswith("convencer Pompeu")


def test_a_campaign_plays_to_its_ending_which_tells_the_legacy_and_replays_the_map(server, visitor):
    match = campaign(server, "cato", last_turn=18)
    for _turn in range(17):
        match.do("cato", "ready")
    page = match.seat(visitor(), "cato")
    press(page, "End the turn")

    ending = match.get()["view"]["position"]["ending"]
    own = next(each for each in ending["ranking"] if each["character"] == "cato")
    expect(page.locator("#ending h2")).to_contain_text("leaves the greatest legacy")
    expect(page.locator("#ending header")).to_contain_text(
        f"{ending['ranking'][0]['total']} points"
    )
    expect(page.locator("#ending .story")).to_contain_text("Cato")
    expect(page.locator("#ending .plot .curve")).to_have_count(12)
    expect(page.locator(".ranking tr")).to_have_count(13)
    expect(page.locator(".ranking .mine td").last).to_have_text(str(own["total"]))

    def fills():
        changed = page.locator(".film [data-cell]")
        return changed.evaluate_all("cells => cells.map((cell) => getComputedStyle(cell).fill)")

    dates = page.locator(".film .when-text")
    expect(dates.last).to_have_css("opacity", "1")
    at_the_end = fills()
    page.locator(".epilogue").get_by_label("Turn", exact=True).fill("0")
    expect(dates.first).to_have_css("opacity", "1")
    assert fills() != at_the_end

    page.keyboard.press("Escape")
    press(page, "Chronicle")
    expect(page.locator('[data-panel="chronicle"]')).to_contain_text("Here the chronicle ends")
