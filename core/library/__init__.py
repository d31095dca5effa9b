"""The user's own cards, decks, tiles and boxes, and what may be done to them."""
