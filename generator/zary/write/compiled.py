"""Compiled templates, kept from one run to the next."""

from contextlib import suppress
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket

from zary.engine.fingerprint import fingerprint

SETTINGS = Path(__file__).with_name("environment.py")  # Jinja's options shape the compiled code


class Compiled(jinja2.FileSystemBytecodeCache):
    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):  # a damaged file raises almost anything, and is compiled anew
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


def compiled_templates(wording: object = "") -> Compiled | None:
    """The store. It holds code, so it is in Jinja's folder for this user, not in a newsletter's.

    Jinja applies a filter to a constant as it compiles, and filters depend on the `wording`.
    """
    version = fingerprint(f"{jinja2.__version__} {wording}".encode() + SETTINGS.read_bytes())
    with suppress(OSError, RuntimeError):  # there is no folder that only this user can write to
        return Compiled(pattern=f"zary-{version}-%s")
    return None
