"""The dice widgets: their state and their words."""
