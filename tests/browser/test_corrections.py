"""A game master puts things right at the desk."""

from playwright.sync_api import expect


def test_edit_with_the_form_and_by_lines_then_roll_back(server, visitor):
    page = visitor()
    page.goto(f"{server.url}/new/imperium?by_posts=1")
    page.get_by_role("button", name="Create the match").click()
    page.get_by_label("Scipii").fill("Livia")
    page.get_by_role("button", name="Save the names").click()
    page.wait_for_selector("#authors > .authors")
    page.locator("#text").fill("Scipii: march A1 to Samnium")
    page.get_by_role("button", name="Enter and resolve").click()
    page.wait_for_selector("#resolved")

    page.get_by_text("Edit the position").click()
    page.get_by_label("Edits, one to a line").fill("owner Apulla = Gaul")
    page.get_by_label("What to change").select_option("treasury")
    page.get_by_label("Of which").fill("Gaul")
    page.get_by_label("New value").fill("900")
    page.get_by_role("button", name="Add to the list").click()
    expect(page.locator("#edit-preview")).to_contain_text("Did you mean: Apulia")
    expect(page.get_by_role("button", name="Apply the edits")).to_be_disabled()
    page.get_by_label("Edits, one to a line").fill("treasury Gaul = 900")
    expect(page.locator("#edit-preview")).to_contain_text("treasury Gaul = 900 (was 100)")
    page.get_by_role("button", name="Apply the edits").click()
    expect(page.get_by_text("The position is edited.")).to_be_visible()

    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Roll back Turn 1").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Rollback")
    report = "".join(page.locator('[data-format="text"] textarea').all_text_contents())
    assert "dice are thrown away" in report
