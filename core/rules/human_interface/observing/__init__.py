"""What the lab learns from a finished game."""
