"""A real SMTP server on loopback, with TLS and a login, that misbehaves on request."""

import asyncio
import base64
import functools
import hmac
import inspect
import json
import logging
import os
import ssl
import threading
from collections import Counter
from typing import NamedTuple

import trustme
from aiosmtpd.smtp import SMTP, AuthResult

USER, PASSWORD = "news", "Зары-s3cret"
DROP = "drop the connection"
SWALLOW = "keep the message, then drop the connection"

TOKEN_KEY = b"the key with which the provider signs its tokens"


def signed_token():
    """A JSON Web Token, which Dovecot can check without asking anyone."""

    def encoded(data):
        return base64.urlsafe_b64encode(data).rstrip(b"=")

    claims = {"sub": USER, "iat": 1, "exp": 2**31 - 1, "padding": "x" * 300}
    pieces = {"alg": "HS256", "typ": "JWT"}, claims
    text = b".".join(encoded(json.dumps(piece).encode()) for piece in pieces)
    return (text + b"." + encoded(hmac.digest(TOKEN_KEY, text, "sha256"))).decode()


TOKEN = signed_token()


@functools.cache
def certificates(name):
    """An authority, and the certificate that it gives to servers of that name."""
    authority = trustme.CA()
    return authority, authority.issue_cert(name)


logging.getLogger("mail.log").setLevel(logging.CRITICAL)


class Received(NamedTuple):
    address: str
    content: bytes
    options: list


class MailServer:
    """`script(step, address)` is asked at MAIL, RCPT and DATA (after the final dot).

    It returns a reply, DROP, SWALLOW, or None to go on as usual. It may be a coroutine.
    """

    def __init__(self, folder, security="starttls", name="127.0.0.1", keep=True, **options):
        self.security, self.keep = security, keep
        self.script = lambda step, address: None
        self.received, self.asked, self.logins, self.connections = [], [], [], 0
        authority, certificate = certificates(name)
        certificate.configure_cert(context := ssl.create_default_context(ssl.Purpose.CLIENT_AUTH))
        self.authority = folder / "authority.pem"
        authority.cert_pem.write_to_path(self.authority)
        self.options = {
            "hostname": "mail.test",
            "enable_SMTPUTF8": True,
            "authenticator": self.authenticate,
            "auth_required": security == "starttls",
            "auth_require_tls": security == "starttls",  # it knows only of STARTTLS
            "tls_context": context if security == "starttls" else None,
            **options,
        }
        self.loop = asyncio.new_event_loop()
        tls = context if security == "tls" else None
        listening = self.loop.create_server(self.connect, "127.0.0.1", 0, ssl=tls)
        # Only ever in a thread of its own, as Playwright may have a loop running in this one.
        self.thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self.thread.start()
        self.server = asyncio.run_coroutine_threadsafe(listening, self.loop).result()
        self.port = self.server.sockets[0].getsockname()[1]

    def stop(self):
        async def close():
            self.server.close()
            sessions = asyncio.all_tasks() - {asyncio.current_task()}
            for session in sessions:
                session.cancel()
            await asyncio.gather(*sessions, return_exceptions=True)

        if not self.loop.is_closed():
            asyncio.run_coroutine_threadsafe(close(), self.loop).result()
            self.loop.call_soon_threadsafe(self.loop.stop)
            self.thread.join()
            self.loop.close()

    def settings(self, **changes):
        """The line for the `mail` section of site.yaml."""
        user = "" if self.security == "none" else USER
        smtp = {"host": "127.0.0.1", "port": self.port, "security": self.security, "user": user}
        pairs = ", ".join(f"{key}: {value}" for key, value in (smtp | changes).items() if value)
        return f"  smtp: {{{pairs}}}\n"

    def environment(self):
        return {**os.environ, "SSL_CERT_FILE": str(self.authority), "ZARY_SMTP_PASSWORD": PASSWORD}

    def copies(self):
        return Counter(message.address for message in self.received)

    def connect(self):
        self.connections += 1
        return SMTP(self, loop=self.loop, **self.options)

    def authenticate(self, server, session, envelope, mechanism, data):
        self.logins.append(mechanism)
        if (data.login, data.password) == (USER.encode(), PASSWORD.encode()):
            return AuthResult(success=True)
        refusal = f"535 5.7.8 {data.password.decode()} is wrong"  # as a careless server might
        return AuthResult(success=False, handled=False, message=refusal)

    async def auth_XOAUTH2(self, server, args):  # noqa: N802
        self.logins.append("XOAUTH2")
        given = base64.b64decode(args[1]) if args[1:] else await server.challenge_auth("")
        if given == f"user={USER}\1auth=Bearer {TOKEN}\1\1".encode():
            return AuthResult(success=True)
        await server.challenge_auth('{"status":"401"}')  # as Gmail does
        return AuthResult(success=False, handled=False)

    async def ask(self, server, step, address):
        self.asked.append((step, address))
        reply = self.script(step, address)
        reply = await reply if inspect.isawaitable(reply) else reply
        if reply in (DROP, SWALLOW):
            server.transport.abort()
        return reply

    async def handle_MAIL(self, server, session, envelope, address, options):  # noqa: N802
        if not (reply := await self.ask(server, "MAIL", address)):
            envelope.mail_from, envelope.mail_options = address, options
        return reply or "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if not (reply := await self.ask(server, "RCPT", address)):
            envelope.rcpt_tos.append(address)
        return reply or "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        [address] = envelope.rcpt_tos
        if (reply := await self.ask(server, "DATA", address)) in (None, SWALLOW):
            content = envelope.content if self.keep else b""
            self.received.append(Received(address, content, envelope.mail_options))
        return reply or "250 2.0.0 Queued"
