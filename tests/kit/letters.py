"""Letters as people and servers write them to the club."""

import email
import email.policy
from email.message import EmailMessage
from email.utils import formatdate, make_msgid

NEWS, JOIN, LEAVE = "news@club.example", "join@club.example", "leave@club.example"
REPORT = """\
From: Mail Delivery System <MAILER-DAEMON@club.example>
To: news@club.example
Subject: A report
Message-ID: {id}
Content-Type: multipart/report; report-type={kind}; boundary=cut

--cut

This is the mail system.

--cut
Content-Type: message/{kind}

{fields}

--cut
Content-Type: message/rfc822

{returned}
--cut--
"""


def letter(sender, to=NEWS, subject="", text="", subtype="plain", **headers):
    message = EmailMessage(email.policy.SMTP)
    fields = {"From": sender, "To": to, "Subject": subject, "Date": formatdate(), **headers}
    for name, value in {"Message-ID": make_msgid(domain="a.example"), **fields}.items():
        message[name.replace("_", "-")] = value
    message.set_content(text, subtype)
    return message.as_bytes()


def parsed(received):
    return email.message_from_bytes(received.content, policy=email.policy.default)


def text_in(received, subtype="plain"):
    return parsed(received).get_body([subtype]).get_content()


def reply(received, text="", sender=None, **headers):
    original = parsed(received)
    quote = "".join(f"> {line}\n" for line in text_in(received).splitlines())
    body = f"{text}\n\nOn 24 December 2026, The Club wrote:\n{quote}"
    to, subject = original["Reply-To"] or original["From"], f"Re: {original['Subject']}"
    return letter(sender or received.address, to, subject, body, **headers)


def report(kind, fields, received=None):
    returned = received.content.decode().replace("\r\n", "\n") if received else "Subject: Hello\n"
    identifier = make_msgid(domain="club.example")
    return REPORT.format(id=identifier, kind=kind, fields=fields, returned=returned).encode()


def bounce(address, status="5.1.1", words="550 No such user", action="failed", received=None):
    fields = f"Final-Recipient: rfc822; {address}\nAction: {action}\nStatus: {status}\n"
    fields = f"Reporting-MTA: dns; club.example\n\n{fields}Diagnostic-Code: smtp; {words}"
    return report("delivery-status", fields, received)


def complaint(received):
    blotted = received._replace(
        content=received.content.replace(received.address.encode(), b"xxxx")
    )
    return report("feedback-report", "Feedback-Type: abuse\nVersion: 1", blotted)
