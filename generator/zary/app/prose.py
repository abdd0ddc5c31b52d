"""What any page or form that edits prose needs: the preview, the blocks, and its scripts' setup."""

import threading
from typing import TYPE_CHECKING, Any

from flask import current_app

from zary.app.frame import app, folder, words
from zary.app.listening import listening
from zary.catalog import read_phrases
from zary.diagnostics import Problems
from zary.read.folder import Content
from zary.read.markdown.callouts import KINDS
from zary.read.theme import read_theme

if TYPE_CHECKING:
    from zary.app.previewing import PreviewSite
    from zary.blocks.descriptions import Description

STARTING = threading.Lock()


def setup_of(file: str) -> dict[str, Any]:
    """For a page that edits this file's prose. The preview starts, so the page may frame it."""
    start_preview()
    phrases = read_phrases("en", "app")
    return {
        "file": file,
        "notations": [key.rpartition(".")[2] for key in phrases if ".notation." in key],
        "blocks": {name: block.title for name, block in described_blocks().items()},
        "callouts": {name: words()(f"formatting.callout.{kind}") for name, kind in KINDS.items()},
    }


def described_blocks() -> "dict[str, Description]":
    from zary.blocks.descriptions import describe_blocks

    unheard = Problems(words())  # the proof reports them
    return describe_blocks(read_theme(Content(folder()), words().language, unheard), unheard)


def start_preview() -> "PreviewSite":
    """Only when a text is first opened, so that the app starts without the build's code."""
    from zary.app.previewing import PreviewSite

    with STARTING:
        if "preview" not in current_app.extensions:
            site = PreviewSite(folder(), app().url)
            app().preview_url = app().closing.enter_context(listening(site.application))
            current_app.extensions["preview"] = site
    running: PreviewSite = current_app.extensions["preview"]
    return running
