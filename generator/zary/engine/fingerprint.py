"""Short names for contents."""

import hashlib

from zary.engine.files import safe_name


def fingerprint(data: bytes | memoryview) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


def asset_path(name: str, data: bytes) -> str:
    """Where a static file goes in the site. It changes with the file, so it can be cached."""
    stem, _, extension = name.rpartition(".")
    return f"assets/{safe_name(stem)}.{fingerprint(data)[:10]}.{extension}"
