"""What any login needs: a secret that is kept outside the newsletter, and a server's proof."""

import os
import ssl
from collections.abc import Callable
from typing import NamedTuple


class Secret(NamedTuple):
    variable: str
    user: str
    host: str

    @property
    def service(self) -> str:
        """Its name in the keyring. With the host in it, a changed setting cannot lead it astray."""
        return f"{self.variable}@{self.host}"


def find_secret(secret: Secret, ask: Callable[[str], str] | None = None) -> str:
    """From its variable, else from the system's keyring, else from `ask(user)`, else ""."""
    return (
        os.environ.get(secret.variable) or in_keyring(secret) or (ask(secret.user) if ask else "")
    )


def in_keyring(secret: Secret) -> str:
    import keyring

    try:
        return keyring.get_password(secret.service, secret.user) or ""
    except Exception:  # there is none, or it is locked: each system has errors of its own
        return ""


def keep_secret(secret: Secret, value: str) -> bool:
    """Puts it in the keyring, or with "" takes it out. Says whether that worked."""
    import keyring

    try:
        if value:
            keyring.set_password(secret.service, secret.user, value)
        elif in_keyring(secret):
            keyring.delete_password(secret.service, secret.user)
    except Exception:
        return False
    return in_keyring(secret) == value


def tls_context() -> ssl.SSLContext:
    """Trusts whom the system trusts, as python.org's Python on macOS knows no authority itself."""
    if os.environ.get("SSL_CERT_FILE") or os.environ.get("SSL_CERT_DIR"):
        return ssl.create_default_context()
    import truststore

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
