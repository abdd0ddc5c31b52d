"""Office files, which are zip archives of XML."""

import io
import zipfile
import zlib

from zary import limits
from zary_widgets.misread import Misread

XML = (".xml", ".rels")
DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)


def parts_of(data: bytes, file: str) -> dict[str, bytes]:
    """Each part by its name. Only the XML is unpacked, and the others are left empty."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = dict.fromkeys(archive.namelist(), b"")
            texts = [part for part in archive.infolist() if part.filename.lower().endswith(XML)]
            if sum(part.file_size for part in texts) > limits.UNPACKED_BYTES:
                megabytes = limits.UNPACKED_BYTES // 1_000_000
                raise Misread("attachment.unpacked", file=file, limit=megabytes)
            return parts | {part.filename: archive.read(part) for part in texts}
    except Misread:
        raise
    except DAMAGED:
        raise Misread("attachment.not_its_type", file=file) from None
