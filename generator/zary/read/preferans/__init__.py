"""Preferans as players write it down: hands, bids, a whole deal, and the deals of a `pulka`."""
