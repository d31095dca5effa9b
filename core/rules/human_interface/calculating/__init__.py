"""The odds calculator's questions, put to the same rules that play a game."""
