"""Playing the rolls and choices that follow a game."""
