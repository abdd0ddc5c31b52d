"""Dice games as editors type them: the rules of a game, its rows, and how a sheet stands."""
