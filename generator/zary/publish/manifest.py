"""The list of what Zary has uploaded. It lies on the host, so any computer can carry on."""

import gzip
import re
import zlib

from msgspec import DecodeError, Struct, convert, json

from zary.publish.hosts.host import Host, Refused

FILE = ".zary-uploads"
FORMAT = 1
UNKNOWN = ""  # the mark of a file that is on its way
MARK_LENGTH = 16
LEADS_OUTSIDE = re.compile(r"^/|(?:^|/)\.\.(?:/|$)|[\\:\x00-\x1f]")


class Manifest(Struct):
    format: int = FORMAT
    files: dict[str, str] = {}  # each with the start of its fingerprint
    mail: dict[int, list[str]] = {}  # the files that an issue's mail has ever shown or linked to


def read_manifest(host: Host) -> Manifest | None:
    """A damaged one is empty: everything goes up again, and nothing is deleted."""
    data = host.get(FILE)
    if data is None:
        return None
    try:
        fields = json.decode(gzip.decompress(data), type=dict)
        if fields.get("format", FORMAT) > FORMAT:
            raise Refused("upload.newer")
        manifest = convert(fields, Manifest, str_keys=True)
    except (OSError, EOFError, TypeError, zlib.error, DecodeError):
        return Manifest()
    manifest.files = {p: mark for p, mark in manifest.files.items() if not LEADS_OUTSIDE.search(p)}
    return manifest


def write_manifest(host: Host, manifest: Manifest) -> None:
    host.put({FILE: gzip.compress(json.encode(manifest), compresslevel=4, mtime=0)})
