"""The Library's Cards page."""
