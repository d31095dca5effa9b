"""The games that have been played, and each character's record."""
