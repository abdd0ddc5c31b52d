"""The one answer that a request to join gets. It holds none of the stranger's words."""

import time
from contextlib import suppress

from zary.audience.invitations import DAYS_VALID, Invitation, Invitations
from zary.audience.ledger import Ledger
from zary.diagnostics import COMMAND_LINE, Problems, Stopped
from zary.model.site import Site
from zary.send.courier import STATES, stop
from zary.send.delivery import connect, password_for
from zary.send.editor import Editor
from zary.send.replies import Verdict
from zary.write.eml import short_letter
from zary_widgets.words import Words


def send_confirmations(
    site: Site, words: Words, ledger: Ledger, editor: Editor, problems: Problems
) -> None:
    """Any that cannot go now wait for the next reading, and a warning says why."""
    invitations = Invitations(ledger)
    if not (waiting := invitations.unsent()):
        return
    room = invitations.room_today()
    if site.mail.per_day:
        room = min(room, site.mail.per_day - len(ledger.sent_today()))
    troubles = Problems(problems.words)
    with suppress(Stopped):
        if room > 0:
            send_each(waiting[:room], site, words, ledger, editor, troubles)
    problems.extend(trouble._replace(severity="warning") for trouble in troubles)
    if left := len(invitations.unsent()):
        problems.warning(COMMAND_LINE, "inbox.waiting", count=left)


def send_each(
    waiting: list[Invitation],
    site: Site,
    words: Words,
    ledger: Ledger,
    editor: Editor,
    problems: Problems,
) -> None:
    mail, mark = site.mail, Invitations(ledger).mark
    if not mail.sender or not mail.smtp:
        raise problems.fatal(mail.place, "send.no_server" if mail.sender else "send.no_sender")
    with connect(mail, password_for(mail, editor, problems), problems) as server:
        for turn, invitation in enumerate(waiting):
            if turn and mail.per_minute:
                time.sleep(60 / mail.per_minute)
            answer = server.offer(
                mail.sender.address, invitation.address, confirmation(invitation, site, words)
            )
            if not answer:
                mark(invitation, sent=True)  # before the final dot, so that no crash repeats it
                answer = server.commit()
            mark(invitation, sent=answer.verdict in STATES)
            if answer.verdict not in (*STATES, Verdict.DEFERRED):
                raise stop(answer, problems)


def confirmation(invitation: Invitation, site: Site, words: Words) -> bytes:
    values = {"title": site.title, "url": site.base_url, "token": invitation.token}
    subject = words("inbox.confirmation.subject", **values)
    text = words("inbox.confirmation.text", days=DAYS_VALID, **values)
    return short_letter(site, invitation.address, subject, text)
