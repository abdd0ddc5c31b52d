"""The Chromium that the benchmarks drive."""

import os
import shutil


def launch(playwright, *flags):
    """The one that CHROMIUM names, or else the system's, or else Playwright's own."""
    names = os.environ.get("CHROMIUM", ""), "chromium-headless-shell", "chromium"
    program = next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(executable_path=program, args=flags)
