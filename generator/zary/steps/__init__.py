"""The steps of a build. Each is a function of a `Desk` and its arguments, and nothing else.

So the runner may skip a step whose inputs are unchanged, or run it in another process.
"""
