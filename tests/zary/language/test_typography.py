import pytest

from showcase import soup
from zary.language.typography import typeset


@pytest.mark.parametrize(
    ("typed", "set_"),
    [
        ('Играем "Питер"', "Играем «Питер»"),
        ('"Клуб "Зары""', "«Клуб „Зары“»"),
        ('«Клуб "Зары"»', "«Клуб „Зары“»"),
        ('("вист!")', "(«вист!»)"),
        ("Игра - развлечение", "Игра~— развлечение"),
        ("Игра -- это", "Игра~— это"),
        ("25 - 5 = 20", "25~− 5 = 20"),
        ("- Вист!", "—~Вист!"),
        ("Не по правилам, но оно так", "Не~по~правилам, но оно так"),
        ("и в клубе", "и~в~клубе"),
        ("25 очков, № 2", "25~очков, №~2"),
        ("так же, как он бы", "так~же, как он~бы"),
        ("согласились...", "согласились…"),
        ("бросок 1-2-3-4-6, кто-то, -5", "бросок 1-2-3-4-6, кто-то, -5"),
        ('экран 15"', 'экран 15"'),
    ],
)
def test_russian(typed, set_):
    assert typeset(typed, "ru") == set_.replace("~", "\xa0")


def test_english():
    typed = """"It's 'hers'" - 25 points"""
    assert typeset(typed, "en") == "“It’s ‘hers’”\xa0— 25\xa0points"


def test_quotes_close_after_markup_while_code_and_addresses_stay_as_typed(newsletter):
    newsletter.issue('"*one*" "`a - "b"...`" https://example.org/a--b...c?q=\'1\'2')
    newsletter.build()
    paragraph = soup(newsletter.forms()[0]).select_one("article > p")
    assert paragraph.text == "“one” “a - \"b\"...” https://example.org/a--b...c?q='1'2"
