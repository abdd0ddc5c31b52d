"""The dice widgets on the page."""
