"""The card widgets on the page."""
