"""Going back and forth in a game."""
