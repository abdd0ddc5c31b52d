"""Running `zary serve`."""

import re
import subprocess
from contextlib import contextmanager

from support import ZARY


@contextmanager
def serving(*args, command=ZARY, **options):
    """Gives the preview's URL once it is up."""
    with running(*args, command=command, **options) as (url, _):
        yield url


@contextmanager
def running(*args, command=ZARY, **options):
    """Gives the preview's URL and its process."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    server = subprocess.Popen([*command, "serve", *map(str, args)], **pipes, **options)
    try:
        yield re.search(r"http://\S+/", server.stdout.readline())[0], server
    finally:
        server.terminate()
        assert "Traceback" not in server.communicate()[1]
