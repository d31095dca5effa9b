"""Notes pinned during a playtest."""
