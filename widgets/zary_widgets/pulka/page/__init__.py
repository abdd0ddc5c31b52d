"""The score keeper on the page."""
