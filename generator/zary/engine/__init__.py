"""Runs steps, skips those whose inputs are unchanged, and writes their files safely.

It knows nothing of newsletters.
"""
