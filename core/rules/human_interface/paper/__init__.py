"""What is printed for a game on a real table."""
