"""The Library's Decks page."""
