"""What is too heavy to work out on the page."""
