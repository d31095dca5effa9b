"""The Library's Odds page."""
