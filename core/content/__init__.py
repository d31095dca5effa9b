"""Cards and packs, and where each value came from."""
