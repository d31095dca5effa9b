"""The Story Phase, and what a crew takes from game to game."""
