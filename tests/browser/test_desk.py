"""A game master's turn at the desk."""

from playwright.sync_api import expect

from tests.forum.posts.table import Said, phpbb

THREAD = phpbb(
    Said("Livia", "The eagles fly!\nmarch A1 to Atlantis"),
    Said("<b>Brennus</b>", "march A1 to Aquitania"),
)


def test_paste_correct_resolve_and_copy(server, visitor):
    page = visitor()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{server.url}/new/imperium?by_posts=1")
    page.get_by_role("button", name="Create the match").click()
    page.get_by_label("Scipii").fill("Livia")
    page.get_by_role("button", name="Save the names").click()
    page.wait_for_selector("#authors > .authors")

    upload = {"name": "thread.txt", "mimeType": "text/plain", "buffer": THREAD.encode("utf-16")}
    page.set_input_files("#file", upload)
    expect(page.locator(".decide")).to_contain_text("2 lines need a look")
    page.set_input_files("#file", upload | {"buffer": b"a" * (3 << 20)})
    expect(page.locator("#fault")).to_contain_text("larger than 2 MB")
    expect(page.locator("#text")).to_have_value(THREAD)

    page.get_by_label("The seat of <b>Brennus</b>").select_option("Gaul")
    expect(page.locator(".decide")).to_contain_text("1 line needs a look")
    page.reload()
    page.locator("li.problem").get_by_role("button", name="Rewrite").click()
    page.get_by_label("Correction").fill("march A1 to Samnium")
    page.keyboard.press("Enter")
    expect(page.locator(".decide")).to_contain_text("2 orders")
    page.get_by_role("button", name="Enter and resolve").click()

    page.locator(".format-choice").get_by_text("Discord").click()
    page.locator('[data-format="discord"]').get_by_role("button", name="Copy").first.click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert "TURN 1" in page.evaluate("navigator.clipboard.readText()").upper()
    report = "".join(page.locator('[data-format="text"] textarea').all_text_contents())
    assert ("Samnium" in report, "Aquitania" in report) == (True, True)
    expect(page.locator("#text")).to_have_value("")
