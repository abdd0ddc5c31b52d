"""Zary: one newsletter source, published as a web archive and as mail."""

import zary_widgets  # noqa: F401  # which keeps the old names of moved modules
