import re

from playwright.sync_api import expect

from tests.browser.players import asked, take_a_card


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_brazilian_hosts_an_english_speaker_and_then_switches(server, visitor):
    host, friend = visitor(phone=True, locale="pt-BR"), visitor()
    host.goto(server.url)
    assert fits(host)
    host.locator('a[href="/new/caesar"]', has_text="Convidar amigos").click()
    host.get_by_label("Seu nome").fill("João")
    host.get_by_label("Tempo para jogar").select_option(label="2 dias")
    host.get_by_role("button", name="Criar a partida").click()
    friend.goto(host.get_by_label("Convite para jogar como Pompeu").input_value())
    friend.get_by_label("Your name").fill("Mary")
    friend.get_by_role("button", name="Play as Pompey").click()

    asked(host, "Descarte uma carta.")
    expect(host.locator("#prompt time[data-at]")).to_have_attribute(
        "title", re.compile(r"\d de \w+ de \d{4}")
    )
    take_a_card(friend)
    expect(host.locator("#log")).to_contain_text("Pompeu descarta uma carta")
    asked(friend, "Waiting for Caesar to discard a card.")

    address = host.url
    host.get_by_label("Menu", exact=True).click()
    host.get_by_role("button", name="English").click()
    asked(host, "Discard one card.")
    assert host.url == address
