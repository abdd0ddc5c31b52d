"""A zip archive, as a Word file and a download from Google Docs are. It is unpacked in memory."""

import io
import lzma
import struct
import zipfile
import zlib

from zary_widgets.misread import Misread

UNPACKED_BYTES = 100_000_000
MEMBERS = 5_000
ENCRYPTED = 1  # a member's flag
DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, lzma.LZMAError, struct.error),
    *(EOFError, OSError, ValueError, NotImplementedError),
)


def members_of(data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            files = [member for member in archive.infolist() if not member.is_dir()]
            if len(files) > MEMBERS or sum(file.file_size for file in files) > UNPACKED_BYTES:
                raise Misread("import.large_archive", megabytes=UNPACKED_BYTES // 10**6)
            if any(file.flag_bits & ENCRYPTED for file in files):
                raise Misread("import.password")
            # With no size, `read` would inflate all there is before comparing it with the claim.
            return {file.filename: archive.open(file).read(file.file_size + 1) for file in files}
    except Misread:
        raise
    except DAMAGE:
        raise Misread("import.damaged") from None


def zipped(members: dict[str, bytes]) -> io.BytesIO:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return out
