import pytest
from hypothesis import given
from hypothesis import strategies as st

from zary.model.site import Mailbox
from zary.read.addresses import parse_mailbox
from zary_widgets.misread import Misread


@pytest.mark.parametrize(
    ("typed", "name", "address"),
    [
        (" Anna.K+dice@A.Example;\xa0", "", "Anna.K+dice@a.example"),
        ("mailto:o'neil@a.example", "", "o'neil@a.example"),
        ("'anna@a.example'", "", "anna@a.example"),
        ("<anna@a.example>", "", "anna@a.example"),
        ('"Иванова, \\"Аня\\"" <anna@a.example>', 'Иванова, "Аня"', "anna@a.example"),
        ("anna@faß.de", "", "anna@xn--fa-hia.de"),
        ("аня@ПОЧТА.РФ", "", "аня@xn--80a1acny.xn--p1ai"),
    ],
)
def test_an_address_is_read_as_people_paste_it(typed, name, address):
    assert parse_mailbox(typed) == Mailbox(name, address)


@pytest.mark.parametrize(
    "typed",
    [
        "anna",
        "anna@mail",
        "anna@mail,ru",
        "anna@mail..ru",
        "anna@-mail.ru",
        "anna k@mail.ru",
        ".anna@mail.ru",
        "anna@mаil.ru",  # the second "а" is Russian
        "???@mail.ru",
        "a@b.example, c@d.example",
        "a@b.example Boris <c@d.example>",
        "a@b.example\r\nRSET",
        "a" * 65 + "@mail.ru",
        "a@" + "abcdefghi." * 26 + "ru",
    ],
)
def test_what_is_not_exactly_one_address_is_refused(typed):
    with pytest.raises(Misread):
        parse_mailbox(typed)


@given(st.text(max_size=3), st.text("aя.+'", max_size=3), st.text(max_size=2))
def test_an_accepted_address_is_safe_in_a_command_and_reads_as_itself(odd, local, domain):
    try:
        address = parse_mailbox(f"{local}{odd}@{domain}b.example").address
    except Misread:
        return
    assert address.isprintable()
    assert not set(address) & set(' <>,;"')
    assert parse_mailbox(address).address == address
