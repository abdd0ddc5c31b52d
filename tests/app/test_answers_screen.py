"""The editor reads what readers answered, and puts the results into the next issue."""

from playwright.sync_api import expect

from answering import ANNA, BORIS, VERA, asking, receive
from editing_app import editing, insert
from showcase import words_in
from support import files_in

expect.set_options(timeout=30_000)
NEXT = "content/issues/007.md"


def test_votes_and_points_go_into_an_issue_with_only_the_names_that_were_put_in(
    newsletter, open_page
):
    links = asking(newsletter)
    receive(
        newsletter,
        (f'"Anna: *the* #1" <{ANNA}>', links.to(2, 1)),
        (BORIS, links.to(2, 1)),
        (f"Vera Unnamed <{VERA}>", links.to(2, 2)),
        (VERA, links.to(3), "<img src=x> **Ace**"),
        *((reader, links.to(1, choice)) for reader, choice in ((ANNA, 2), (BORIS, 2), (VERA, 1))),
    )
    with editing(newsletter.folder) as app:
        page = app.open(open_page, "readers/")
        page.click(".tabs >> text=Answers")
        expect(page.locator(".votes tr", has_text="Friday")).to_contain_text("2 · 67%")
        expect(page.locator(".letter-text")).to_have_text("<img src=x> **Ace**")
        expect(page.locator(".question").first).to_contain_text("next issue")

        newsletter.issue("```answers\n```", 7)
        page.reload()
        page.locator(".question", has_text="Whist or pass").locator("a.button").click()
        dialog = page.locator("dialog[open]")
        for name, refusal in ("", BORIS), (BORIS, "never printed"), ("anna: *THE* #1", "Several"):
            dialog.get_by_label(f"Name in the issue: {BORIS}").fill(name)
            dialog.locator(".primary").click()
            expect(dialog.locator(".problems")).to_contain_text(refusal)
        dialog.get_by_label(f"Name in the issue: {BORIS}").fill("Boris")
        dialog.get_by_label(f"Points: {BORIS}").fill("2,5")
        dialog.locator(".primary").click()
        page.wait_for_selector(".piece[data-piece=results]")

        insert(page, "readers-answers").locator(".primary").click()
        page.wait_for_selector(".piece[data-piece=table]")
        assert "poll: 6-1\nOption;Votes\nThursday;1\nFriday;2\nNever;0\n" in app.saved(page, NEXT)
    assert newsletter.problems() == []
    newsletter.build()
    printed = words_in(newsletter.forms(7)[0])
    assert [each for each in ("Anna: *the* #1", "Boris", "2.5") if each not in printed] == []
    published = b"".join(files_in(newsletter.folder / "build").values())
    assert [each for each in (ANNA, BORIS, VERA, "Unnamed") if each.encode() in published] == []
