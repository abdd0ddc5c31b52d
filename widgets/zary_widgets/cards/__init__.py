"""The card widgets: their state and their words."""
