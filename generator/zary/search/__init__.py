"""The site's search index."""
