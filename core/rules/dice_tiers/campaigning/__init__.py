"""What happens to a squad between games."""
