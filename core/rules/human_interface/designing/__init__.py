"""What a designer may change in a game that is under way."""
