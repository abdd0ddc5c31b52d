"""Pagefind, fed one page at a time.

Given a folder, it numbers pages in the disk's order, so the same site would give different bytes.
Its own Python client can feed it too, but sleeps a tenth of a second for every page.
"""

import base64
import json
import os
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any


def index_of(pages: Iterable[tuple[str, bytes]]) -> dict[str, bytes]:
    """The index's files, for pages given by their paths in the site."""
    from pagefind_bin import get_executable

    command, pipe = [get_executable(), "--service"], subprocess.PIPE
    with (
        tempfile.TemporaryDirectory() as scratch,
        subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=scratch) as service,
    ):
        try:
            index = {"index_id": ask(service, type="NewIndex")["index_id"]}
            for path, html in pages:
                ask(service, type="AddFile", file_path=path, file_contents=html.decode(), **index)
            ask(service, type="WriteFiles", output_path="index", **index)
        finally:
            service.kill()
        folder = Path(scratch, "index")
        return {
            file.relative_to(folder).as_posix(): file.read_bytes()
            for file in sorted(folder.rglob("*.*"))
            if "-ui." not in file.name and "highlight" not in file.name  # the theme has its own
        }


def ask(service: "subprocess.Popen[bytes]", **request: object) -> dict[str, Any]:
    """Each way, a message is JSON in base64, ended by a comma."""
    assert service.stdin
    assert service.stdout
    message = json.dumps({"message_id": 1, "payload": request}, ensure_ascii=False)
    service.stdin.write(base64.b64encode(message.encode()) + b",")
    service.stdin.flush()
    reply = b""
    while not reply.endswith(b","):
        if not (more := os.read(service.stdout.fileno(), 65536)):
            raise OSError("Pagefind has stopped")
        reply += more
    answer: dict[str, Any] = json.loads(base64.b64decode(reply[:-1]))["payload"]
    if answer["type"] == "Error":
        raise OSError(f"Pagefind: {answer['message']}")
    return answer
