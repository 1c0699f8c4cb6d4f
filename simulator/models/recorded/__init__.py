"""A network that was recorded from other code: its description as data, and the graph built from that."""
