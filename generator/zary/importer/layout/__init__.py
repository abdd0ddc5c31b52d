"""Finds the structure that a text only shows by its look.

The text becomes `lines`, these `columns`, each an `outline` of `parts`, and those the `body`.
"""
