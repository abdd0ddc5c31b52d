"""Any block can keep its answer out of sight: behind a tap, or at the foot of the letter."""

import pytest

from showcase import soup

RIDDLE = """{% from "web/answers.html" import answer %}
<div id="{{ id }}"><p>{{ block.ask }}</p>
{% call answer(page, id, "Solution") %}<p>{{ block.tell }}</p>{% endcall %}</div>"""
BODY = "```riddle\nask: Who?\ntell: The <butler>\n```\n\n## Later\n\nLastword."


@pytest.fixture
def riddle(newsletter):
    newsletter.write("templates/web/blocks/riddle.html", RIDDLE)
    newsletter.issue(BODY)
    return newsletter


def test_an_answer_opens_on_the_web_and_stands_at_the_foot_of_each_letter(riddle):
    riddle.build()
    web, mail, text = riddle.forms()
    assert soup(web).select_one("details:not([open]) p").text == "The <butler>"
    for letter in soup(mail).text, text:
        assert letter.count("The <butler>") == 1
        assert letter.index("Lastword") < letter.index("The <butler>")
    for anchor in "riddle", "riddle_answer":
        assert soup(mail).find("a", href=f"#{anchor}")
        assert soup(mail).find("a", attrs={"name": anchor})


def test_a_clubs_letter_that_prints_no_foot_loses_no_answer(riddle):
    for name in "mail/columns.html", "text/issue.txt":
        riddle.write(f"templates/{name}", "{{ page.render(issue.lead) }}")
    riddle.build()
    _, mail, text = riddle.forms()
    assert "The <butler>" in soup(mail).text
    assert "The <butler>" in text
