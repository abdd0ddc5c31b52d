"""How Zary logs in to the club's mail account: with an OAuth 2 token, or with a password."""

import os
from collections.abc import Callable
from typing import NamedTuple

from zary.audience.logins import Secret, find_secret
from zary.diagnostics import COMMAND_LINE, Problems
from zary.model.site import Server

SMTP_PASSWORD, IMAP_PASSWORD, TOKEN = "ZARY_SMTP_PASSWORD", "ZARY_IMAP_PASSWORD", "ZARY_MAIL_TOKEN"


class Credential(NamedTuple):
    secret: str
    is_token: bool = False


def credential_for(
    server: Server, variable: str, ask: Callable[[str], str], problems: Problems
) -> Credential:
    """A token goes before a password, and either variable before anything in the keyring."""
    if not server.user:
        return Credential("")
    may_be_token = os.environ.get(TOKEN) or not os.environ.get(variable)
    if may_be_token and (token := find_secret(Secret(TOKEN, server.user, server.host))):
        return Credential(token.strip(), is_token=True)
    if password := find_secret(Secret(variable, server.user, server.host), ask):
        return Credential(password)
    raise problems.fatal(COMMAND_LINE, "send.no_password", user=server.user, variable=variable)


def bearer(method: str, user: str, token: str) -> str:
    """A token as XOAUTH2 carries it, or as OAUTHBEARER does (RFC 7628, 3.1)."""
    name = user.replace("=", "=3D").replace(",", "=2C")
    opening = f"user={user}" if method == "XOAUTH2" else f"n,a={name},"
    return f"{opening}\x01auth=Bearer {token}\x01\x01"


def bearer_method(offered: list[str]) -> str:
    return next((method for method in ("XOAUTH2", "OAUTHBEARER") if method in offered), "")
