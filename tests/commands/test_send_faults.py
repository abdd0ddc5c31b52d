"""What `zary send` does when the server or the connection fails."""

import re

import pytest

from mail_server import DROP, SWALLOW
from send_trial import read_ledger
from sending import ANNA, BORIS, READERS, VERA, club_fixture  # noqa: F401
from support import zary_here

ONCE_EACH = dict.fromkeys(READERS, 1)


@pytest.mark.parametrize(
    ("step", "reply"),
    [
        ("MAIL", "451 4.3.0 Later"),
        ("MAIL", "421 4.7.0 Closing"),
        ("MAIL", DROP),
        ("RCPT", "452 4.2.2 Mailbox over quota"),
        ("RCPT", "421 4.3.2 Closing"),
        ("RCPT", DROP),
        ("RCPT", "nonsense"),
        ("DATA", "451 4.3.0 Later"),
        ("DATA", "421 4.3.2 Closing"),
    ],
)
def test_a_passing_fault_is_retried_in_the_same_run(club, step, reply):
    club.answer(step, None if step == "MAIL" else BORIS, reply, reply)
    assert club.send().returncode == 0
    assert club.server.copies() == ONCE_EACH


def test_a_reader_deferred_four_times_is_left_for_the_next_run(club):
    club.answer("RCPT", ANNA, *["450 4.2.1 Later"] * 4)
    assert club.send().returncode == 1
    assert club.states() == {ANNA: "pending", BORIS: "delivered", VERA: "delivered"}
    assert club.send().returncode == 0
    assert club.server.copies() == ONCE_EACH


@pytest.mark.parametrize("step", ["RCPT", "DATA"])
def test_a_rejected_reader_fails_alone_and_is_retried_only_on_request(club, step):
    club.answer(step, BORIS, "550 5.1.1 No such user")
    assert club.send().returncode == club.send().returncode == 1
    assert read_ledger(club.folder)[BORIS] == ("failed", "550 5.1.1 No such user")
    assert (club.server.copies(), club.server.connections) == ({ANNA: 1, VERA: 1}, 1)
    assert club.send("--retry-failed").returncode == 0
    assert club.server.copies() == ONCE_EACH


@pytest.mark.parametrize("fault", [SWALLOW, DROP, "nonsense"])
def test_a_lost_final_reply_is_uncertain_and_resent_only_on_request(club, fault):
    club.answer("DATA", BORIS, fault)
    for flags in [], [], ["--retry-failed"]:
        done = club.send(*flags)
        assert done.returncode == 1
        assert "uncertain: 1" in done.stdout
    assert club.server.asked.count(("DATA", BORIS)) == 1
    assert club.send("--resend-uncertain").returncode == 0
    assert club.server.copies() == {**ONCE_EACH, BORIS: 2 if fault == SWALLOW else 1}
    copies = [copy.content for copy in club.server.received if copy.address == BORIS]
    assert len({re.search(rb"Message-ID: .*", copy)[0] for copy in copies}) == 1


@pytest.mark.parametrize(
    ("step", "reply"),
    [
        ("MAIL", "553 5.7.1 Not your address"),
        ("RCPT", "554 5.7.1 Relay access denied"),
        ("RCPT", "530 5.7.0 Authentication required"),
        ("RCPT", "451 Ratelimit exceeded"),
        ("DATA", "550 5.4.5 Daily user sending limit exceeded"),
        ("DATA", "554 5.7.1 Message rejected under suspicion of SPAM"),
    ],
)
def test_a_refusal_of_the_sender_stops_the_run_and_leaves_the_rest_pending(club, step, reply):
    club.answer(step, None, None, reply)
    done = club.send()
    assert done.returncode == 1
    assert reply in done.stderr
    assert club.states() == {ANNA: "delivered", BORIS: "pending", VERA: "pending"}
    assert club.server.asked[-1][0] == step
    assert club.send().returncode == 0
    assert club.server.copies() == ONCE_EACH


def test_one_reader_who_always_stops_the_run_does_not_block_the_others(club):
    club.answer("RCPT", ANNA, *["554 5.7.1 Relay access denied"] * 2)
    club.send()
    club.send()
    assert club.server.copies() == {BORIS: 1, VERA: 1}


@pytest.mark.parametrize(
    ("step", "fault", "spent"), [("MAIL", DROP, 0), ("DATA", DROP, 3), ("DATA", "554 No", 10)]
)
def test_a_server_that_fails_everyone_does_not_use_up_the_list(club, step, fault, spent):
    club.list(*(f"reader{n}@example.org" for n in range(30)))
    club.answer(step, None, *[fault] * 1000)
    assert club.send().returncode == 1
    assert list(club.states().values()).count("pending") == 30 - spent
    assert sum(asked == step for asked, _ in club.server.asked) <= 10


def test_many_unknown_readers_in_a_row_stop_nothing(club):
    club.list(*(f"gone{n}@example.org" for n in range(30)), ANNA)
    club.answer("RCPT", None, *["550 No such user here"] * 30)
    club.send()
    assert club.server.copies() == {ANNA: 1}


def test_a_reply_cannot_command_the_terminal(club):
    club.answer("MAIL", None, "550-\x1b[2Jfirst\x07\r\n550 {second}")
    shown = club.send().stderr + zary_here("status", 1, club.folder).stdout
    assert shown.count("first") == shown.count("{second}") == 2
    assert not re.search("[\x1b\x07\r]", shown)


@pytest.mark.parametrize(
    ("step", "reply"), [("MAIL", "550 Daily limit exceeded"), ("DATA", "550 Daily limit exceeded")]
)
def test_a_resend_that_fails_leaves_the_doubt_so_a_plain_run_sends_no_second_copy(
    club, step, reply
):
    club.answer("DATA", ANNA, SWALLOW)
    club.send()
    club.answer(step, None, reply)
    stopped = club.send("--resend-uncertain")
    assert "same" not in stopped.stdout  # the remedy is to wait, not to run it again
    assert club.send().returncode == 1
    assert (club.states()[ANNA], club.server.copies()) == ("uncertain", ONCE_EACH)


def test_a_failed_reader_who_is_then_suppressed_is_shown_as_suppressed(club):
    club.answer("RCPT", ANNA, "550 5.1.1 No such user")
    club.send()
    zary_here("suppress", ANNA, "--in", club.folder)
    status = zary_here("status", 1, club.folder).stdout
    assert ("suppressed: 1" in status, "--retry-failed" in status) == (True, False)


def test_settings_under_the_name_that_notepad_gives_them_still_send(club):
    (club.folder / "content/site.yaml").rename(club.folder / "content/site.yaml.txt")
    assert (club.send().returncode, club.server.copies()) == (0, ONCE_EACH)


def test_a_server_that_finds_the_sending_too_fast_is_given_a_pause_and_then_left(club):
    club.list(*(f"reader{n}@example.org" for n in range(30)))
    club.answer("DATA", None, *["454 Throttling failure: Maximum sending rate exceeded"] * 1000)
    assert "per_minute" in club.send().stderr
    assert sum(step == "DATA" for step, _ in club.server.asked) == 4
    assert set(club.states().values()) == {"pending"}


def test_the_server_is_greeted_with_the_senders_domain(club):
    names = []

    async def note(server, session, envelope, name, replies):
        session.host_name = name
        names.append(name)
        return replies

    club.server.handle_EHLO = note
    assert (club.send().returncode, set(names)) == (0, {"club.example"})
