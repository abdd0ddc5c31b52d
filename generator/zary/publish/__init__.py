"""Getting an issue out: to the host, to the readers, and to the channel. Start at `week`."""
