"""Finds the picture that a page shows, and names its copies."""

import posixpath
import re
from urllib.parse import unquote

from zary import limits
from zary.diagnostics import Problems, likely
from zary.engine.fingerprint import asset_path
from zary.language.spelling import slug
from zary.model.source import PictureLink
from zary.model.tree import Code, Node, Picture, PictureFile
from zary.read.folder import Content
from zary_widgets.misread import Misread


def resolve_picture(link: PictureLink, content: Content, problems: Problems) -> Node:
    file = problems.parse(link.place, lambda _: picture_file(link, content), link.source)
    if not link.alt.strip():
        problems.warning(link.place, "problem.no_alt", source=link.source)
    return Picture(file, link.alt.strip(), link.caption) if file else Code(link.source)


def picture_file(link: PictureLink, content: Content) -> PictureFile:
    from zary.assets.pictures import (
        measure,  # Pillow is slow to import, and many issues have no picture
    )

    file = locate(link, content)
    data = content.data(file, limits.PICTURE_BYTES)
    width, height, extension = measure(data, file)
    stem = slug(posixpath.splitext(posixpath.basename(file))[0]) or "picture"
    web, mail = (asset_path(f"{stem}{use}.{extension}", data) for use in ("", "-mail"))
    return PictureFile(file, link.place, width, height, web, mail)


def locate(link: PictureLink, content: Content) -> str:
    source = link.source.replace("\\", "/")
    if re.match(r"https?:|//|data:", source, re.IGNORECASE):
        raise Misread("problem.remote_picture")
    if unquote(source).replace("\\", "/").count("/") > limits.NESTING:
        raise Misread("problem.too_deep", limit=limits.NESTING)
    folder = posixpath.dirname(link.place.file)
    for spelling in source, unquote(source).replace("\\", "/"):
        file = posixpath.normpath(posixpath.join(folder, spelling))
        if not file.startswith("content/") or ":" in spelling or "\0" in spelling:
            raise Misread("problem.outside", file=link.source, home="content")
        if found := content.find(file):
            return found
    beside = content.names_in(posixpath.dirname(file))
    meant = likely(posixpath.basename(file), beside)
    raise Misread("problem.no_picture", file=file, likely=meant)
