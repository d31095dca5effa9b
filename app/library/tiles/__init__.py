"""The Library's Tiles page."""
