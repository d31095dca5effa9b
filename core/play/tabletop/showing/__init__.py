"""Such a game in words and pictures."""
