"""Short names for contents."""

import hashlib


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


def asset_path(name: str, data: bytes) -> str:
    """Where a static file goes in the site. It changes with the file, so it can be cached."""
    stem, _, extension = name.rpartition(".")
    return f"assets/{stem}.{fingerprint(data)[:10]}.{extension}"
