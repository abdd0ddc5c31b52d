"""The пуля: a Preferans score sheet in words, its stored forms, and the score keeper."""
