import pytest
from hypothesis import given
from hypothesis import strategies as st

from letters import JOIN, LEAVE, NEWS, bounce, letter, report
from sending import ANNA, BORIS
from zary.audience.causes import is_gone
from zary.audience.incoming import as_received
from zary.audience.sorting import sort_letter
from zary.diagnostics import Place
from zary.model.site import Mail, Mailbox

MAIL = Mail(Place("site.yaml"), Mailbox("", NEWS), f"mailto:{LEAVE}", join=JOIN)
TOKEN = "leave-" + "a" * 20
FOOTER = f"Unsubscribe: mailto:{LEAVE}?subject=unsubscribe%20{TOKEN}"
DAEMON = "MAILER-DAEMON@b.example"


def sort(data, mail=MAIL):
    return sort_letter(as_received(data), mail)


def failures(data):
    return {failure.address: failure.permanent for failure in sort(data).failures}


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("leave", "UNSUBSCRIBE"),
        ("leave", "Отписаться"),
        ("leave", "Здравствуи\u0306те! Отписаться"),
        ("leave", "Здравствуйте!\nПрошу отписать меня от рассылки.\n\nАнна"),
        ("leave", "Thanks for all the issues. Please take me off the list."),
        ("leave", f"> {FOOTER}\n\nstop"),
        ("leave", "unsubscribe\n\nSent from my phone"),
        ("other", f"Lovely!\n\n> {FOOTER}"),
        ("other", "> Unsubscribe"),
        ("other", f"{FOOTER}"),
        ("other", "Thanks!\n\n-----Original Message-----\nUnsubscribe"),
        ("other", "Спасибо!\n\nОт: Клуб\nОтписаться"),
        ("other", "Чт, 24 дек. 2026 г. в 10:00, Клуб <news@club.example>:\nОтписаться"),
        ("other", "Please don't unsubscribe me."),
        ("other", "Не хочу отписаться, хочу сменить адрес."),
        ("other", "Stop by on Friday!"),
        ("other", "Remove me from Friday's table, please."),
    ],
)
def test_only_a_readers_own_words_ask_to_leave(kind, text):
    assert sort(letter(ANNA, NEWS, "Re: Issue 1", text)).kind == kind


@pytest.mark.parametrize(
    ("kind", "data"),
    [
        ("leave", letter(ANNA, LEAVE)),
        ("leave", letter(ANNA, JOIN, "Отписаться")),
        ("leave", letter(ANNA, LEAVE, f"unsubscribe {TOKEN}", Auto_Submitted="auto-replied")),
        (
            "leave",
            letter(ANNA, NEWS, "Re: 1", "<p>отписаться</p><blockquote>Hi</blockquote>", "html"),
        ),
        ("other", letter(ANNA, NEWS, "Re: 1", "<blockquote>Unsubscribe</blockquote>", "html")),
        ("other", letter(ANNA, LEAVE, "A question", "When do you meet?")),
        ("join", letter(ANNA, JOIN, "", "Hello there")),
        ("join", letter(ANNA, NEWS, "Подписаться")),
        ("other", letter("shop@s.example", JOIN, "Sale", List_Id="<s.example>")),
        ("other", letter(NEWS, JOIN)),
        ("other", letter(ANNA, NEWS, "Fwd: Undelivered Mail", f"550 {BORIS} unknown")),
        ("auto-reply", letter(ANNA, NEWS, f"Re: unsubscribe {TOKEN}", Precedence="auto_reply")),
        ("auto-reply", letter(ANNA, JOIN, "Автоответ: в отпуске")),
        ("auto-reply", letter(ANNA, NEWS, "Away", f"Write to {BORIS}", Return_Path="<>")),
        ("auto-reply", bounce(ANNA, "2.0.0", "250 OK", action="delivered")),
        ("auto-reply", report("feedback-report", "Feedback-Type: not-spam")),
        ("delay", letter(DAEMON, NEWS, "Warning", f"{ANNA} has not yet been delivered")),
    ],
)
def test_a_letter_is_sorted_by_its_address_subject_and_headers(kind, data):
    assert sort(data).kind == kind


def test_where_the_club_has_one_address_only_the_words_count():
    mail = Mail(MAIL.place, MAIL.sender, f"mailto:{NEWS}", join=NEWS)
    found = [sort(letter(ANNA, NEWS, word), mail).kind for word in ("subscribe", "unsubscribe", "")]
    assert found == ["join", "leave", "other"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251", "koi8-r"])
def test_a_letter_is_read_however_it_was_saved(encoding):
    text = f"From: {ANNA}\r\nSubject: Re: 1\r\n\r\nЗдравствуйте! Отпишите меня, пожалуйста.\r\n"
    assert sort(text.encode(encoding)).kind == "leave"


def test_each_recipient_of_a_report_has_their_own_verdict():
    group = "Final-Recipient: rfc822; {}\nAction: failed\nStatus: {}"
    groups = [group.format(ANNA, "5.1.1"), group.format(BORIS, "5.2.2")]
    prose = f"<{ANNA}>:\nNo mailbox here by that name.\n\n<{BORIS}>:\nThe user is over quota."
    for data in (
        report("delivery-status", "\n\n".join(groups)),
        letter(DAEMON, NEWS, "Returned mail", "\n".join(groups)),
        letter(DAEMON, NEWS, "failure notice", prose),
    ):
        assert failures(data) == {ANNA: True, BORIS: False}


@pytest.mark.parametrize(
    ("gone", "reply"),
    [
        (True, "550 5.1.1 <spam@a.example>"),
        (True, "550 Message was not accepted -- invalid mailbox"),
        (True, "550 non-local recipient verification failed"),
        (True, "5.4.4 Host or domain name not found"),
        (True, "550 5.4.1 Recipient address rejected: Access denied"),
        (False, "550 5.1.1 Mailbox is full"),
        (False, "550 5.1.1 Client host blocked"),
        (False, "553 5.1.8 Sender address rejected: Domain not found"),
        (False, "450 4.1.1 User unknown"),
        (False, "550 5.7.1 Rejected by policy"),
        (False, "554 Transaction failed"),
    ],
)
def test_only_a_mailbox_that_does_not_exist_is_gone(gone, reply):
    assert is_gone(reply) is gone


SAMPLE = bounce(ANNA)
DAMAGE = [b"", b"\n", b"\xff", b"=?x?b?=?=", b"; charset*=x''%ff", b"(" * 2000, b"--cut\n", b"\0"]


@given(st.lists(st.tuples(st.integers(0, len(SAMPLE)), st.sampled_from(DAMAGE)), max_size=6))
def test_a_damaged_report_is_sorted_or_skipped_and_never_taken_for_a_request(changes):
    data = SAMPLE
    for at, damage in changes:
        data = data[:at] + damage + data[at:]
    found = sort(data)
    assert not found or found.kind not in ("join", "confirm", "leave")
