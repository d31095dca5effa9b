"""Swapping placed tiles for others from the Library, with a preview."""
