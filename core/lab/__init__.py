"""Many games between bots, and what they say of a mission."""
